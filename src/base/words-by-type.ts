import type { Cell } from '../core/values/cell.js';
import type { Descriptor } from '../core/values/descriptor.js';
import type { CellValue } from '../core/values/field-types.js';
import type { Field } from '../core/values/fields.js';
import type { Wording } from './wording/wording.js';

export type CellWords = [main: string, note?: string];

/** `cellWords` for an element that knows its type, and so need not load the others. */
export function wordsByType(type: Descriptor<CellValue>, cell: Cell, field: Field, wording: Wording): CellWords {
  const { state, reason, declined, value } = cell;
  if (value === undefined)
    return [wording.t(`state.${state}`), reason && wording.t(`reason.${declined ? 'declined' : reason}`)];
  const notes = type.notes?.(value, field, wording).map(({ text }) => text);
  return [type.format(value, field, wording), notes?.join(' · ') || undefined];
}
