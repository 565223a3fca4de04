import { type Data, dig, identity, isBlank, quote, toId } from '../../core/data.js';
import { MAX_RECORDS } from '../../core/limits.js';
import { readArgs } from '../../core/query/args.js';
import { checkLimit, refuse } from '../../core/query/input.js';
import { INVALID, MISSING, NOT_APPLICABLE } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import { readCell } from '../../core/values/read-cell.js';
import { readInteger } from '../../core/values/scalars.js';
import { readInstant, toIso } from '../../core/values/time.js';
import { type CellSource, holdValues, isDeferred, makeRow } from './rows.js';
import type { RecordsSnapshot } from './types.js';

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
