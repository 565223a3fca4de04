import type { OnUse } from '../../core/on-use.js';
import type { Clock } from '../../core/tools/types.js';
import type { CellValue, FieldType } from '../../core/values/field-types.js';
import type { Field } from '../../core/values/fields.js';
import type { Money } from '../../core/values/price.js';
import type { Stock } from '../../core/values/stock.js';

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
  /** The time to order by today, as `HH:MM` on the shop's clock. */
  readonly cutoff?: string;
}

/** One thing that is known, or known to be unknown, about a subject. */
export interface TextFact {
  /** In any language. Common ones, such as weight, price and stock, are also understood in the others. */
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
  /** What it is ranked by, where that is not its figure, as with a grade. */
  readonly rank?: number;
  /** Which way "best" points. */
  readonly better?: 'lower' | 'higher';
  /** Set by `subjectsOf`: the kind of query that it came from. */
  readonly source?: 'comparison' | 'delivery' | 'earlier' | 'call';
  /** Set by `subjectsOf`: the cell that it came from, by which an element words it. */
  readonly cell?: { readonly field: Field; readonly value?: CellValue };
  /** An ISO 8601 time from which it backs nothing. `subjectsOf` sets its snapshot's. */
  readonly validUntil?: string;
}

/** What a text may speak of, such as a product. */
export interface TextSubject {
  readonly name: string;
  /** Subjects with the same id are one. */
  readonly id?: string;
  /** Other names, such as an id, a short name or the kind of product. */
  readonly aliases?: readonly string[];
  readonly facts: readonly TextFact[];
}

/** A call of any tool. */
export interface ToolEvidence {
  readonly name: string;
  /** They say what the result is about, and back no amount. */
  readonly args?: unknown;
  /** Any JSON or text. A call that failed has its error here. */
  readonly result: unknown;
  /** With none, the result is new. */
  readonly checkedAt?: string | number | Date | null;
}

/** What was said. `system` is for the shop's standing facts, such as its policy and fees. */
export interface SaidEvidence {
  readonly role: 'user' | 'assistant' | 'system';
  readonly text: string;
}

export type TextEvidence = ToolEvidence | SaidEvidence | TextSubject;

export interface TextOptions {
  /** Picks the words for stock, rankings, delivery and status, and decides whether 1.200 is twelve hundred. */
  readonly locale?: string;
  /** Milliseconds, a `Date` or a clock. Defaults to the present. */
  readonly now?: number | Date | Clock | null;
}

export type TextVerdict = 'supported' | 'unsupported' | 'contradicted';

/** A `quoted` span is the user's own, such as a budget. It shows, and was not checked. */
export type SpanVerdict = TextVerdict | 'quoted';

/** A `figure` is an amount, a measure, a count, a date, a time or an identifier. */
export type SpanKind = 'figure' | 'ranking' | 'stock' | 'delivery' | 'status';

/** `text.slice(start, end)` states a fact. */
export interface CheckedSpan {
  readonly start: number;
  readonly end: number;
  readonly kind: SpanKind;
  readonly verdict: SpanVerdict;
  /** The name of the subject that it is about, where that can be told. */
  readonly subject?: string;
  /** The label of the fact that supports or contradicts it. */
  readonly fact?: string;
}

/** `text.slice(start, end)` is the sentence with the space and blank lines after it. */
export interface CheckedSentence {
  readonly start: number;
  readonly end: number;
  readonly verdict: TextVerdict;
}

/** The piece of evidence that supports a span, corrects it, or fills a reference. */
export interface Backing {
  /** The entry of the evidence that has it: the very object that was given. */
  readonly entry: TextEvidence;
  /** Where that entry is a subject, the very fact. */
  readonly given?: TextFact;
  readonly subject?: string;
  readonly subjectId?: string;
  /** The field in words, such as "Price" or "Tracking number". It is empty for a passage of text. */
  readonly label: string;
  readonly key?: string;
  /** The value in the checker's locale, such as "$59.00", "780 g" or "processing". */
  readonly value: string;
  /** Where the value is of one of the kit's types, what an element can word it from. */
  readonly cell?: { readonly field: Field; readonly value?: CellValue };
  readonly delivery?: TextDelivery & { readonly place?: string };
  /** For a ranking: which end it is, and the names of all who share it. `subject` is the first of them. */
  readonly ranking?: { readonly end: 'lowest' | 'highest'; readonly names: readonly string[] };
  /** In milliseconds, where the result is dated. */
  readonly checkedAt?: number;
}

/** A span with all that a page needs to show it. */
export interface Span extends Omit<CheckedSpan, 'kind'> {
  /** A `reference` is `{{…}}`, to be filled from its backing. A `sentence` is one that `strict` withholds. */
  readonly kind: SpanKind | 'reference' | 'sentence';
  /** What supports it, or what is true in its place. A figure that was worked out has `terms` instead. */
  readonly backing?: Backing;
  /** The figures that it was worked out from. */
  readonly terms?: readonly Backing[];
}

/** A stretch of the text that does not show: a clause or a table cell with a refused span, or several in a row. */
export interface Mark {
  readonly start: number;
  readonly end: number;
  /** That of its first refused span. */
  readonly kind: Span['kind'];
  readonly verdict: 'unsupported' | 'contradicted';
  /** Whether it stands for words of a sentence, or for a value after a label or in a cell. */
  readonly place: 'clause' | 'value';
}

export interface CheckedText {
  /** All that were found in `text.slice(0, length)`, in order. They do not overlap. */
  readonly spans: readonly Span[];
  /** In order. A span inside a mark does not show. */
  readonly marks: readonly Mark[];
  /** How much of the text can show so far. */
  readonly length: number;
  /** The code that the rest of the text waits for. */
  readonly wants?: OnUse;
  /** When a verdict may next change, in milliseconds, or `Infinity`. */
  readonly validUntil: number;
  /** For an earlier turn that rests on aged results: when the oldest was checked. */
  readonly asOf?: number;
}

export interface CheckerOptions {
  readonly locale?: string;
  /** Results that came after the text. They only take support away. */
  readonly later?: readonly TextEvidence[];
  /** The host's fields, by which results of the kit's own tools are read. */
  readonly fields?: readonly Field[];
  /** The shop's zone, for results that name none. */
  readonly timeZone?: string;
}
