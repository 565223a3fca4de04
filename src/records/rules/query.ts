import { freeze, isBlank, quote } from '../../core/data.js';
import { defineQuery } from '../../core/query/define-query.js';
import { attempt, problemIn, readArgs, refuse } from '../../core/query/input.js';
import type { BaseSnapshot, Evidence, Problem, Query, QueryCall } from '../../core/query/types.js';
import type { ToolArgs } from '../../core/tools/types.js';
import { cellOfCall, IDLE, STALE } from '../../core/values/cell.js';
import { type Field, readFields } from '../../core/values/fields.js';
import { namesAnotherQuery } from './agent.js';
import { cellOf, makeRow, readRecords, type RecordsReading } from './read.js';
import type { RecordsInput, RecordSort, RecordsSnapshot } from './types.js';
import '../../core/values/rare-types.js';

export interface Asking {
  /** An agent chooses its own arguments, so its query needs none. */
  readonly byAgent?: boolean;
  readonly cursor?: unknown;
  readonly sort?: RecordSort;
}

/** A host's inputs in their clean form. With no `args`, nothing is asked. */
interface Lookup {
  readonly name: string;
  readonly args?: ToolArgs;
  readonly fields: readonly Field[];
  readonly problem?: Problem;
}

function readLookup(input: RecordsInput, { byAgent, cursor, sort }: Asking): Lookup {
  const name = isBlank(input.tool) ? 'lookup_records' : String(input.tool).trim();
  const read = (): Lookup => {
    const given = readArgs(input.args) ?? (byAgent ? {} : undefined);
    const fields = readFields(input.fields).map((field) => ({ ...field, tool: name }));
    // A sort goes with the field that offered it.
    const isOffered = fields.some(({ key, sortable }) => sortable && key === sort?.key);
    const args = given && { ...given, ...(isOffered && { sort }), ...(cursor !== undefined && { cursor }) };
    return freeze({ name, args, fields });
  };
  return attempt(read, { name, fields: [] });
}

const callOf = ({ name, args, fields }: Lookup): QueryCall<RecordsReading> => ({
  name,
  args,
  // The list is as of its snapshot and does not expire. Only its values do.
  maxAge: [...new Set([Infinity, ...fields.map((field) => field.maxAge ?? Infinity)])],
  read(result, { queryId, envelope, warn }) {
    const other = [result, envelope].find((part) => namesAnotherQuery(part, queryId));
    if (other) refuse(`queryId: sent ${quote(queryId)}, got ${quote(other.queryId)}`, 'invalid-result');
    return readRecords(result, fields, warn);
  },
});

function derive(
  { fields, problem }: Lookup,
  [evidence = IDLE as Evidence<RecordsReading>]: readonly (Evidence<RecordsReading> | undefined)[],
): Omit<RecordsSnapshot, keyof BaseSnapshot> {
  const list = { fields, recordIds: [], rows: [] };
  if (problem) return { ...list, state: 'unknown', reason: problem.reason };
  const { value, expired, state } = evidence;
  if (!value) return { ...list, ...(state === 'idle' ? IDLE : cellOfCall(evidence)) };

  // While the call is repeated, and if that fails, the values that are still fresh stay.
  const withdrawn = state === 'known' ? STALE : cellOfCall(evidence);
  const rows = expired!.length
    ? value.rows.map((row, index) =>
        makeRow(row.id, index, fields, (field) => (expired!.includes(field.maxAge!) ? withdrawn : cellOf(row, field))),
      )
    : value.rows;
  return { ...list, ...value, rows, state: rows.length ? 'known' : 'zero' };
}

const calls = (lookup: Lookup): QueryCall<RecordsReading>[] => (lookup.args ? [callOf(lookup)] : []);

const definition = /* @__PURE__ */ defineQuery({ kind: 'records', calls, check: problemIn, derive }, true);

/** The question "which records match?". */
export const recordsQuery = (input: RecordsInput, asking: Asking = {}): Query<RecordsSnapshot> =>
  definition(readLookup(input, asking));
