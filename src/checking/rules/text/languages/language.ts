/** What a word does in a sentence. */
export type Role =
  /** Content, which a fact has to back. */
  | 'word'
  | 'figure'
  | 'unit'
  | 'subject'
  /** Stand for the last subject, and for several. */
  | 'it'
  | 'they'
  /** A noun that fits any subject, such as "product". */
  | 'kind'
  /** With a detail, that many: "both" is `all:2`. */
  | 'all'
  | 'respectively'
  /** Verbs that claim nothing by themselves. After `has:other` a bare figure is not the subject's own measure. */
  | 'is'
  | 'has'
  /** "Available in": claims nothing, but does not go with a lack of stock. */
  | 'offered'
  /** Ends a clause: `and`, `or`, `but`, `with`, `which`, `aside` or `versus`. */
  | 'join'
  | 'not'
  | 'unknown'
  /** Makes the whole sentence something other than a statement about the subjects. */
  | 'if'
  /** Asks, unless its clause says that the answer is unknown. */
  | 'whether'
  /** Words a delivery as an estimate. */
  | 'estimate'
  | 'will'
  /** Implies a change or a history, which goes without saying only of stock and delivery. */
  | 'now'
  | 'only'
  /** Loosens a figure: `under`, `over`, `max`, `min`, `by`, `upTo`, `from`, `about` or `nearly`. */
  | 'bound'
  | 'between'
  | 'to'
  /** Numbers in a row that share the last one's unit. */
  | 'by'
  | 'at'
  /** `more`, `less` or `same`. */
  | 'compare'
  | 'most'
  | 'than'
  /** A noun that means "more" beside `than`, as 重 does. */
  | 'much'
  /** An availability, or `available`. */
  | 'stock'
  /** Days from today, and a day of the week from Sunday as 0. */
  | 'day'
  | 'weekday';

/** Sorts of content word that keep their own meaning, and that a rule has to know. */
export type Sort =
  /** Adds nothing to a standard that is named in capitals: a USB _port_. */
  | 'fitting'
  /** Adds nothing to any value before it: a keep-warm _function_. */
  | 'head'
  /** The same, and as a label it speaks of the whole product and not of a part: a black _finish_. */
  | 'aspect'
  /** Announces a list: a _range_ of. */
  | 'several'
  /** A value that has it cannot be quoted without it: _optional_. */
  | 'hedge'
  /** Passes for a kind of product, and is a judgement: this _bargain_. */
  | 'praise';

export interface Language {
  /** Rewrites what a word list cannot hold. Numbers become digits, and dates `@year.month.day` with 0 for a gap. */
  normalize(text: string): string;
  /**
   * Meanings, and the phrases that have them. Phrases are parted by spaces, and their own words by `_`.
   * A meaning is a row of `role`, `role:detail`, `figure:number`, `unit:dimension:size`, `word:sort` or `#attribute`.
   * The empty one is for words that claim nothing.
   */
  readonly words: Readonly<Record<string, string>>;
}
