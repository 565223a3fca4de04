import { type Data, dig, isData } from '../../../core/data.js';
import { MAX_VALUE_CHARS } from '../../../core/limits.js';
import { type Money, priceBasis, toMajorUnits } from '../../../core/values/money.js';
import { readNumber, readText } from '../../../core/values/scalars.js';
import { readStock, type Stock } from '../../../core/values/stock.js';
import { basisOf, isBasis, isFigure, readMentions } from './mentions.js';
import { chineseWords, defineNames } from './names.js';
import { createDictionary, define, type Dictionary, keyOf, split, type Token } from './tokens.js';
import { typedValue } from './typed-value.js';
import type { TextDelivery } from './types.js';

/** A word or figure of a value, with its place: the line, and the part of it between commas. */
export interface Term extends Token {
  readonly index: number;
  readonly line: number;
  readonly part: number;
  /** It follows a negation, as in "not for children". After a comma, that cannot be told. */
  readonly denied?: boolean;
  /** No word follows it directly: "strap" in "leather strap". */
  readonly isHead: boolean;
  /** The word that makes its part uncertain, such as "optional", "only" or "up to". */
  readonly hedge?: string;
}

export interface Fact {
  /** The words of the label, and of each alias. */
  readonly labels: readonly string[][];
  readonly terms: readonly Term[];
  /** The words that name it: those of its labels, and what its units measure. */
  readonly names: readonly string[];
  /** Those, and the words of the value. */
  readonly words: ReadonlySet<string>;
  readonly known: boolean;
  /** Where the value is one figure and no more. */
  readonly figure?: Token;
  /** The label is the whole name of what it measures: the host gave a number and a unit, or it is a "base weight". */
  readonly exact: boolean;
  /** The figure is the lowest of several. */
  readonly from?: boolean;
  /** Facts are compared only where they agree on this, such as a price's tax and measure. */
  readonly basis?: string;
  /** The label names a side of the whole product, such as its colour, and no part of it. */
  readonly isGeneral: boolean;
  readonly flag?: boolean;
  readonly stock?: Stock;
  readonly delivery?: Partial<TextDelivery>;
}

/** Everything that a text is checked against. */
export interface FactBase {
  readonly dictionary: Dictionary;
  /** Each subject's facts. */
  readonly subjects: readonly (readonly Fact[])[];
  readonly words: ReadonlySet<string>;
}

/** The attributes that a unit measures, whatever the label is. */
const MEASURES = {
  charge: ['#battery', '#capacity'],
  data: ['#memory', '#capacity'],
  frequency: ['#speed'],
  pixels: ['#resolution', 'pixels'],
  time: ['#time'],
};

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const texts = (...values: unknown[]): string[] =>
  values.map((value) => readText(value) ?? '').filter((text) => text && text.length <= MAX_VALUE_CHARS);

export const isContent = ({ role }: Token): boolean => role === 'word' || role === 'figure';
export const wordsOf = (tokens: readonly Token[]): string[] =>
  tokens.filter(({ role }) => role === 'word').map(({ word }) => word);

/** A figure in a label, as in "13 inch sleeve", is a word of that label. */
export const asLabel = (tokens: readonly Token[], isWord?: (word: string) => boolean): Token[] =>
  tokens.map((token, index) => {
    const word = `${token.value} ${token.word} ${token.size} ${tokens[index + 1]?.word}`;
    return isFigure(token) && tokens[index + 1] && (isWord?.(word) ?? true) ? { role: 'word', word } : token;
  });

/** The unit at the end of a label such as "Weight (g)" or "weightGrams". */
function unitOf(label: readonly Token[]): Token | undefined {
  const last = label.findLast(isContent);
  return last?.role === 'word' && last.size ? last : undefined;
}

function readTerms(lines: readonly Token[][], hedge?: string): Term[] {
  let part = 0;
  let index = 0;
  const hedges: string[] = [];
  const terms = lines.flatMap((tokens, line) => {
    let denied: boolean | undefined = false;
    part++;
    return tokens.flatMap((token, place) => {
      const isHead = tokens[place + 1]?.role !== 'word';
      if (token.raw === ',' || token.raw === ';') {
        part++;
        denied &&= undefined;
      }
      if (token.role === 'not' || token.word === 'but') denied = token.role === 'not';
      if (token.sort === 'hedge') hedges[part] = token.word;
      // "Free on orders over $50" is not free, but what is "waterproof up to 1 m" is waterproof.
      if (/only|if/.test(token.role)) hedges[part] = token.role;
      if (/^(under|over|min|max|from)$/.test(token.word)) hedges[part] ??= token.word;
      const hedge = tokens[place - 1]?.word === 'upTo' ? 'upTo' : undefined;
      return isContent(token) ? Object.assign({ index: index++, line, part, denied, isHead, hedge }, token) : [];
    });
  });
  for (const term of terms) term.hedge = hedges[term.part] ?? hedge ?? term.hedge;
  return terms;
}

