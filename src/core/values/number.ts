import { isBlank, isData, quote } from '../data.js';
import type { Descriptor } from './descriptor.js';
import { formatMeasure } from './field-types.js';
import { looksGrouped, readNumber, readText, spelled } from './scalars.js';
import { convert, readableMeasure } from './units.js';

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

/** Whether the figure is fine, and only its unit is in the way. */
export function hasOtherUnit(raw: unknown): boolean {
  const measure = measureOf(raw);
  return readNumber(measure.value) !== undefined && !isAmbiguous(measure);
}

/** Numbers in any spelling and unit. */
export const measures: Pick<Descriptor<number>, 'read' | 'expected' | 'format'> = {
  read(raw, field) {
    const measure = measureOf(raw);
    const figure = readNumber(measure.value);
    if (figure === undefined || isBlank(measure.unit)) return figure;
    const unit = readText(measure.unit);
    return unit && field.unit && !isAmbiguous(measure) ? convert(figure, unit, field.unit) : undefined;
  },
  expected(raw, { unit }) {
    if (isAmbiguous(measureOf(raw))) return 'a figure that is not ambiguous: this dot may separate thousands';
    if (!hasOtherUnit(raw)) return 'a number such as 1234.5';
    return unit ? `a unit that converts to ${quote(unit)}` : 'a bare number, as the field has no unit';
  },
  format(value, field, { locale }) {
    // A field with `digits` has said how it wants its figures.
    const [figure, unit] = field.unit && field.digits === undefined ? readableMeasure(value, field.unit) : [value];
    return formatMeasure(figure, field, locale, unit);
  },
};
