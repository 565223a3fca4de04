import { freeze, identity, isBlank, quote } from '../../core/data.js';
import { namesAnotherQuery } from '../../core/query/agent.js';
import { readArgs } from '../../core/query/args.js';
import { isStale } from '../../core/query/freshness.js';
import { attempt } from '../../core/query/attempt.js';
import { refuse } from '../../core/query/input.js';
import type { Query } from '../../core/query/types.js';
import type { ToolArgs } from '../../core/tools/types.js';
import { cellOfCall, IDLE, STALE } from '../../core/values/cell.js';
import { type Field, readFields } from '../../core/values/fields.js';
import { readRecords, type RecordsReading } from './read.js';
import { cellOf, makeRow } from './rows.js';
import type { RecordsInput, RecordSort, RecordsSnapshot } from './types.js';

interface Asking {
  /** An agent chooses its own arguments, so its query needs none. */
  readonly byAgent?: boolean;
  readonly cursor?: unknown;
  readonly sort?: RecordSort;
}

/** The host's arguments with the reader's page and sort. A sort goes with the field that offered it. */
function argsFor(args: ToolArgs | undefined, fields: readonly Field[], { cursor, sort }: Asking): ToolArgs | undefined {
  const isOffered = fields.some(({ key, sortable }) => sortable && key === sort?.key);
  return args && { ...args, ...(isOffered && { sort }), ...(cursor !== undefined && { cursor }) };
}

/** The question "which records match?". */
export function recordsQuery(input: RecordsInput, asking: Asking = {}): Query<RecordsReading, RecordsSnapshot> {
  const name = isBlank(input.tool) ? 'lookup_records' : String(input.tool).trim();
  const { args, fields, problem } = attempt(
    () => {
      const given = readArgs(input.args);
      const columns = readFields(input.fields).map((field) => ({ ...field, tool: name }));
      return freeze({ args: argsFor(given, columns, asking), fields: columns });
    },
    { args: undefined, fields: [] },
  );
  // The list is as of its snapshot and does not expire. Only its values do.
  const maxAges = [...new Set([Infinity, ...fields.map((field) => field.maxAge ?? Infinity)])];
  const calls = !problem && (args || asking.byAgent) ? [{ name, args: args ?? {}, maxAges }] : [];

  return {
    key: identity([name, args, fields, problem]),
    idle: !calls.length && !problem,
    personal: true,
    problem,
    calls,

    read(_, result, queryId, envelope) {
      const other = [result, envelope].find((part) => namesAnotherQuery(part, queryId));
      if (other) refuse(`queryId: sent ${quote(queryId)}, got ${quote(other.queryId)}`, 'invalid-result');
      return readRecords(result, fields);
    },

    derive([evidence] = [], now) {
      const list = { kind: 'records', fields, recordIds: [], rows: [] } as const;
      if (problem) return { ...list, state: 'unknown', reason: problem.reason };
      if (!evidence?.reading) return { ...list, ...(evidence ? cellOfCall(evidence.call) : IDLE) };

      const { reading, call } = evidence;
      const expired = new Set<Field>(fields.filter((field) => isStale(evidence, field.maxAge, now)));
      // While the call is repeated, and if that fails, the values that are still fresh stay.
      const withdrawn = call.state === 'known' ? STALE : cellOfCall(call);
      const rows = expired.size
        ? reading.rows.map((row, index) =>
            makeRow(row.id, index, fields, (field) => (expired.has(field) ? withdrawn : cellOf(row, field))),
          )
        : reading.rows;
      return { ...list, ...reading, rows, state: rows.length ? 'known' : 'zero' };
    },
  };
}
