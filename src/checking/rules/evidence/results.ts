/** Flattens any JSON into things and their facts. */
import { type Data, isData, parseIfJson } from '../../../core/data.js';
import { minorDigits } from '../../../core/values/currencies.js';
import { HOUR_MS } from '../../../core/values/time.js';
import { companyOf } from '../reading/company.js';
import { codeOf, unitOf } from '../reading/figures.js';
import type { Lexicon } from '../reading/lexicon.js';
import { inWords, readText } from '../reading/tokens.js';
import { cuesOf, has, is, leadOf, meanings, plainFigure } from '../reading/words.js';
import type { Fact, Figure, Source, Thing, Token } from '../shapes.js';

/** Nothing says how fast a host's figure changes, so it lasts as long as stock does. A price lasts as a price does. */
export const FIGURE_MAX_AGE = 300_000;
export const MAX_FACTS = 100_000;
const MAX_DEPTH = 20;
export const MAX_TEXT_CHARS = 100_000;

const NAME_KEY = /^(?!first|last)(\w+ )?(name|title|label)$|名[称稱字]?$|标题/i;
const ID_KEY = /(^| )(id|sku|code|ref|reference|number|no|pnr|iban)s?$|编号|(?<!余)号码?$/i;
const SKIPPED_KEY = /(^| )(url|image|href|checked at|source id|currency( code)?)$/i;
const MONEY = meanings('#price #total #balance #discount #tax #fee #deposit #difference #shipping');
MONEY.push('#is refunded', '#is paid');

export function addThing(source: Source, parent?: Thing, list?: string): Thing {
  const thing: Thing = { source, list, line: [...(parent?.line ?? [])], children: [], names: [], traits: new Set() };
  thing.line.unshift(thing);
  if (source.things.push(thing) > MAX_FACTS) throw new RangeError('too much evidence');
  parent?.children.push(thing);
  return thing;
}

export function addFact(fact: Fact): void {
  if (fact.thing.source.facts.push(fact) > MAX_FACTS) throw new RangeError('too much evidence');
}

export const labelTokens = (key: string, lexicon: Lexicon): readonly Token[] => readText(inWords(key), lexicon);

/** The form in which a name is compared: the keys of its words and numbers. */
export const nameKey = (name: string, lexicon: Lexicon): string =>
  readText(name.slice(0, 200), lexicon)
    .flatMap(({ type, key }) => (type === 'sign' ? [] : key))
    .join('|');

/** Adds a text value, and a fact for each figure in it, which is known by the words beside it. */
export function addText(fact: Fact, text: string, lexicon: Lexicon, unit?: Partial<Figure>): Token[] {
  const sentences = text
    .slice(0, MAX_TEXT_CHARS)
    .split(/\n|(?<=[。；]|[a-z)][.;] )|(?<=\d\. )(?=[A-Z])/)
    // A long sentence is read in pieces, so that time stays linear.
    .flatMap((sentence) => sentence.match(/.{1,600}(?:\s|$)|.{1,600}/g) ?? [])
    .map((sentence) => readText(sentence, lexicon));
  const tokens = sentences.flat();
  const only = tokens.length === 1 ? tokens[0]!.figure : undefined;
  addFact({ ...fact, tokens, figure: only?.dimension === '' ? { ...only, ...unit } : only });
  // Figures with no words, as in an instant or in `days: "3-4"`, are each as good as a field of their own.
  const isProse = !!fact.thing.isProduct || tokens.length > 3 || cuesOf(tokens).length > 0;
  for (const sentence of only ? [] : sentences) {
    let context: Set<string> | undefined;
    for (const token of sentence) {
      const figure = is(token, 'free') ? plainFigure(0, { dimension: 'money' }) : token.figure;
      if (!figure || (figure.isSpelled && !figure.dimension && figure.value === 1)) continue;
      context ??= new Set([...fact.context, ...cuesOf(sentence)]);
      // In "it costs $25 at home and $45 abroad", the second figure has the subject of the first.
      const subject = cuesOf(leadOf(token)).length
        ? []
        : cuesOf(leadOf(sentence.find(({ figure }) => figure) ?? token, 8));
      const words = new Set([
        ...fact.words,
        ...subject,
        ...[...companyOf(token)].flatMap(([cue, near]) => (near < 1.5 ? [] : cue)),
      ]);
      addFact({
        ...fact,
        value: token.text,
        cell: undefined,
        rank: undefined,
        figure: isProse || figure.dimension ? figure : { ...figure, ...unit },
        words,
        context,
        isProse,
      });
    }
  }
  return tokens;
}

