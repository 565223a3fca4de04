import type { Cell } from '../../../core/values/cell.js';
import { type CellValue, descriptorOf } from '../../../core/values/field-types.js';
import { DEFAULT_LABELS, type Field, hasDefaultLabel } from '../../../core/values/fields.js';
import { formatter, withUnit } from '../../../core/values/intl.js';
import type { Rating } from '../../../core/values/rating.js';
import { dayAt } from '../../../delivery/rules/calendar.js';
import type { DeliveryOutcome } from '../../../delivery/rules/types.js';
import type { TextDelivery, TextFact } from '../types.js';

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

interface Setting {
  readonly today?: string;
  readonly timeZone?: string;
  readonly covered?: boolean;
}

/** A delivery's verdict as a fact's value. */
export function deliveryValue(outcome: DeliveryOutcome, { today = '', timeZone, covered }: Setting): TextDelivery {
  const { verdict, reason, earliestDate, latestDate, cutoffAt } = outcome;
  const lacksStock = verdict === 'unavailable' && reason !== 'later-date' && reason !== 'not-covered';
  const instant = Date.parse(cutoffAt ?? '');
  // On another day, a time alone would mislead.
  const isToday = instant && timeZone && dayAt(instant, timeZone) === today;
  return {
    today,
    earliestDate,
    latestDate,
    covered: reason !== 'not-covered' && covered,
    available: lacksStock ? false : undefined,
    cutoff: isToday
      ? formatter(Intl.DateTimeFormat, 'en-GB', { timeZone, timeStyle: 'short' }).format(instant)
      : undefined,
  };
}
