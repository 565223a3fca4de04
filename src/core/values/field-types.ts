/**
 * The four usual types of field. Here they read only values that come in their plainest form, which is all that most
 * tools send. `full-readers.ts` takes over for the rest, and `rare-types.ts` adds the other types.
 */
import { isolate } from '../bidi.js';
import { asText, type Data, isData } from '../data.js';
import { minorDigits } from './currencies.js';
import type { Descriptor, Field, FieldType } from './field.js';
import { counting, formatter, withDigits, withUnit } from './intl.js';
import { type Money, priceBasis, priceNotes, priceWords, toMajorUnits } from './price.js';
import type { Rating } from './rating.js';
import { readInteger, readNumber, readText } from './scalars.js';
import type { Stock } from './stock.js';
import { HOUR_MS } from './time.js';
import { STOCK_TOOL } from './tool-names.js';

export type { FieldType };

/** The clean form of a value of any type. */
export type CellValue = string | number | boolean | Money | Stock | Rating | readonly string[];

export const RARE_TYPE_NAMES = ['boolean', 'date', 'datetime', 'rating', 'list', 'choice'] as const;

export const FIELD_TYPES: readonly FieldType[] = ['text', 'number', 'money', 'stock', ...RARE_TYPE_NAMES];

export const text: Descriptor<string> = {
  read: readText,
  format: (value, { unit }) => withUnit(unit ? isolate(value) : value, unit),
};

/** A figure as its field wants it, with the field's unit or else with `otherUnit`, which is a name that `Intl` has. */
export function formatMeasure(figure: number, field: Field, locale: string, otherUnit?: string): string {
  const words = formatter(Intl.NumberFormat, locale, {
    ...withDigits(field.digits),
    ...(field.grouping === false && { useGrouping: false }),
    ...(otherUnit && { style: 'unit', unit: otherUnit }),
  }).format(figure);
  return otherUnit ? words : withUnit(words, field.unit);
}

export const number: Descriptor<number> = {
  carrier: 'value',
  read(raw, { unit }) {
    const figure = readNumber(raw);
    // Any other measure may be shown rounded, or in another unit.
    const isPlain = !unit || !figure || (figure >= 0.1 && figure < 10_000 && Number(figure.toFixed(3)) === figure);
    return isPlain ? figure : undefined;
  },
  figure: Number,
  rank: Number,
  format: (figure, field, { locale }) => formatMeasure(figure, field, locale),
};

const isAbove = (amount: unknown, limit: number): amount is number =>
  Number.isSafeInteger(amount) && (amount as number) > limit;

export const money: Descriptor<Money> = {
  defaults: { maxAge: HOUR_MS },
  carrier: 'amount',
  read(raw) {
    const { amount, currency, was, ...extras }: Data = isData(raw) ? raw : {};
    const isPlain = isAbove(amount, 0) && (was == null || isAbove(was, amount)) && !Object.keys(extras).length;
    if (isPlain && minorDigits(asText(currency) ?? '') >= 0)
      return { amount, currency, ...(!!was && { was }) } as Money;
  },
  figure: toMajorUnits,
  rank: ({ from, amount }) => (from ? undefined : amount),
  basis: priceBasis,
  same: (a, b) => (a.from || b.from || priceBasis(a) !== priceBasis(b) ? undefined : a.amount === b.amount),
  aside: ({ was, unitPrice }) => [was, unitPrice],
  format: priceWords,
  part: () => 'price',
  notes: priceNotes,
};

/** Every other key of `Stock`. A result has keys of its own too, so these are told by name. */
const STOCK_EXTRAS =
  'low atLeast unlimited minOrder maxOrder orderStep purchasable buyOnPage ships backorders shared availableFrom'.split(
    ' ',
  );

const TONES = { in_stock: 'success', out_of_stock: 'danger', backorder: 'info', preorder: 'info' };

const countOf = ({ availability, quantity }: Stock): number | undefined =>
  availability === 'out_of_stock' ? 0 : quantity;

export const stock: Descriptor<Stock> = {
  defaults: { tool: STOCK_TOOL, maxAge: 300_000 },
  isWholeResult: true,
  read(raw, { unknownValues }) {
    if (!isData(raw) || unknownValues || STOCK_EXTRAS.some((key) => key in raw)) return;
    const quantity = readInteger(raw.quantity)!;
    const counted = quantity ? 'in_stock' : 'out_of_stock';
    const { availability = counted } = raw;
    if (quantity >= 0 && availability === counted) return { quantity, availability: counted };
    if (raw.quantity === undefined && Object.keys(TONES).includes(raw.availability as string))
      return { availability } as Stock;
  },
  isZero: (value) => value.availability === 'out_of_stock',
  rank: countOf,
  same(a, b) {
    // A backorder and a sell-out may both count 0.
    if (a.availability !== b.availability) return false;
    // "In stock" and "3 in stock" may or may not be the same.
    return (countOf(a) === undefined) === (countOf(b) === undefined) ? countOf(a) === countOf(b) : undefined;
  },
  format: ({ availability }, _, { t }) => t(`stock.${availability}`),
  part: ({ availability }) => `stock tone-${TONES[availability]}`,
  notes: ({ quantity }, _, { t, locale }) =>
    quantity ? [{ kind: 'count', text: t('stock.count', counting(quantity, locale)) }] : [],
};

export const descriptors: Partial<Record<FieldType, Descriptor<CellValue>>> = { text, number, money, stock };

export const descriptorOf = ({ type }: { readonly type: FieldType }): Descriptor<CellValue> => descriptors[type]!;