/** A stock that is given as a flag, as a count, or in words such as "OutOfStock" and "In stock now". */
export function stockOf(value: unknown, lexicon: Lexicon): Fact['stock'] {
  const quantity = /^\d+$/.test(`${value}`) ? Number(value) : undefined;
  if (typeof value === 'boolean' || quantity !== undefined)
    return { quantity, availability: +(value as number) ? 'inStock' : 'outOfStock' };
  const words = labelTokens(`${value}`.replace(/^.*schema\.org\//, ''), lexicon);
  const senses = meanings('inStock outOfStock backorder preorder few unavailable available');
  const [sense] = senses.filter((own) => has(words, own));
  const isPlain = words.every((word) => word.type === 'sign' || is(word, sense!, 'filler', 'done', 'for'));
  const availability = { few: 'inStock', available: 'inStock', unavailable: 'outOfStock' }[sense as string] ?? sense;
  return availability && isPlain ? { availability, low: sense === 'few' } : undefined;
}

interface Place {
  readonly thing: Thing;
  /** The keys from the thing down to the value. */
  readonly path: readonly string[];
  readonly currency?: string;
  readonly unit?: string;
  readonly isListed?: boolean;
}

/** What a number measures: by its key, as in `weight_lb`, or by a `unit` or `currency` beside it. */
function measureOf(tokens: readonly Token[], { unit, currency }: Place, lexicon: Lexicon): Partial<Figure> | undefined {
  // In `min_price` and 年付, the first word is no unit.
  const named = tokens.filter(
    ({ prev, next, word }) =>
      !is(prev, 'per') && word !== 'in' && !(/^(min|[年月日天周])$/.test(word) && (next || !prev)),
  );
  const own = [...(unit ? [unit] : []), ...named.reverse().map(({ text }) => text)]
    .map((text) => unitOf(text, lexicon) ?? unitOf(text.toUpperCase(), lexicon))
    .find(Boolean);
  const key = tokens.map(({ word }) => word).join(' ');
  const isCount =
    has(tokens, '#count') || /\b(point|result|found|page|item|seat)s?\b(?! (price|total|cost|fee))/.test(key);
  // A bare `total` may count results, as `total_bags` counts bags. A rate is money only by the night, the day and so on.
  const isInDoubt =
    /^total( (?!fee|cost|tax|charge|saving|discount)\w+s)?$|(?<!(night|dai|day|hour|week|month)\w* )\brate$/.test(key);
  const isMoney =
    tokens.some((word) => is(word, ...MONEY) && !is(word, '#stock')) &&
    !isCount &&
    (!isInDoubt || (currency && key === 'total'));
  // `first_kg_price` is no weight.
  const money = isMoney ? { dimension: 'money', currencies: currency } : undefined;
  return (!own?.currencies && is(tokens.at(-1), '#price', '#fee') && money) || (own ?? money);
}

const isRecord = (item: unknown): boolean =>
  isData(item) && Object.keys(item).some((key) => NAME_KEY.test(inWords(key)) || /(^| )(id|sku)$/i.test(inWords(key)));

/** Reads one result, or one call's arguments. In the kit's own specifications, only prices expire. */
export class Flattener {
  constructor(
    readonly lexicon: Lexicon,
    readonly mode?: 'arguments' | 'specifications',
  ) {}

  read(given: unknown, place: Place, depth = 0): void {
    // MCP and others send JSON as text.
    const value = typeof given === 'string' && /^\s*[[{]/.test(given) ? parseIfJson(given) : given;
    if (depth > MAX_DEPTH) return;
    if (Array.isArray(value)) {
      this.#addCount(value.length, place);
      for (const item of value)
        this.read(
          item,
          item && typeof item === 'object' ? this.#child(place) : { ...place, isListed: true },
          depth + 1,
        );
    } else if (value instanceof Date) this.#addValue(value.toJSON(), place);
    else if (isData(value)) this.#readObject(value, place, depth + 1);
    else if (value !== undefined) this.#addValue(value, place);
  }

  #child(place: Place): Place {
    const { thing, path, currency } = place;
    if (this.mode === 'arguments') return { ...place, isListed: true };
    return { thing: addThing(thing.source, thing, path.join(' ')), path: [], currency };
  }

  #readObject(value: Data, outer: Place, depth: number): void {
    const entries = Object.entries(value);
    const code = `${value.currency ?? value.currency_code ?? value.currencyCode}`.toUpperCase();
    const unit = typeof value.unit === 'string' ? value.unit : undefined;
    const place = { ...outer, unit, currency: minorDigits(code) < 0 ? outer.currency : code };
    // Records of one shape under keys such as sizes or dates are a list.
    const shapes = new Set(
      entries.map(([, item]) => isData(item) && !('amount' in item || 'value' in item) && `${Object.keys(item)}`),
    );
    const isList = entries.length > 1 && shapes.size === 1 && !shapes.has(false);
    if (isList || (entries.length > 9 && !isRecord(value))) this.#addCount(entries.length, place);
    for (const [key, item] of entries) {
      let own: Place = { ...place, path: [...place.path, key] };
      // A key may be an id, or a text such as `120_to_239_min`.
      if (/\d{3}/.test(key)) this.#addValue(/_[a-z]+$/.test(key) ? inWords(key) : key, { ...place, isListed: true });
      if (isList || isRecord(item)) own = this.#child(isList || /\d/.test(key) ? place : own);
      if (isList) for (const token of labelTokens(key, this.lexicon)) own.thing.traits.add(token.key);
      this.read(item, own, depth);
    }
    // An order's line may have its product as a record inside it, and goes by that name.
    const { thing, path } = place;
    const name = !path.length && thing.line[1] && !thing.name && !thing.children[1] && thing.children[0]?.name;
    if (name) thing.names.push(nameKey((thing.name = name), this.lexicon));
  }

  /** A fact with its label, and the words of that label. */
  #label(value: unknown, { thing, path }: Place): [Fact, Token[]] {
    const tokensOf = (keys: readonly string[]): Token[] => keys.flatMap((key) => labelTokens(key, this.lexicon));
    // A key such as "amount" says nothing. Under "stock" or "prices", one such as "Berlin" only says which.
    const isVague =
      /^(amount|value|cent_?amount|\d+)$/i.test(`${path.at(-1)}`) ||
      has(tokensOf(path.slice(-2, -1)), '#stock', '#price', '#fee');
    const keys = path.slice(isVague ? -2 : -1);
    const [tokens, field] = [tokensOf(keys), inWords(keys.join(' ')).toLowerCase()];
    const words = new Set(cuesOf(tokens));
    const context = new Set(cuesOf([...tokensOf([...path, thing.list ?? '']), ...(thing.source.tool ?? [])]));
    // The `quantity` of a tool that tells stock.
    if (words.has('#count') && context.has('#stock')) words.add('#stock');
    const maxAge = has(tokens, ...MONEY) ? HOUR_MS : this.mode === 'specifications' ? Infinity : FIGURE_MAX_AGE;
    const until = (thing.source.checkedAt ?? Infinity) + maxAge;
    const label = field.replace(/^./, (letter) => letter.toUpperCase());
    const isArgument = this.mode === 'arguments';
    return [{ thing, label, field, key: path.at(-1), words, context, value, until, isArgument }, tokens];
  }

  #addCount(count: number, place: Place): void {
    const [fact] = this.#label(count, place);
    const words = new Set([...(fact.words.size ? fact.words : fact.context), '#count']);
    if (!fact.isArgument)
      addFact({ ...fact, field: `number of ${fact.field}`, words, figure: plainFigure(count), isProse: true });
  }

  #addValue(value: unknown, place: Place): void {
    const { thing, path, isListed, currency } = place;
    const [key, text] = [inWords(path.at(-1) ?? ''), `${value}`];
    if (SKIPPED_KEY.test(key) || /^(https?:(?!..schema)|data:|\/\S*$)/.test(text)) return;
    const [labelled, tokens] = this.#label(value, place);
    let fact = labelled;
    if (ID_KEY.test(key) && /^(?!null|true|false)\S{1,64}$/.test(text)) return this.#addId(fact, isListed);

    const unit = measureOf(tokens, place, this.lexicon);
    // `gift_wrap_available` is no stock.
    const isStock =
      typeof value === 'boolean'
        ? tokens.every((word) => is(word, '#stock', 'outOfStock', 'be', 'link')) && tokens.length
        : fact.words.has('#stock') || (text === '0' && fact.words.has('#count'));
    const isWorded = typeof value === 'string' && fact.words.has('#status') && !/\d/.test(text);
    if ((isStock || isWorded) && !unit && !fact.isArgument)
      fact = {
        ...fact,
        stock: stockOf(
          typeof value === 'boolean' ? value !== has(tokens, 'outOfStock', 'unavailable') : value,
          this.lexicon,
        ),
      };

    // Digits in quotes are a number too, unless they may be a code.
    if (typeof value === 'number' || (unit ? /^[-+]?\d+(\.\d+)?$/ : /^[-+]?\d+\.\d+$/).test(text)) {
      const number = +text;
      const minor = number / 10 ** (currency ? minorDigits(currency) : 2);
      const isMinor = /(?<!per)cent|minor|pence|\bfen\b/i.test(key);
      const other = /amount/i.test(key) && currency && /^\d+$/.test(text) ? minor : undefined;
      addFact({
        ...fact,
        figure: plainFigure(isMinor ? minor : number, {
          other,
          dimension: isMinor ? 'money' : '',
          ...unit,
          ...(isMinor && { size: 1 }),
        }),
      });
    } else if (typeof value !== 'string') addFact({ ...fact, flag: typeof value === 'boolean' ? value : undefined });
    else if (NAME_KEY.test(key) && !isListed && text.length < 200) {
      thing.name ??= text;
      thing.names.push(nameKey(text, this.lexicon));
      addText({ ...fact, until: Infinity }, text, this.lexicon);
    } else {
      const words = addText(fact, text, this.lexicon, unit);
      const isTrait = (word: Token): boolean =>
        word.figure
          ? !word.figure.currencies && !word.figure.isSpelled
          : word.cues.length > 0 && !is(word, 'versus', 'talk');
      if (words.length <= 8 && !isListed && !fact.stock)
        for (const word of words.filter(isTrait)) thing.traits.add(word.key);
    }
  }

  #addId(fact: Fact, isListed?: boolean): void {
    const { thing, key, value, isArgument } = fact;
    const name = nameKey(`${value}`, this.lexicon);
    addFact({ ...fact, until: Infinity, figure: plainFigure(NaN, { dimension: 'id', code: codeOf(`${value}`) }) });
    if (isListed) return;
    thing.names.push(name);
    // A record's own id comes first, or is called just that. Any other only refers to something.
    const isFirst =
      !thing.id &&
      (isArgument ||
        !thing.source.facts.slice(-3, -1).some((own) => own.thing === thing && own.figure?.dimension === 'money'));
    if (isFirst || (!isArgument && /^(id|sku)$/i.test(key!))) thing.id = name;
  }
}
