import type { Data } from '../data.js';

export type FieldType =
  'text' | 'number' | 'money' | 'stock' | 'boolean' | 'date' | 'datetime' | 'rating' | 'list' | 'choice';

export type Choice = string | number | boolean;

/** One of the values that a `choice` field may have. */
export interface ChoiceOption {
  readonly value: Choice;
  readonly label: string;
  /** One word that colours its badge: `success`, `warning`, `danger`, `info` or `neutral`. */
  readonly tone?: string;
}

/** How to find, read and show one value. */
export interface Field {
  readonly key: string;
  /** The default fields have none, and are labelled in the page's language. */
  readonly label?: string;
  readonly type: FieldType;
  /** Defaults to `get_product_specs`, or `get_stock` for stock. */
  readonly tool?: string;
  /** Dotted, or a list of keys. Defaults to `key`, or to the whole result for stock. */
  readonly path?: string | readonly string[];
  /** A number that comes with another unit is converted to this one. */
  readonly unit?: string;
  /** Lets a money field be a bare figure in major units. */
  readonly currency?: string;
  /** Fraction digits to show. */
  readonly digits?: number;
  /** `false` leaves out the thousands separator, as in a year. */
  readonly grouping?: boolean;
  /** The values of a `choice`, the lowest first. */
  readonly options?: readonly ChoiceOption[];
  /** A lower value is invalid. In major units for money. */
  readonly min?: number;
  /** Values that mean "we do not know", such as `-1` or `"N/A"`. */
  readonly unknownValues?: readonly unknown[];
  readonly better?: 'lower' | 'higher';
  readonly group?: string;
  /** In a record list, its header sorts the list. */
  readonly sortable?: boolean;
  /** Milliseconds. Defaults to five minutes for stock, an hour for money, and no limit otherwise. */
  readonly maxAge?: number;
  /** Set by the kit on a field that `*` found among the products' attributes. Such a field is never ranked. */
  readonly attribute?: true;
}

/** The part of an element's wording that a value needs. */
export interface ValueWording {
  readonly locale: string;
  t(key: string, values?: Readonly<Record<string, string | number>>): string;
}

/** What is said beside a value, such as "Was $39.00" or "3 available". */
export interface ValueNote {
  readonly kind: 'was' | 'tax' | 'unit-price' | 'count' | 'order' | 'date';
  readonly text: string;
  /** The part of `text` that is an earlier price. */
  readonly figure?: string;
}

/** The words on the badge of a best value, as the end of their key. */
export type Ranking =
  | 'lowest'
  | 'highest'
  | 'price'
  | 'unit-price'
  | 'lightest'
  | 'largest'
  | 'rating'
  | 'rating-few'
  | 'earliest'
  | 'latest'
  | 'pick';

/** Everything that the kit knows about one type of field. `raw` is a value as a tool sent it. */
export interface Descriptor<Value> {
  /** The settings that a field of this type has unless the host gives its own. */
  readonly defaults?: Pick<Field, 'tool' | 'maxAge'>;
  /** With no `path`, the value is the whole result and not the one under the field's key. */
  readonly isWholeResult?: boolean;
  /** The key that carries the value where it comes as an object. If that is blank, the value is missing. */
  readonly carrier?: string;
  /** Reads the settings that only this type has from a host's field. Throws a `ToolError` that names the cause. */
  settings?(given: Data, key: string): Partial<Field>;

  /** The clean form, `null` where `raw` says "not known" in this type's own way, or `undefined` where it is unreadable. */
  read(raw: unknown, field: Field, isUnknown: (part: unknown) => boolean): Value | null | undefined;
  /** What `read` wanted in place of `raw`, to follow the word "expected". */
  expected?(raw: unknown, field: Field): string;
  /** Whether the value says that there is none. */
  isZero?(value: Value): boolean;
  /** The figure that a field's `min` is held against. */
  figure?(value: Value): number;

  /** What is ranked in place of these values, as unit prices are. Where there is nothing, it is `values` itself. */
  toRank?(values: readonly Value[]): readonly Value[];
  /** The size by which values are ranked, or `undefined` for a value that has none. */
  rank?(value: Value, field: Field): number | undefined;
  /** What is said of the best of `values`, where this type has words of its own for that. */
  ranking?(best: Value, values: readonly Value[], isLower: boolean): Ranking | false;
  /** Values are ranked only against others with the same basis, such as one currency. */
  basis?(value: Value): string;
  /** Whether two values are equal, or `undefined` where that cannot be told. The default is `===`. */
  same?(a: Value, b: Value): boolean | undefined;
  /** What a reader also sees, and would miss if equal values were hidden, such as a was-price. */
  aside?(value: Value): unknown;

  /** The value in the page's language. */
  format(value: Value, field: Field, wording: ValueWording): string;
  /** Its part names, where it is more than words. A colour or a picture only ever repeats what the words say. */
  part?(value: Value, field: Field): string;
  notes?(value: Value, field: Field, wording: ValueWording): ValueNote[];
}
