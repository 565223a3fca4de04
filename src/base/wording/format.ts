import { type CellValue, descriptorOf } from '../../core/values/field-types.js';
import type { ValueNote } from '../../core/values/field.js';
import { type Field, hasDefaultLabel } from '../../core/values/fields.js';
import type { CommonKey } from '../texts/common.js';
import type { Wording } from './wording.js';

export const fieldLabel = (field: Field, { t }: Wording): string =>
  field.label ?? (hasDefaultLabel(field) ? t(`field.${field.key}` as CommonKey) : field.key);

/** A clean value in words. `valueNotes` gives what goes beside it. */
export const formatValue = (value: CellValue, field: Field, wording: Wording): string =>
  descriptorOf(field).format(value, field, wording);

export const valueNotes = (value: CellValue, field: Field, wording: Wording): ValueNote[] =>
  descriptorOf(field).notes?.(value, field, wording) ?? [];
