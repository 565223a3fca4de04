import type { Cell } from '../core/values/cell.js';
import { descriptorOf } from '../core/values/field-types.js';
import type { Field } from '../core/values/fields.js';
import type { Wording } from './wording/wording.js';
import { type CellWords, wordsByType } from './words-by-type.js';

/** A cell in words: its value or state, and below that its count or reason. Never blank. */
export const cellWords = (cell: Cell, field: Field, wording: Wording): CellWords =>
  wordsByType(descriptorOf(field), cell, field, wording);

/** The part names of a cell, such as `cell known field-Screen-size`. */
export const cellPart = ({ state }: Cell, { key }: Field): string => `cell ${state} field-${key.replace(/\s/g, '-')}`;
