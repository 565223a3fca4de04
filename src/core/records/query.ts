import { freeze, identity, isBlank, quote } from '../data.js';
import { namesAnotherQuery } from '../query/agent.js';
import { readArgs } from '../query/args.js';
import { isStale } from '../query/freshness.js';
import { attempt, refuse } from '../query/input.js';
import type { Query } from '../query/types.js';
import { cellOfCall, IDLE, STALE } from '../values/cell.js';
import { type Field, readFields } from '../values/fields.js';
import { makeRow, readRecords, type RecordsReading } from './read.js';
import type { RecordsInput, RecordsSnapshot } from './types.js';

/** The question "which records match?". An agent chooses its own arguments, so a query `byAgent` needs none. */
export function recordsQuery(input: RecordsInput, byAgent = false): Query<RecordsReading, RecordsSnapshot> {
  const name = isBlank(input.tool) ? 'lookup_records' : String(input.tool).trim();
  const { args, fields, problem } = attempt(
    () =>
      freeze({
        args: readArgs(input.args),
        fields: readFields(input.fields).map((field) => ({ ...field, tool: name })),
      }),
    { args: undefined, fields: [] },
  );
  // The list is as of its snapshot and does not expire. Only its values do.
  const maxAges = [...new Set([Infinity, ...fields.map((field) => field.maxAge ?? Infinity)])];
  const calls = !problem && (args || byAgent) ? [{ name, args: args ?? {}, maxAges }] : [];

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
        ? reading.rows.map(({ id, cells }) =>
            makeRow(id, fields, (field) => (expired.has(field) ? withdrawn : cells[field.key]!)),
          )
        : reading.rows;
      return { ...list, ...reading, rows, state: rows.length ? 'known' : 'zero' };
    },
  };
}
