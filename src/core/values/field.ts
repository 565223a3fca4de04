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
