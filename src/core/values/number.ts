import { isBlank, isData, quote } from '../data.js';
import type { Descriptor } from './descriptor.js';
import type { Field } from './field.js';
import { formatter, withDigits, withUnit } from './intl.js';
import { spelled } from './reader.js';
import { looksGrouped, readNumber, readText } from './scalars.js';
import { convert, fittingMeasure, isKnownUnit } from './units.js';

/** A figure and its unit, both still as they were sent. */
interface Measure {
  readonly value?: unknown;
  readonly unit?: unknown;
}

/** After a lone 0, as in `"0,5 kg"`, a comma can only be the decimal mark. */
const splitMeasure = spelled(/^([+-]?(?:0,\d+|[\d.]+))([^\d.,].*)$/, ([, value, unit]): Measure => ({
  value: value!.replace(',', '.'),
  unit,
}));

const measureOf = (raw: unknown): Measure => (isData(raw) ? raw : (splitMeasure(raw) ?? { value: raw }));

/** Small units come in thousands far more often than in thousandths, so `"1.200 g"` may well be 1,200 g. */
const isAmbiguous = ({ value, unit }: Measure): boolean =>
  looksGrouped(value) && /^(m?g|ml|mm|mah|w)$/i.test(readText(unit) ?? '');

function readMeasure(raw: unknown, field: Field): number | undefined {
  const measure = measureOf(raw);
  const figure = readNumber(measure.value);
  if (figure === undefined || isBlank(measure.unit)) return figure;
  const unit = readText(measure.unit);
  return unit && field.unit && !isAmbiguous(measure) ? convert(figure, unit, field.unit) : undefined;
}

/** Whether the figure is fine, and only its unit is in the way. */
export function hasOtherUnit(raw: unknown): boolean {
  const measure = measureOf(raw);
  return readNumber(measure.value) !== undefined && !isAmbiguous(measure);
}

/** A converted measure has a long tail: 1 lb is 453.59237 g, and shows as 453.6 g. */
function shorten(figure: number): number {
  if (Number(figure.toFixed(3)) === figure) return figure;
  return Math.abs(figure) >= 1000 ? Math.round(figure) : Number(figure.toPrecision(4));
}

function formatMeasure(value: number, { unit, digits, grouping }: Field, locale: string): string {
  const style = { ...withDigits(digits), ...(grouping === false && { useGrouping: false }) };
  // A field with `digits` has said how it wants its figures.
  const isFree = digits === undefined && !!unit && isKnownUnit(unit);
  const figure = isFree ? shorten(value) : value;
  const fitting = isFree && fittingMeasure(figure, unit!);
  return fitting
    ? formatter(Intl.NumberFormat, locale, { ...style, style: 'unit', unit: fitting.unit }).format(fitting.figure)
    : withUnit(formatter(Intl.NumberFormat, locale, style).format(figure), unit);
}

export const numberType: Descriptor<number> = {
  carrier: 'value',
  read: readMeasure,
  expected(raw, { unit }) {
    if (isAmbiguous(measureOf(raw))) return 'a figure that is not ambiguous: this dot may separate thousands';
    if (!hasOtherUnit(raw)) return 'a number such as 1234.5';
    return unit ? `a unit that converts to ${quote(unit)}` : 'a bare number, as the field has no unit';
  },
  figure: Number,
  rank: Number,
  format: (value, field, { locale }) => formatMeasure(value, field, locale),
};
