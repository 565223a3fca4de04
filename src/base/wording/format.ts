import type { ValueNote } from '../../core/values/descriptor.js';
import { type CellValue, descriptorOf } from '../../core/values/field-types.js';
import { type Field, hasDefaultLabel } from '../../core/values/fields.js';
import { formatter } from '../../core/values/intl.js';
import type { CommonKey } from '../texts/common.js';
import type { Wording } from './wording.js';

export { counting, formatDate, formatInstant, formatNumber } from '../../core/values/intl.js';
export { formatMoney } from '../../core/values/money.js';

/** How long ago an instant was, such as "3 minutes ago". */
export function formatAge(instant: string, now: number, { locale, t }: Wording): string {
  const minutes = Math.floor((now - Date.parse(instant)) / 60_000);
  if (minutes === 0 || minutes === -1) return t('justNow');
  const [unit, size] =
    minutes < 120 ? (['minute', 1] as const) : minutes < 2880 ? (['hour', 60] as const) : (['day', 1440] as const);
  return formatter(Intl.RelativeTimeFormat, locale).format(-Math.floor(minutes / size), unit);
}

export const fieldLabel = (field: Field, { t }: Wording): string =>
  field.label ?? (hasDefaultLabel(field) ? t(`field.${field.key}` as CommonKey) : field.key);

/** A clean value in words. `valueNotes` gives what goes beside it. */
export const formatValue = (value: CellValue, field: Field, wording: Wording): string =>
  descriptorOf(field).format(value, field, wording);

export const valueNotes = (value: CellValue, field: Field, wording: Wording): ValueNote[] =>
  descriptorOf(field).notes?.(value, field, wording) ?? [];
