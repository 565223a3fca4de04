/**
 * The words of one language, as data. Each value lists words with spaces between them, and `_` is a space or hyphen in a phrase. A word
 * may be in several lists. The English table has every key, and says what each is for.
 */
export interface Language<Sense extends string = string> {
  readonly tag: string;
  /** Words of grammar, and those that make a claim. They match as written, in any case. */
  readonly words: Readonly<Partial<Record<Sense, string>>>;
  /** What fields and actions are called. A text and a key that share a topic speak of the same. They match by stem. */
  readonly topics: Readonly<Record<string, string>>;
  /** By topic and direction, as in `price low`: the plain words, then `|` comparatives, then `|` superlatives. */
  readonly degrees: Readonly<Record<string, string>>;
  /** By the unit's name in core/values/units.ts, or by any name for one that converts to nothing else. */
  readonly units: Readonly<Record<string, string>>;
  /** By the ISO 4217 codes that a word may mean. */
  readonly currencies?: Readonly<Record<string, string>>;
  /** The words for 0, 1, 2 and so on, or `word=value`. */
  readonly numbers: string;
  /** A pattern for the language's own way to write a time, with the groups `hour` and `minute`. */
  readonly clock?: string;
  /** The verb comes at the end of its clause, far from "has". */
  readonly isVerbLast?: boolean;
}
