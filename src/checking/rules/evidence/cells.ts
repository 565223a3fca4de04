import type { Cell } from '../../../core/values/cell.js';
import { type CellValue, descriptorOf } from '../../../core/values/field-types.js';
import { DEFAULT_LABELS, type Field, hasDefaultLabel } from '../../../core/values/fields.js';
import { withUnit } from '../../../core/values/intl.js';
import type { Rating } from '../../../core/values/rating.js';
import type { TextFact } from '../types.js';

/** A cell's value as a fact has it. */
function plainValue({ type, unit, options }: Field, value: CellValue): TextFact['value'] {
  if (type === 'list') return (value as string[]).map((item) => withUnit(item, unit)).join(', ');
  if (type === 'choice') return options?.find((option) => option.value === value)?.label ?? `${value}`;
  return type === 'rating' ? (value as Rating).value : (value as TextFact['value']);
}

/** The facts that a text may state of one cell. They rank exactly as the cell does. */
export function factsOfCell(field: Field, { state, value }: Cell): TextFact[] {
  const { key, type, better, attribute } = field;
  // What does not apply is not unknown.
  if (state === 'not-applicable' || type === 'datetime') return [];
  const [isKnown, descriptor] = [value !== undefined, descriptorOf(field)];
  const defaults = hasDefaultLabel(field) ? DEFAULT_LABELS[key]! : [];
  const { max, count } = (type === 'rating' && isKnown ? value : {}) as Partial<Rating>;
  const rank = isKnown && !attribute ? descriptor.rank?.(value!, field) : undefined;
  const fact: TextFact = {
    label: field.label ?? defaults[0] ?? key,
    aliases: type === 'rating' && isKnown ? ['rating', `out of ${max}`] : [key, ...defaults],
    value: isKnown ? plainValue(field, value!) : null,
    unit: isKnown && /money|list|choice|rating/.test(type) ? undefined : field.unit,
    basis: rank === undefined ? undefined : descriptor.basis?.(value!),
    source: 'comparison',
    cell: { field, value },
    key,
    type,
    rank,
    better,
  };
  return count ? [fact, { label: 'Reviews', value: count, source: 'comparison' }] : [fact];
}