const priceUnit = ({ currency, per }: Money): string => (per ? `${currency} per ${per}` : currency);

function remembered<Key, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => results.get(key) ?? results.set(key, make(key)).get(key)!;
}

type Read = (text: string) => Token[];

/** What a fact's label and aliases say, whatever its value is. */
interface Naming {
  readonly named: readonly Token[][];
  readonly labels: readonly string[][];
  readonly isOfPart: boolean;
  readonly isGeneral: boolean;
}

function readNaming({ label, aliases }: Data, isNumber: boolean, read: Read): Naming {
  const spellings = texts(label, ...list(aliases)).flatMap((name) => [name, name.replace(/([a-z])([A-Z])/g, '$1 $2')]);
  // "Fat (100 g)" and "fat_100g" are "fat per 100 g".
  const named = [...new Set(spellings)].map((name) =>
    read(name).map((token, index, all) =>
      index && isFigure(token) && token === all.findLast(isContent) && /mass|volume/.test(token.word)
        ? basisOf(token)
        : token,
    ),
  );
  // Without its first word, "not for" or "lowest price" would name something else.
  const labels = named.map((tokens) => {
    if (tokens.some(({ role }) => role === 'not' || role === 'compare')) return [];
    // A heading such as "Features" or "Includes" has no word of its own.
    if (tokens.every(({ role }) => /join|has|kind/.test(role))) return ['#features'];
    return wordsOf(asLabel(tokens).filter((token) => !isNumber || !tokens[1] || token !== unitOf(tokens)));
  });
  const specific = named.map((tokens) => wordsOf(tokens.filter(({ sort }) => sort !== 'aspect')));
  const isOfPart = specific.every(
    (words) => words[0] === labels[0]?.[0] && /^[^#].*,#(weight|price|size|height|width|length)$/.test(`${words}`),
  );
  const isGeneral = specific.some((words) => words.every((word) => /^#(color|material|size)$/.test(word)));
  return { named, labels, isOfPart, isGeneral };
}

function readFact(given: Data, read: Read, namingOf: (isNumber: boolean) => Naming): Fact {
  const { value, unit, basis } = given;
  const { money, delivery, stock: typedStock } = typedValue(given);
  const number = money ? toMajorUnits(money) : readNumber(value);
  const { named, labels: ownLabels, isOfPart, isGeneral } = namingOf(number !== undefined);
  const labels = ownLabels.map((words) => [...words]);
  const [text = ''] = texts(number ?? (typeof value === 'boolean' ? `${value}` : value));
  const lines = (number === undefined ? text : `${text} ${money ? priceUnit(money) : (texts(unit)[0] ?? '')}`)
    .replace(/(?<=\w{4})\. (?=[A-Z])/g, '; ')
    .split('\n')
    .map(read);
  const tokens = lines.flat();
  const [first] = tokens;
  const terms = readTerms(lines, named[0]?.find(({ sort }) => sort === 'hedge')?.word);

  // A price "per serving" is not the price, so the words cannot be left out.
  if (money?.per) for (const words of labels) words.push(...wordsOf(terms).filter(isBasis));

  const labelUnit = named.map(unitOf).find(Boolean);
  if (number !== undefined && labelUnit && terms.length === 1 && !first!.word) {
    terms[0] = { ...terms[0]!, word: labelUnit.word, size: labelUnit.size };
  }
  const denies = first?.role === 'not' && !terms.length;
  const flag =
    (first?.word === '#yes' && !terms[0]!.hedge) || /^([是有]|支持)$/.test(text) || (denies ? false : undefined);

  const isStock = named.some((words) => words.length === 1 && /^(#stock|in_stock|available)$/.test(words[0]!.word));
  const availability = flag === undefined ? first?.role === 'stock' && first.word : flag ? 'in_stock' : 'out_of_stock';
  const stock = isStock
    ? readStock(
        availability && tokens.length === 1 ? { availability: availability.replace('available', 'in_stock') } : value,
      )
    : typedStock;
  if (stock || isStock) labels.push(['#stock']);
  if (delivery) labels.push(['#delivery']);

  const count = stock?.availability === 'out_of_stock' ? 0 : stock?.quantity;
  const single = isFigure(terms[0]) && terms[0].last === undefined && (number !== undefined || tokens.length === 1);
  const names = [...labels.flat(), ...terms.flatMap(({ word }) => (dig(MEASURES, word) as string[]) ?? [])];
  // What goes on for "up to" a time lasts that long.
  if (terms.some(({ word, hedge }) => hedge === 'upTo' && word === 'time')) names.push('#life');
  // Megapixels measure a sensor.
  if (terms.some(({ word, size }) => word === 'pixels' && size! > 1)) names.push('sensor');
  return {
    names,
    exact: isOfPart || (number !== undefined && (terms.length > 1 || !!terms[0]?.word)),
    labels: labels.filter((words) => words.length),
    terms,
    words: new Set([...names, ...wordsOf(terms)]),
    known: !!(stock ?? delivery) || (!(isStock && number! < 0) && (flag !== undefined || terms.length > 0)),
    figure: count !== undefined ? { role: 'figure', word: '', value: count, size: 1 } : single ? terms[0] : undefined,
    from: money?.from,
    basis: readText(basis) ?? (money && (money.per || money.tax === 'excluded') ? priceBasis(money) : undefined),
    isGeneral,
    flag,
    stock,
    delivery,
  };
}

/** Whether two facts with one label differ in no more than their values. */
function isSameField(a: Data, b: Data): boolean {
  const [mine, theirs] = [list(a.aliases), list(b.aliases)];
  const hasSameNames = mine.length === theirs.length && mine.every((alias, index) => alias === theirs[index]);
  return hasSameNames && a.type === b.type && a.unit === b.unit && a.basis === b.basis;
}

/** Reads the facts of one field. Its label is read once, and so is the unit of its numbers. */
function fieldReader(field: Data, read: Read): (value: unknown) => Fact {
  const namingOf = remembered((isNumber: boolean) => readNaming(field, isNumber, read));
  const withValue = remembered((value: unknown) => readFact({ ...field, value }, read, namingOf));
  return (value) => {
    if (typeof value !== 'number' || !Number.isFinite(value)) return withValue(value);
    const one = withValue(1);
    if (one.stock || one.figure?.value !== 1) return withValue(value);
    const terms = one.terms.map((term, index) => (index ? term : { ...term, value }));
    return { ...one, terms, figure: terms[0] };
  };
}

/** The products of a table have the same fields, and share a reader for each. */
function factReader(read: Read): (given: Data) => Fact {
  const fields = new Map<unknown, { sample: Data; factOf(value: unknown): Fact }>();
  return (given) => {
    const known = fields.get(given.label);
    if (!known || !isSameField(known.sample, given)) {
      fields.set(given.label, { sample: given, factOf: fieldReader(given, read) });
    }
    return fields.get(given.label)!.factOf(given.value);
  };
}

/** Reads the subjects as a host gave them. What is not a subject or a fact backs nothing. */
export function readFactBase(input: unknown): FactBase {
  const given = list(input).map((subject) => (isData(subject) ? subject : {}));
  const facts = given.map((subject) => list(subject.facts).filter(isData));
  const dictionary = createDictionary();

  // Chinese has no spaces: 不锈钢 has to be known as a word, or it reads as a negation.
  const written = new Set<unknown>();
  for (const own of facts) {
    for (const { label, value, aliases } of own) {
      written.add(label);
      if (typeof value === 'string') written.add(value);
      for (const alias of list(aliases)) written.add(alias);
    }
  }
  for (const text of [...written].flatMap((text) => texts(text))) {
    for (const word of chineseWords(text)) {
      const pieces = split(word);
      const isNew =
        !dictionary.get(keyOf(pieces)) &&
        readMentions(word, dictionary).some(({ role, word }) => role === 'word' && word[0] !== '#');
      if (isNew) define(dictionary, pieces, [{ role: 'word', word }]);
    }
  }

  // 是否防水 names the same fact as 防水, and "in stock now" is the same value as "in stock".
  const isKept = ({ role }: Token): boolean => !/^(whether|now)$/.test(role);
  const read = remembered((text: string) => readMentions(text, dictionary).filter(isKept));
  const factOf = factReader(read);
  const subjects = facts.map((own) => own.map(factOf));
  const words = new Set<string>();
  for (const own of subjects) for (const fact of own) for (const word of fact.words) words.add(word);
  defineNames(
    dictionary,
    given.map(({ name, aliases }) => texts(name, ...list(aliases))),
    words,
  );
  return { dictionary, subjects, words };
}
