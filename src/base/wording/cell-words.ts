import type { Cell } from '../../core/values/cell.js';
import type { Field, ValueNote, ValueWording } from '../../core/values/field.js';
import { formatValue, valueNotes } from './format.js';
import type { Wording } from './wording.js';

export type CellWords = [main: string, note?: string];

/** What is said in place of a value: its state, and the reason. */
export const stateWords = ({ state, reason, declined }: Omit<Cell, 'value'>, { t }: ValueWording): CellWords => [
  t(`state.${state}`),
  reason && t(`reason.${declined ? 'declined' : reason}`),
];

export const joinNotes = (notes: readonly ValueNote[]): string | undefined =>
  notes.map(({ text }) => text).join(' · ') || undefined;

/** A cell in words: its value or state, and below that its count or reason. Never blank. */
export const cellWords = (cell: Cell, field: Field, wording: Wording): CellWords =>
  cell.value === undefined
    ? stateWords(cell, wording)
    : [formatValue(cell.value, field, wording), joinNotes(valueNotes(cell.value, field, wording))];

/** The part names of a cell, such as `cell known field-Screen-size`. */
export const cellPart = ({ state }: Cell, { key }: Field): string => `cell ${state} field-${key.replace(/\s/g, '-')}`;
