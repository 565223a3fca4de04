/** What a word does in a sentence. A word that no table has is a `word`. */
export type Role =
  | 'word'
  /** Claims nothing. Senses: `the`, `a`, `this`, `of`, `for`, `at`, `in`, `to`, `by`, `between`, `owner`, `colon`, `you`. */
  | 'filler'
  /** A subject's name, a name that no subject has, and a noun that fits any subject. */
  | 'name'
  | 'stranger'
  | 'kind'
  /** Makes another name of the one beside it: "Plus". */
  | 'edition'
  /** Stands for a subject: `it`, `they`, `all`, `none`, `former`, `latter` or `other`. */
  | 'pronoun'
  /** `is`, `has`, or `does` for a verb that names a fact. */
  | 'verb'
  /** Ends a phrase: `and`, `or`, `comma`, `with`, `without`, `which`, `open` or `close`. `but` ends a clause. */
  | 'join'
  | 'not'
  /** `if` opens a condition, and `wish` makes it one of taste, on which no fact depends. `doubt` and `ask` assert nothing. */
  | 'mood'
  /** `past`, `future`, or for a delivery `estimate` and `promise`. */
  | 'tense'
  /** Loosens a figure: `under`, `over`, `max`, `min`, `upTo`, `from`, `about`, `nearly`, `justUnder` or `justOver`. */
  | 'bound'
  /** Something that a product has or comes with, and so not the product: "strap". */
  | 'part'
  /** Makes a figure hold only on some terms: "members", "shipping". It has to be in both the text and the label. */
  | 'terms'
  /** `included` or `excluded`. */
  | 'tax'
  /** Makes a difference of a figure: `off` or `extra`. */
  | 'gap'
  /** A comparative and a superlative: `more`, `less`, `same`, `best`, or with no sense one that cannot be checked. */
  | 'comparative'
  | 'superlative'
  /** Says that a list is in order: `less` with the lowest first, `more`, or with no sense either way. */
  | 'sorted'
  /** Comes before the other side of a comparison. With a comparative's sense, it is a verb that compares: "undercuts". */
  | 'than'
  /** Sets a superlative among other goods than the subjects, or off the top: "we sell", "second". */
  | 'elsewhere'
  /** An availability, or `available`, `left`, `low` or `vague`. */
  | 'stock'
  /** `arrive`, `dispatch` or `free`. */
  | 'delivery'
  /** Placing the order, and `now` for doing so at once. */
  | 'order'
  /** Days from today. With no sense, a time that cannot be counted. */
  | 'day'
  | 'weekday'
  /** What is counted in talk, and is no fact: "two reasons". `step` is numbered: "option 2". */
  | 'talk'
  /** A word that counts things, and says nothing of them: "units", 件. */
  | 'counter'
  /** Its sense is a dimension and a size, as in `mass:1000`. */
  | 'unit'
  | 'per'
  | 'figure'
  /** Letters with digits, such as IP68. */
  | 'code'
  | 'reference';

/**
 * Meanings, and the phrases that have them. Phrases are parted by spaces, and their own words by `_`. A meaning is a
 * `role` or `role:sense`, followed by the attributes that the phrase points to, such as `#weight`.
 */
export type Vocabulary = Readonly<Record<string, string>>;
