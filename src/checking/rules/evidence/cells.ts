import { identity } from '../../../core/data.js';
import type { Cell } from '../../../core/values/cell.js';
import { descriptorOf } from '../../../core/values/field-types.js';
import { DEFAULT_LABELS, type Field, hasDefaultLabel } from '../../../core/values/fields.js';
import { withUnit } from '../../../core/values/intl.js';
import type { Rating } from '../../../core/values/rating.js';
import type { TextFact } from '../types.js';

/** The facts that a text may state of one cell. They rank exactly as the cell does. */
export function factsOfCell(field: Field, { state, value }: Cell): TextFact[] {
  // What does not apply is not unknown.
  if (state === 'not-applicable' || field.type === 'datetime') return [];
  const { key, type, unit, better, attribute, options } = field;
  const defaults = hasDefaultLabel(field) ? DEFAULT_LABELS[key]! : [];
  const label = field.label ?? defaults[0] ?? key;
  const named = {
    label,
    aliases: [key, ...defaults],
    key,
    type,
    source: 'comparison',
    cell: { field, value },
  } as const;
  if (value === undefined) return [{ ...named, value: null, unit }];

  const descriptor = descriptorOf(field);
  const rank = attribute ? undefined : descriptor.rank?.(value, field);
  // With its own value for a basis, what has no rank compares only with its equals.
  const fact = { ...named, rank, better, basis: rank === undefined ? identity(value) : descriptor.basis?.(value) };
  if (type === 'list') return [{ ...fact, value: (value as string[]).map((item) => withUnit(item, unit)).join(', ') }];
  if (type === 'choice')
    return [{ ...fact, value: options?.find((option) => option.value === value)?.label ?? `${value}` }];
  if (type !== 'rating')
    return [{ ...fact, value: value as TextFact['value'], unit: type === 'money' ? undefined : unit }];

  const { value: score, max, count } = value as Rating;
  const rating = { ...fact, aliases: ['rating', `out of ${max}`], value: score };
  const reviews = { label: 'Reviews', value: count!, basis: `${count}`, source: named.source };
  return count ? [rating, reviews] : [rating];
}
