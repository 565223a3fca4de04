import type { Cell } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import { formatValue, valueNotes } from '../../locales/format.js';
import type { Wording } from '../../locales/wording.js';

/** A cell in words: its value or state, and below that its count or reason. Never blank. */
export const cellWords = (
  { state, reason, declined, value }: Cell,
  field: Field,
  wording: Wording,
): [main: string, note?: string] =>
  value === undefined
    ? [wording.t(`state.${state}`), reason && wording.t(`reason.${declined ? 'declined' : reason}`)]
    : [
        formatValue(value, field, wording),
        valueNotes(value, field, wording)
          .map(({ text }) => text)
          .join(' · ') || undefined,
      ];

/** The part names of a cell, such as `cell known field-Screen-size`. */
export const cellPart = ({ state }: Cell, { key }: Field): string => `cell ${state} field-${key.replace(/\s/g, '-')}`;
