import type { Cell } from '../core/values/cell.js';
import type { ValueNote, ValueWording } from '../core/values/descriptor.js';

export type CellWords = [main: string, note?: string];

/** What is said in place of a value: its state, and the reason. */
export const stateWords = ({ state, reason, declined }: Omit<Cell, 'value'>, { t }: ValueWording): CellWords => [
  t(`state.${state}`),
  reason && t(`reason.${declined ? 'declined' : reason}`),
];

export const joinNotes = (notes: readonly ValueNote[]): string | undefined =>
  notes.map(({ text }) => text).join(' · ') || undefined;
