import { type Data, freeze } from '../../core/data.js';
import { type Cell, NOT_APPLICABLE } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import { doesNotApply, rawValue, readCell, readValue } from '../../core/values/read-cell.js';
import type { RecordRow } from './types.js';

export type CellSource = (field: Field) => Cell;

/** How many cells of a list are read when it arrives. The rows after those are read when someone looks at them. */
const CELLS_READ_AT_ONCE = 50_000;

const sources = new WeakMap<RecordRow, CellSource>();

export const isDeferred = (index: number, fields: readonly Field[]): boolean =>
  index * fields.length >= CELLS_READ_AT_ONCE;

/**
 * Takes a row's values for reading later, by when the tool may have changed its own objects. Text and figures are kept
 * as they are, and what could change is read now.
 */
export function holdValues(row: Data, fields: readonly Field[]): CellSource {
  const flat = { ...row };
  // Most rows hold only text and figures, and copying one whole is several times quicker than visiting its fields.
  if (!Object.values(flat).some((value) => value && typeof value === 'object'))
    return (field) => readCell(flat, field, () => {});

  const read = (raw: unknown, field: Field): Cell => readValue(raw, field, () => {});
  const exceptions = { notApplicable: row.notApplicable };
  const held = fields.map((field) => {
    if (doesNotApply(exceptions, field.key)) return NOT_APPLICABLE;
    const raw = rawValue(row, field);
    return typeof raw === 'object' ? read(raw, field) : raw;
  });
  return (field) => {
    const item = held[fields.indexOf(field)];
    return typeof item === 'object' ? (item as Cell) : read(item, field);
  };
}

const cellsOf = (fields: readonly Field[], source: CellSource): RecordRow['cells'] =>
  freeze(Object.fromEntries(fields.map((field) => [field.key, source(field)])));

/** The row at `index` of a list. A deferred one looks and serialises like any other. */
export function makeRow(id: string, index: number, fields: readonly Field[], source: CellSource): RecordRow {
  if (!isDeferred(index, fields)) return Object.freeze({ id, cells: cellsOf(fields, source) });
  let cells: RecordRow['cells'] | undefined;
  const row = Object.freeze({
    id,
    get cells() {
      return (cells ??= cellsOf(fields, source));
    },
  });
  sources.set(row, source);
  return row;
}

/** One cell, without reading the rest of a deferred row. */
export const cellOf = (row: RecordRow, field: Field): Cell => sources.get(row)?.(field) ?? row.cells[field.key]!;
