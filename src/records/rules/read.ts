import { type Data, dig, freeze, identity, isBlank, quote, toId } from '../../core/data.js';
import { MAX_RECORDS } from '../../core/limits.js';
import { checkLimit, readArgs, refuse } from '../../core/query/input.js';
import { type Cell, INVALID, MISSING, NOT_APPLICABLE } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import { doesNotApply, rawValue, readCell, readValue } from '../../core/values/read-cell.js';
import { readInteger } from '../../core/values/scalars.js';
import { readInstant, toIso } from '../../core/values/time.js';
import type { RecordRow, RecordsSnapshot } from './types.js';

type CellSource = (field: Field) => Cell;

/** How many cells of a list are read when it arrives. The rows after those are read when someone looks at them. */
const CELLS_READ_AT_ONCE = 50_000;

const sources = new WeakMap<RecordRow, CellSource>();

const isDeferred = (index: number, fields: readonly Field[]): boolean => index * fields.length >= CELLS_READ_AT_ONCE;

/**
 * Takes a row's values for reading later, by when the tool may have changed its own objects. Text and figures are kept
 * as they are, and what could change is read now.
 */
function holdValues(row: Data, fields: readonly Field[]): CellSource {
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

export type RecordsReading = Pick<RecordsSnapshot, 'recordIds' | 'rows' | 'snapshotAt' | 'nextCursor' | 'total'>;

type Warn = (problem: string) => void;

/** The rows of each listed id, in the order of the ids. */
function groupRows(recordIds: unknown, rows: unknown): Map<string, Data[]> {
  const malformed = (value: unknown): never =>
    refuse(`recordIds: expected a list of ids, got ${quote(value)}`, 'invalid-result');
  if (!Array.isArray(recordIds)) return malformed(recordIds);
  const groups = new Map<string, Data[]>();
  for (const id of recordIds) {
    groups.set(toId(id) ?? malformed(id), []);
    if (groups.size > MAX_RECORDS) checkLimit('recordIds', recordIds.length, MAX_RECORDS);
  }
  for (const row of Array.isArray(rows) ? rows : []) groups.get(toId(row?.id) ?? '')?.push(row);
  return groups;
}

/** A result with a `nextCursor` key is one page. The cursor is opaque, and may be any JSON. */
function readPaging(result: Data, count: number, warn: Warn): Pick<RecordsReading, 'nextCursor' | 'total'> {
  const isLast = isBlank(result.nextCursor) || result.nextCursor === false;
  const cursor = isLast ? null : readArgs({ cursor: result.nextCursor })!.cursor;
  const nextCursor = Object.hasOwn(result, 'nextCursor') ? cursor : undefined;
  const total = readInteger(result.total);
  if (total !== undefined && total >= count) return { nextCursor, total };
  if (!isBlank(result.total)) warn(`total: expected a count of at least ${count}, got ${quote(result.total)}`);
  return { nextCursor };
}

/** Reads `{ recordIds, snapshotAt, rows }`. Throws a `ToolError` where the list itself cannot be trusted. */
export function readRecords(result: Data, fields: readonly Field[], warn: Warn): RecordsReading {
  const groups = groupRows(result.recordIds, result.rows);

  const time = readInstant(result.snapshotAt);
  const badTime = time === undefined && !isBlank(result.snapshotAt);
  const badRows = !Array.isArray(result.rows) && !isBlank(result.rows);
  if (badTime) warn(`snapshotAt: expected an ISO 8601 instant with an offset, got ${quote(result.snapshotAt)}`);
  if (badRows) warn(`rows: expected a list, got ${quote(result.rows)}`);
  const ageUnknown = badTime && isBlank(result.checkedAt);
  const notApplicable = [dig(result, 'notApplicable')].flat();

  const rows = [...groups].map(([id, own], index) => {
    const isLater = isDeferred(index, fields);
    const report = (problem: string): unknown => isLater || warn(`${quote(id)} ${problem}`);
    const given = own.map((row): CellSource =>
      isLater ? holdValues(row, fields) : (field) => readCell(row, field, report),
    );
    return makeRow(id, index, fields, (field) => {
      if (badRows || (ageUnknown && field.maxAge !== undefined)) return INVALID;
      if (!given.length) return MISSING;
      if (notApplicable.includes(field.key)) return NOT_APPLICABLE;
      const [cell, ...others] = given.map((source) => source(field));
      if (others.every((other) => identity(other) === identity(cell))) return cell!;
      report(`${field.key}: its rows disagree`);
      return INVALID;
    });
  });

  const snapshotAt = time === undefined ? time : toIso(time);
  const paging = readPaging(result, rows.length, warn);
  return { recordIds: [...groups.keys()], rows, snapshotAt, ...paging };
}
