import type { Cell } from '../core/values/cell.js';
import type { Field } from '../core/values/field.js';
import { type CellWords, joinNotes, stateWords } from './state-words.js';
import { formatValue, valueNotes } from './wording/format.js';
import type { Wording } from './wording/wording.js';

/** A cell in words: its value or state, and below that its count or reason. Never blank. */
export const cellWords = (cell: Cell, field: Field, wording: Wording): CellWords =>
  cell.value === undefined
    ? stateWords(cell, wording)
    : [formatValue(cell.value, field, wording), joinNotes(valueNotes(cell.value, field, wording))];

/** The part names of a cell, such as `cell known field-Screen-size`. */
export const cellPart = ({ state }: Cell, { key }: Field): string => `cell ${state} field-${key.replace(/\s/g, '-')}`;
