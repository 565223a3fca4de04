import { isData } from '../../core/data.js';
import type { Field, FieldType } from '../../core/values/fields.js';
import { mayBeThousands, readCurrency } from '../../core/values/money.js';
import { hasOtherUnit } from '../../core/values/number.js';
import { readNumber } from '../../core/values/scalars.js';

export const DATE_HINT = 'Send a day that exists, year first and with no time, such as "2026-11-09".';
export const INSTANT_HINT = 'Send it with its offset, such as "2026-11-08T16:00:00+08:00", or as `date.toISOString()`.';
export const STOCK_HINT =
  'Send a whole `quantity` from 0, or an `availability` of in_stock, out_of_stock, backorder or preorder.';
const FIGURE_HINT = 'Send the figure with a dot for decimals, and no symbol or thousands separator.';

function moneyHint(raw: unknown, { currency }: Field): string {
  if (isData(raw)) {
    return readCurrency(raw.currency)
      ? 'Send `amount` in whole minor units, such as 2900 for 29.00, and `from` only as true or false.'
      : 'Send `currency` as an ISO 4217 code, such as "USD".';
  }
  if (readNumber(raw) === undefined || mayBeThousands(raw, currency)) return FIGURE_HINT;
  return currency
    ? `Round it to a whole minor unit of ${currency}.`
    : 'Give the field a `currency` to read a bare figure in major units, or send { amount, currency }.';
}

function numberHint(raw: unknown, { unit }: Field): string {
  if (!hasOtherUnit(raw)) return FIGURE_HINT;
  return unit ? `Send the figure in ${unit}.` : 'Give the field a `unit` to convert to.';
}

/** How a developer mends a value that cannot be read as each type. */
export const TYPE_HINTS: Record<FieldType, (raw: unknown, field: Field) => string> = {
  text: () => 'Send a string, or give the field another `type`.',
  number: numberHint,
  boolean: () => 'Send true or false.',
  money: moneyHint,
  date: () => DATE_HINT,
  datetime: () => INSTANT_HINT,
  stock: () => STOCK_HINT,
  rating: () => 'Send the figure with its scale, such as { value: 88, max: 100, count: 12 }.',
  list: () => 'Send an array of strings or numbers, such as ["Red", "Blue"].',
  choice: () => 'Send the `value` of one of the field’s `options`, or add this one to them.',
};

/** The keys beside a value that are left out where they are unreadable. */
export const EXTRAS: Partial<Record<FieldType, readonly string[]>> = {
  money: ['was', 'format'],
  stock: ['low', 'atLeast', 'unlimited', 'buyOnPage', 'availableFrom'],
  rating: ['count'],
};
