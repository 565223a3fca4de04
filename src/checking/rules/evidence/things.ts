import type { Stock } from '../../../core/values/stock.js';
import { CLOSE, companyOf } from '../reading/company.js';
import type { Lexicon } from '../reading/lexicon.js';
import { cuesOf, type Figure, is, plainFigure, type Token } from '../reading/token.js';
import { atomsOf, inWords, readText } from '../reading/tokens.js';
import type { Backing, TextEvidence, TextFact } from '../types.js';

/** One entry of the evidence, once read. */
export interface Source {
  readonly entry: TextEvidence;
  readonly things: Thing[];
  readonly facts: Fact[];
  readonly checkedAt?: number;
  /** For a call: the words of its tool's name, and what is equal for each repeat of the call. */
  readonly tool?: readonly Token[];
  readonly call?: string;
  readonly hasFailed?: boolean;
}

/** A record in a result, or a subject. */
export interface Thing {
  readonly source: Source;
  readonly parent?: Thing;
  readonly children: Thing[];
  /** The list that it is in, as the cues of that list's key. */
  readonly list?: readonly string[];
  name?: string;
  /** Its own id. `names` also has those that it refers to. */
  id?: string;
  /** Each name as the keys of its words, and each id. */
  readonly names: string[];
  /** The words of its short values, such as "blue" or "Berlin", which tell it from its like. */
  readonly traits: Set<string>;
  readonly facts: Fact[];
  /** It is a subject or a product of the kit's tools, so that its labels and units can be relied on. */
  isProduct?: boolean;
}

/** What a field is called. */
export interface Label {
  readonly label: string;
  /** Equal for the same field of different things. */
  readonly field: string;
  /** The cues of its own name, and those of what is around it. */
  readonly words: ReadonlySet<string>;
  readonly context: ReadonlySet<string>;
}

export interface Fact extends Label, Pick<Backing, 'cell' | 'delivery' | 'key'> {
  readonly thing: Thing;
  /** As it was given. `null` is unknown. */
  readonly value: unknown;
  /** When it expires. */
  readonly until: number;
  readonly figure?: Figure;
  /** Another reading of the figure, where it may be in minor units. */
  readonly minor?: number;
  readonly stock?: Stock;
  readonly flag?: boolean;
  /** The words of a text value. */
  readonly tokens?: readonly Token[];
  /** It is one figure out of a longer text. */
  readonly isProse?: boolean;
  /** It is an argument of the call, and no part of its result. */
  readonly isArgument?: boolean;
  /** What the figure is for, as "month" in "$5 per month". */
  readonly per?: string;
  readonly rank?: number;
  readonly basis?: string;
  readonly given?: TextFact;
}

export function addThing(source: Source, parent?: Thing, list?: readonly string[]): Thing {
  const thing: Thing = { source, parent, list, children: [], names: [], traits: new Set(), facts: [] };
  source.things.push(thing);
  parent?.children.push(thing);
  return thing;
}

export function addFact(fact: Fact): void {
  fact.thing.facts.push(fact);
  fact.thing.source.facts.push(fact);
}

/** The form in which a name is compared: the keys of its words and numbers. */
export const nameKey = (name: string, lexicon: Lexicon): string =>
  atomsOf(name.slice(0, 200), lexicon)
    .flatMap(({ type, key }) => (type === 'sign' ? [] : key))
    .join(' ');

const labels = new WeakMap<Lexicon, Map<string, Token[]>>();

/** The words of a key or label. Results repeat their keys, so these are kept. */
export function labelTokens(key: string, lexicon: Lexicon): Token[] {
  const known = labels.get(lexicon) ?? labels.set(lexicon, new Map()).get(lexicon)!;
  if (known.size > 5000) known.clear();
  return known.get(key) ?? known.set(key, readText(inWords(key.slice(0, 200)), lexicon)).get(key)!;
}

/** What stands after "per". */
export function perOf(tokens: readonly Token[], at: number): string | undefined {
  const [word, next] = [tokens[at], tokens[at + 1]];
  const isPer =
    is(word, 'per') || (/^an?$/.test(word?.written ?? '') && /^(day|week|month|year|night)$/.test(next?.key ?? ''));
  return isPer && next && next.type !== 'sign' && !/^(each|apiece)$/.test(word!.written)
    ? next.key.replace(/^hr?$/, 'hour')
    : undefined;
}

/** What a unit such as "dB", "km/h" or "小时" measures, and what for. It is read as it would be after a number. */
export function measureOf(unit: string, lexicon: Lexicon): { measure?: Partial<Figure>; per?: string } {
  const tokens = readText(`1 ${unit.slice(0, 40)}`, lexicon);
  const { dimension, size, currencies } = tokens[0]!.figure!;
  return dimension ? { measure: { dimension, size, currencies, unit }, per: perOf(tokens, 1) } : {};
}

/** A longer sentence is read in pieces, so that time stays linear. */
const MAX_TOKENS = 150;

/** Adds a text value, and a fact for each figure in it, which is known by the words beside it. */
export function addText(fact: Fact, text: string, lexicon: Lexicon, unit?: Partial<Figure>): Token[] {
  const sentences = text
    .split(/\n|(?<=[。；]|[a-z)][.;] )|(?<=\d\. )(?=[A-Z])/)
    .map((sentence) => readText(sentence, lexicon));
  const tokens = sentences.flat();
  const only = tokens.length === 1 ? tokens[0]!.figure : undefined;
  addFact({ ...fact, tokens, figure: only && !only.dimension && unit ? { ...only, ...unit } : only });
  if (only) return tokens;
  for (const sentence of sentences.flatMap((all) =>
    Array.from({ length: Math.ceil(all.length / MAX_TOKENS) }, (_, at) =>
      all.slice(at * MAX_TOKENS, (at + 1) * MAX_TOKENS),
    ),
  )) {
    let context: Set<string> | undefined;
    sentence.forEach((token, index) => {
      const figure = is(token, 'free') ? plainFigure(0, { dimension: 'money' }) : token.figure;
      if (!figure || (figure.isSpelled && !figure.dimension && figure.value === 1)) return;
      context ??= new Set([...fact.context, ...cuesOf(sentence)]);
      const near = [...companyOf(sentence, index)].flatMap(([cue, weight]) => (weight >= CLOSE - 0.5 ? cue : []));
      const words = new Set([...fact.words, ...near]);
      addFact({ ...fact, value: token.text, cell: undefined, rank: undefined, figure, words, context, isProse: true });
    });
  }
  return tokens;
}

export function* lineOf(thing: Thing | undefined): Generator<Thing> {
  for (; thing; thing = thing.parent) yield thing;
}

const kindOf = (thing: Thing): string | undefined => [...lineOf(thing)].find(({ name }) => name)?.name;

/** Whether two things go by one name, as the variants of a product and the order's line for it do. */
export const areKin = (a: Thing, b: Thing): boolean => !!kindOf(a) && kindOf(a) === kindOf(b);

/** A thing and all that is inside it. */
export const treeOf = (thing: Thing): Thing[] => [thing, ...thing.children.flatMap(treeOf)];
