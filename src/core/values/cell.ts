import type { Reason, State } from '../states.js';
import type { CellValue } from './field-types.js';

export type { CellValue };

/** One value and how far it can be trusted. Only `known` and `zero` have a `value`. */
export interface Cell {
  readonly state: State;
  readonly reason?: Reason;
  /** On a denial that was the user's own choice. */
  readonly declined?: true;
  readonly value?: CellValue;
}

export const IDLE: Cell = { state: 'idle' };
export const MISSING: Cell = { state: 'unknown', reason: 'missing' };
export const INVALID: Cell = { state: 'unknown', reason: 'invalid-result' };
export const NOT_APPLICABLE: Cell = { state: 'not-applicable' };
export const STALE: Cell = { state: 'unknown', reason: 'stale' };

/** The cell of a call that has given no value. */
export const cellOfCall = ({ state, reason, declined }: Omit<Cell, 'value'>): Cell =>
  reason ? { state, reason, ...(declined && { declined }) } : { state: 'loading' };
