/** What a text and its evidence are read into: tokens on one side, and things with their facts on the other. */
import type { Lexicon } from './reading/lexicon.js';
import type { Backing, TextEvidence, TextFact } from './types.js';

/** A day as a text names it. Months count from 1, and weekdays from Sunday as 0. `offset` is in days from today. */
export type Day = Partial<Record<'year' | 'month' | 'day' | 'weekday' | 'offset', number>>;

export interface Figure {
  /** `money`, `date`, `clock`, `id`, the base unit of a measure, or empty for a plain number. */
  dimension: string;
  /** As written. `size` is one of its units in the base unit, and `step` its last digit's worth: 0.01 for "8.20". */
  value: number;
  size: number;
  step: number;
  /** Another reading of the value: an amount as minor units, or the hours of "2 h 30 min". */
  other?: number;
  unit?: string;
  /** The ISO 4217 codes that it may be in. */
  currencies?: string;
  day?: Day;
  /** An identifier's letters and digits. A whole number has one too, as it may be an identifier. */
  code?: string;
  /** Letters that are joined to it and are no known unit, as in "4K". */
  suffix?: string;
  /** Which end of a range it is. */
  edge?: 'low' | 'high';
  isSpelled?: boolean;
}

/** A word, phrase, name, figure or sign. In Chinese and Japanese, also a character that is part of none. */
export interface Token {
  start: number;
  end: number;
  text: string;
  /** In lower case, as the word tables have it, and its stem. */
  word: string;
  key: string;
  type: 'word' | 'sign' | 'figure' | 'name' | 'reference';
  /** Its senses from the word tables, and its topics, which start with `#`. */
  senses: readonly string[];
  /** What it shares with a field that it speaks of: topics, and stems such as `pric`. Words of grammar have none. */
  cues: readonly string[];
  figure?: Figure;
  /** What it names. With `isPart` it lacks the name's start, as "Tunnel" does of "Harbour Tunnel". */
  things?: ReadonlySet<Thing>;
  isPart?: boolean;
  /** It is struck out, as a former price may be. */
  isStruck?: boolean;
  /** Its sentence and clause, its place in the sentence, and its neighbours. */
  sentence: readonly Token[];
  clause: Token[];
  at: number;
  prev?: Token;
  next?: Token;
}

/** One entry of the evidence, once read. */
export interface Source {
  readonly entry: TextEvidence;
  readonly things: Thing[];
  readonly facts: Fact[];
  readonly checkedAt?: number;
  /** For a call: the words of its tool's name, and a text that is equal for each repeat of the call. */
  readonly tool?: readonly Token[];
  readonly call?: string;
  readonly hasFailed?: boolean;
  /** Reads a result whose facts depend on the time and on other results, as those of a delivery do. */
  readonly readAt?: (source: Source, all: readonly Source[], moment: Moment, lexicon: Lexicon) => Source;
}

export interface Moment {
  readonly now: number;
  /** For an earlier turn: when it was said. What was fresh then still backs its figures. */
  readonly saidAt?: number;
  readonly timeZone?: string;
}

/** A record in a result, or a subject. */
export interface Thing {
  readonly source: Source;
  /** Itself, then each record that it is inside. */
  readonly line: Thing[];
  readonly children: Thing[];
  /** The key of the list that it is in. */
  readonly list?: string;
  name?: string;
  id?: string;
  /** Its names and ids, and the ids that it refers to, each as the keys of its words. */
  readonly names: string[];
  /** The words of its short values, such as "blue" or "Berlin", which tell it from its like. */
  readonly traits: Set<string>;
  /** It is a subject or a product of the kit's tools, so its labels and units can be relied on. */
  isProduct?: boolean;
}

export interface Fact extends Pick<Backing, 'label' | 'key' | 'cell' | 'delivery' | 'given'> {
  readonly thing: Thing;
  /** Equal for the same field of different things. */
  readonly field: string;
  /** The cues of its own label, and those of what is around it. */
  readonly words: ReadonlySet<string>;
  readonly context: ReadonlySet<string>;
  /** As it was given. `null` is unknown. */
  readonly value: unknown;
  /** When it expires. */
  readonly until: number;
  readonly figure?: Figure;
  readonly flag?: boolean;
  readonly stock?: { availability: string; quantity?: number; low?: boolean; purchasable?: boolean; sells?: boolean };
  /** The words of a text value. */
  readonly tokens?: readonly Token[];
  /** It is one figure out of a longer text, or the length of a list. */
  readonly isProse?: boolean;
  /** It is an argument of the call, and no part of its result. */
  readonly isArgument?: boolean;
  /** What the figure is for, as "month" in "$5 per month". */
  readonly per?: string;
  /** What it is ranked by, among facts with the same basis. */
  readonly rank?: number;
  readonly basis?: TextFact['basis'];
  /** Words a value that has a format of its own. */
  readonly format?: (locale: string) => string;
  /** The later result that it was taken from. */
  readonly revisedBy?: Source;
}
