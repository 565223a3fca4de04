import { type Data, dig, fold, isBlank, isData, quote, toId } from '../data.js';
import { MAX_FIELDS } from '../limits.js';
import { readList, refuse } from '../query/input.js';
import { readCurrency } from './money.js';
import { readInteger, readNumber, readText } from './scalars.js';
import type { Reader } from './reader.js';

const TYPES = ['text', 'number', 'boolean', 'money', 'date', 'datetime', 'stock'] as const;

export type FieldType = (typeof TYPES)[number];

/** How to find, read and show one value. */
export interface Field {
  readonly key: string;
  /** The default fields have none, and are labelled in the page's language. */
  readonly label?: string;
  readonly type: FieldType;
  /** Defaults to `get_product_specs`, or `get_stock` for stock. */
  readonly tool?: string;
  /** Dotted. Defaults to `key`, or to the whole result for stock. */
  readonly path?: string;
  readonly unit?: string;
  /** Lets a money field be a bare figure in major units. */
  readonly currency?: string;
  /** Fraction digits to show. */
  readonly digits?: number;
  /** A lower value is invalid. In major units for money. */
  readonly min?: number;
  /** Values that mean "we do not know", such as `-1` or `"N/A"`. */
  readonly unknownValues?: readonly unknown[];
  readonly better?: 'lower' | 'higher';
  readonly group?: string;
  /** Milliseconds. Defaults to five minutes for stock, an hour for money, and no limit otherwise. */
  readonly maxAge?: number;
}

/** A default field's key, a default field with some settings changed, or a field of the host's own. */
export type FieldInput = string | (Partial<Field> & { readonly key: string });

export const SPECS_TOOL = 'get_product_specs';
export const STOCK_TOOL = 'get_stock';
const STOCK_MAX_AGE = 300_000;
const MONEY_MAX_AGE = 3_600_000;

export const DEFAULT_FIELDS: Readonly<Record<string, Omit<Field, 'key'>>> = {
  price: { type: 'money', min: 0, better: 'lower' },
  weightGrams: { type: 'number', unit: 'g', min: 0, better: 'lower' },
  capacityLiters: { type: 'number', unit: 'L', min: 0, better: 'higher' },
  stock: { type: 'stock' },
};

const oneOf =
  <T extends string>(...words: readonly T[]): Reader<T> =>
  (value) =>
    words.find((word) => word === fold(readText(value)));

const within =
  (read: Reader<number>, max: number): Reader<number> =>
  (value) => {
    const number = read(value) ?? -1;
    return number >= 0 && number <= max ? number : undefined;
  };

function readField(input: unknown): Field {
  const own: Data = isData(input) ? input : { key: readText(input) };
  const key = toId(own.key) ?? refuse(`fields: ${quote(input)} has no key`);
  const preset = own.type == null ? (dig(DEFAULT_FIELDS, key) as Data | undefined) : undefined;
  const option = <T>(name: string, read: Reader<T>): T | undefined => {
    const value = isBlank(own[name]) ? preset?.[name] : own[name];
    return value === undefined
      ? value
      : (read(value) ?? refuse(`fields: ${quote(key)} has an unknown ${name}, ${quote(value)}`));
  };
  const type = option('type', oneOf(...TYPES)) ?? refuse(`fields: ${quote(key)} needs a type: ${TYPES.join(', ')}`);
  const defaultAge = type === 'stock' ? STOCK_MAX_AGE : type === 'money' ? MONEY_MAX_AGE : undefined;
  return {
    key,
    type,
    label: option('label', readText),
    tool: option('tool', readText) ?? (type === 'stock' ? STOCK_TOOL : SPECS_TOOL),
    path: option('path', readText),
    unit: option('unit', readText),
    currency: option('currency', readCurrency),
    digits: option('digits', within(readInteger, 20)),
    min: option('min', readNumber),
    unknownValues: option('unknownValues', (values) =>
      [values].flat().map((value) => (typeof value === 'boolean' ? value : (readText(value) ?? ''))),
    ),
    better: option('better', oneOf('lower', 'higher')),
    group: option('group', readText),
    maxAge: own.maxAge === Infinity ? undefined : (option('maxAge', within(readNumber, Infinity)) ?? defaultAge),
  };
}

/** Reads a list of fields or its attribute form, and fills in the defaults. Throws a `ToolError` that names the cause. */
export function readFields(input: unknown): Field[] {
  const fields = readList('fields', input, MAX_FIELDS).map(readField);
  const keys = new Set<string>();
  for (const { key } of fields) {
    if (keys.has(key)) refuse(`fields: ${quote(key)} is given twice`);
    keys.add(key);
  }
  return fields;
}
