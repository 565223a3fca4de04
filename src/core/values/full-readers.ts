import { identity, isBlank, isData, quote } from '../data.js';
import { descriptors, formatMeasure, money, number, stock, text } from './field-types.js';
import type { Descriptor } from './field.js';
import { expectedMoney, readMoney } from './money.js';
import { type Money, pricesToRank } from './price.js';
import { looksGrouped, readNumber, readText, spelled } from './scalars.js';
import { expectedStock, isSoldOut, isWithheld, readStockOrNone, type Stock, stockNotes, stockWords } from './stock.js';
import { convert, readableMeasure } from './units.js';

/** The known items of a list, or `null` if it has none. Feeds made from XML send a list of one as the bare item. */
export function readItems(raw: unknown, isUnknown: (item: unknown) => boolean): string[] | null | undefined {
  const texts = [raw].flat().flatMap((item) => (isUnknown(item) ? [] : readText(item)));
  if (!texts.length) return null;
  return texts.every((item) => item !== undefined) ? texts : undefined;
}

/** A figure and its unit, both still as they were sent. */
type Measure = { readonly value?: unknown; readonly unit?: unknown };

/** After a lone 0, as in `"0,5 kg"`, a comma can only be the decimal mark. */
const splitMeasure = spelled(/^([+-]?(?:0,\d+|[\d.]+))([^\d.,].*)$/, ([, value, unit]): Measure => ({
  value: value!.replace(',', '.'),
  unit,
}));

const measureOf = (raw: unknown): Measure => (isData(raw) ? raw : (splitMeasure(raw) ?? { value: raw }));

/** Small units come in thousands far more often than in thousandths, so `"1.200 g"` may well be 1,200 g. */
const isAmbiguous = ({ value, unit }: Measure): boolean =>
  looksGrouped(value) && /^(m?g|ml|mm|mah|w)$/i.test(readText(unit) ?? '');

/** Numbers in any spelling and unit. */
const measures: Pick<Descriptor<number>, 'read' | 'expected' | 'format'> = {
  read(raw, field) {
    const measure = measureOf(raw);
    const figure = readNumber(measure.value);
    if (figure === undefined || isBlank(measure.unit)) return figure;
    const unit = readText(measure.unit);
    return unit && field.unit && !isAmbiguous(measure) ? convert(figure, unit, field.unit) : undefined;
  },
  expected(raw, { unit }) {
    const measure = measureOf(raw);
    if (isAmbiguous(measure)) return 'a figure that is not ambiguous: this dot may separate thousands';
    if (readNumber(measure.value) === undefined) return 'a number such as 1234.5';
    return unit ? `a unit that converts to ${quote(unit)}` : 'a bare number, as the field has no unit';
  },
  format(value, field, { locale }) {
    // A field with `digits` has said how it wants its figures.
    const [figure, unit] = field.unit && field.digits === undefined ? readableMeasure(value, field.unit) : [value];
    return formatMeasure(figure, field, locale, unit);
  },
};

const roughLevel = ({ low, atLeast, unlimited }: Stock): string => identity([!!low, atLeast, !!unlimited]);

const fullStock: Partial<Descriptor<Stock>> = {
  read: (raw, _, isUnknown) => readStockOrNone(raw, isUnknown),
  expected: expectedStock,
  same(a, b) {
    const isSame = isWithheld(a) === isWithheld(b) && stock.same!(a, b);
    // With no count, "Few left" and "In stock" may or may not be the same.
    const isUncounted = a.quantity === undefined && !isSoldOut(a);
    return isSame && isUncounted ? roughLevel(a) === roughLevel(b) || undefined : isSame;
  },
  aside: ({ low, minOrder = 1, availableFrom }) => [!!low, minOrder, availableFrom],
  format: (value, _, wording) => stockWords(value, wording),
  part(value, field) {
    if (value.purchasable === false && !isSoldOut(value)) return 'stock tone-neutral';
    return value.low && value.availability === 'in_stock' ? 'stock tone-warning' : stock.part!(value, field);
  },
  notes: (value, _, wording) => stockNotes(value, wording),
};

/** Has the usual types read every spelling, unit and extra, and say what they expected of a value that they refuse. */
export function addFullReaders(): void {
  descriptors.text = {
    ...text,
    read(raw, _, isUnknown) {
      const items = readItems(raw, isUnknown);
      return items && items.join(', ');
    },
    expected: () => 'a string, a number or a list of them',
  };
  descriptors.number = { ...number, ...measures };
  descriptors.stock = { ...stock, ...fullStock };
  descriptors.money = {
    ...money,
    read: (raw, { currency }) => readMoney(raw, currency),
    expected: (raw, { currency }) => expectedMoney(raw, currency),
    toRank: pricesToRank,
    ranking: (_, prices: readonly Money[], isLower) => isLower && pricesToRank(prices) !== prices && 'unit-price',
  };
}
