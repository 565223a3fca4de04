import type { CellValue, FieldType } from '../../../core/values/field-types.js';
import type { Field } from '../../../core/values/fields.js';
import type { Money } from '../../../core/values/money.js';
import type { Stock } from '../../../core/values/stock.js';

/** What is known of a delivery. Days are `YYYY-MM-DD`. With no date and no `false`, it cannot be confirmed. */
export interface TextDelivery {
  /** Today in the shop's time zone. "Tomorrow", "Friday" and "in two days" are counted from it. */
  readonly today: string;
  /** Give the dates only while the estimate holds: not past the cutoff, and not without stock. */
  readonly earliestDate?: string;
  /** Defaults to `earliestDate`. */
  readonly latestDate?: string;
  /** Whether the shop delivers to the region. */
  readonly covered?: boolean;
  /** `false` where it cannot be delivered for another reason, such as no stock. */
  readonly available?: boolean;
}

/** One thing that is known, or known to be unknown, about a subject. */
export interface TextFact {
  /** In any language. Common ones, such as weight, price and stock, are also understood in the other language. */
  readonly label: string;
  /**
   * | kind     | value                                                                                        |
   * | -------- | -------------------------------------------------------------------------------------------- |
   * | unknown  | `null`                                                                                       |
   * | number   | `780` or `"780"`, with a `unit`                                                              |
   * | money    | `29.9` in major units with an ISO 4217 code as `unit`, or a cell's `{ amount, currency }`    |
   * | boolean  | `true`, `false`, `"yes"`, `"no"`                                                             |
   * | date     | `"2026-11-09"`                                                                               |
   * | text     | `"Li-Ion 5000 mAh"`                                                                          |
   * | stock    | `{ quantity?, availability? }`; under the label stock, also `3`, `true` or `"out_of_stock"`  |
   * | delivery | a `TextDelivery`; under the label delivery, also `null`                                      |
   */
  readonly value: string | number | boolean | Money | Partial<Stock> | TextDelivery | null;
  readonly unit?: string;
  /** Other labels, such as a field's key. For a delivery, also the names of the region. */
  readonly aliases?: readonly string[];
  /** What the figure is measured against, such as a rating's scale. Facts are compared only if they agree on it. */
  readonly basis?: string;
  /** The type of its field, or `delivery`. Without one, the kind of value is told from its form, as above. */
  readonly type?: FieldType | 'delivery';
  /** What a reference calls it, such as a field's key. */
  readonly key?: string;
  /** What `checkSpans` ranks it by, where that is not its figure, as with a grade. */
  readonly rank?: number;
  /** Which way "best" points. */
  readonly better?: 'lower' | 'higher';
  /**
   * Set by `subjectsOf`: the kind of query that it came from. A fact from an `earlier` question is never ranked.
   * A subject with facts from a `call` is a tool's result and no product: its name is the tool's, and its id the product's.
   */
  readonly source?: 'comparison' | 'delivery' | 'earlier' | 'call';
  /** Set by `subjectsOf`: the cell that it came from, by which an element words it. */
  readonly cell?: { readonly field: Field; readonly value?: CellValue };
}

/** What a text may speak of, such as a product. */
export interface TextSubject {
  readonly name: string;
  /** `checkSpans` takes subjects with the same id for one. */
  readonly id?: string;
  /** Other names, such as an id, a short name or the kind of product. */
  readonly aliases?: readonly string[];
  readonly facts: readonly TextFact[];
}

export interface TextOptions {
  /** Picks the rules that split sentences, and decides whether 1.200 is twelve hundred. English and Chinese are both read under any locale. */
  readonly locale?: string;
}

export type TextVerdict = 'supported' | 'unsupported' | 'contradicted';

/** `text.slice(start, end)` is the sentence with the space and blank lines after it. */
export interface CheckedSentence {
  readonly start: number;
  readonly end: number;
  readonly verdict: TextVerdict;
}
