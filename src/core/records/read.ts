import { type Data, dig, freeze, identity, isBlank, quote, toId } from '../data.js';
import { MAX_RECORDS } from '../limits.js';
import { checkLimit, refuse } from '../query/input.js';
import type { Read } from '../query/types.js';
import { type Cell, INVALID, MISSING, NOT_APPLICABLE } from '../values/cell.js';
import { readCell } from '../values/read-cell.js';
import type { Field } from '../values/fields.js';
import { readInstant, toIso } from '../values/time.js';
import type { RecordRow, RecordsSnapshot } from './types.js';

export type RecordsReading = Pick<RecordsSnapshot, 'recordIds' | 'rows' | 'snapshotAt'>;

export const makeRow = (id: string, fields: readonly Field[], cellOf: (field: Field) => Cell): RecordRow =>
  freeze({ id, cells: Object.fromEntries(fields.map((field) => [field.key, cellOf(field)])) });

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

/** Reads `{ recordIds, snapshotAt, rows }`. Throws a `ToolError` where the list itself cannot be trusted. */
export function readRecords(result: Data, fields: readonly Field[]): Read<RecordsReading> {
  const groups = groupRows(result.recordIds, result.rows);

  const problems: string[] = [];
  const time = readInstant(result.snapshotAt);
  const badTime = time === undefined && !isBlank(result.snapshotAt);
  const badRows = !Array.isArray(result.rows) && !isBlank(result.rows);
  if (badTime)
    problems.push(`snapshotAt: expected an ISO 8601 instant with an offset, got ${quote(result.snapshotAt)}`);
  if (badRows) problems.push(`rows: expected a list, got ${quote(result.rows)}`);
  const ageUnknown = badTime && isBlank(result.checkedAt);
  const notApplicable = [dig(result, 'notApplicable')].flat();

  const rows = [...groups].map(([id, given]) => {
    const report = (problem: string): unknown => problems.push(`${quote(id)} ${problem}`);
    return makeRow(id, fields, (field) => {
      if (badRows || (ageUnknown && field.maxAge !== undefined)) return INVALID;
      if (!given.length) return MISSING;
      if (notApplicable.includes(field.key)) return NOT_APPLICABLE;
      const [cell, ...others] = given.map((row) => readCell(row, field, report));
      if (others.every((other) => identity(other) === identity(cell))) return cell!;
      report(`${field.key}: its rows disagree`);
      return INVALID;
    });
  });

  const snapshotAt = time === undefined ? time : toIso(time);
  return { problems, checkedAt: time, reading: { recordIds: [...groups.keys()], rows, snapshotAt } };
}
