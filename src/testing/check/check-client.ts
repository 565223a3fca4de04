import { comparisonQuery } from '../../comparison/rules/query.js';
import { type Data, freeze, identity } from '../../core/data.js';
import { readOrder } from '../../delivery/rules/input.js';
import { deliveryQuery } from '../../delivery/rules/query.js';
import { type QueryOptions, runOnce } from '../../core/query/run-query.js';
import type { BaseSnapshot, Evidence, PlannedCall, Query } from '../../core/query/types.js';
import { recordsQuery } from '../../records/rules/query.js';
import { createHttpClient } from '../../core/tools/http-client.js';
import type { Call, ToolClient, ToolRequest } from '../../core/tools/types.js';
import { CALL_HINTS } from './hints.js';
import { productNotes } from './products.js';
import { type Answered, deliveryNotes, fixedNote, recordNotes, stockNotes } from './results.js';
import type { ClientCheckOptions, ClientReport, Finding, Note } from './types.js';

/** Runs one question, and gives the findings of each of its calls. */
type Trial = (options: QueryOptions) => Promise<Finding[][]>;

const keyOf = ({ name, args }: ToolRequest): string => identity([name, args]);

function failureNote({ reason, message = 'the tool gave no message' }: Call, result?: Data): Note {
  const note = reason === 'invalid-result' ? fixedNote(message, result) : undefined;
  return note ?? { reason: reason!, message, hint: CALL_HINTS[reason!] };
}

/** Asks as an element would, keeping each raw result so that `explain` can say what is wrong with it. */
function trial<Snapshot extends BaseSnapshot>(
  name: string,
  needs: string,
  query: Query<Snapshot>,
  explain: (answered: Answered, snapshot: Snapshot) => Note[],
): Trial {
  if (query.problem) throw new TypeError(`${name}: ${query.problem.message}`);
  if (!query.calls.length) throw new TypeError(`${name} needs ${needs}`);
  return async (options) => {
    const results = new Map<string, Data>();
    const keeping = (calls: readonly PlannedCall[]): PlannedCall[] =>
      calls.map((call) => ({
        ...call,
        read: (result, context) => (results.set(keyOf(call), result), call.read(result, context)),
      }));
    const next = query.next && ((evidence: readonly Evidence[]) => keeping(query.next!(evidence)));
    const snapshot = await runOnce({ ...query, calls: keeping(query.calls), next }, options);
    const now = Number((options.clock ?? options.client.clock ?? Date.now)());
    return snapshot.calls.map((call) => {
      const result = results.get(keyOf(call));
      const wasRead = result && (call.state === 'known' || call.reason === 'stale');
      const notes = wasRead ? explain({ call, result, now }, snapshot) : [failureNote(call, result)];
      return notes.map((note) => ({ level: 'error', tool: call.name, args: call.args, ...note }));
    });
  };
}

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function describe(findings: readonly Finding[], calls: number): string {
  const groups = new Map<string, { first: Finding; more: number }>();
  for (const finding of findings) {
    const key = identity([finding.level, finding.tool, finding.field, finding.reason, finding.hint]);
    const group = groups.get(key);
    if (group) group.more++;
    else groups.set(key, { first: finding, more: 0 });
  }
  const entries = [...groups.values()].map(({ first, more }) => {
    const { level, tool, args, recordId, field, reason, message, hint } = first;
    const record = recordId === undefined ? '' : ` record ${JSON.stringify(recordId)}`;
    const place = `${level}: ${tool} ${JSON.stringify(args)}${record}${more ? `, and ${more} more like it` : ''}`;
    return [place, `${field ?? 'the call'} (${reason}): ${message}`, hint].filter(Boolean).join('\n  ');
  });
  const errors = findings.filter(({ level }) => level === 'error').length;
  const total = `${count(calls, 'call')}, ${count(errors, 'error')}, ${count(findings.length - errors, 'warning')}`;
  return [...entries, total].join('\n\n');
}

const listOf = <T>(inputs: T | readonly T[] | undefined): T[] => [inputs ?? []].flat() as T[];

/**
 * Asks a client, or the URL of a POST endpoint, what the elements would ask, and reports each field that the kit could
 * not read, and why. It rejects only on abort, or where the questions themselves are unusable.
 */
export async function checkClient(
  source: ToolClient | string | URL,
  { comparison, delivery, records, ...options }: ClientCheckOptions = {},
): Promise<ClientReport> {
  const isUrl = typeof source === 'string' || source instanceof URL;
  const client = isUrl ? createHttpClient({ endpoint: String(source) }) : source;
  if (typeof client?.call !== 'function') {
    throw new TypeError('Expected a tool client or an endpoint’s URL. createToolClient makes a client of functions.');
  }
  const trials = [
    ...listOf(comparison).map((input) =>
      trial('comparison', 'products and fields', comparisonQuery({ ...input, plan: null }), (answered, snapshot) =>
        productNotes(answered, snapshot, input),
      ),
    ),
    ...listOf(delivery).map((input) =>
      trial('delivery', 'a productId or items, and a region', deliveryQuery(input), (answered, { items }) => {
        const order = readOrder(input);
        const { name, args } = answered.call;
        const quantity = items?.find(({ productId }) => productId === args.productId)?.quantity ?? order.quantity;
        const explain = name === order.stockTool ? stockNotes : name === order.deliveryTool ? deliveryNotes : undefined;
        return explain?.(answered, { ...order, quantity }) ?? [];
      }),
    ),
    ...listOf(records).map((input) => trial('records', 'args, if only {}', recordsQuery(input), recordNotes)),
  ];
  if (!trials.length) throw new TypeError('There is nothing to check: give comparison, delivery or records.');

  // One after another, as calls that were shared between questions would see only the first one's id.
  const calls: Finding[][] = [];
  for (const run of trials) calls.push(...(await run({ ...options, client })));
  const findings = calls.flat();
  return freeze({
    ok: findings.every(({ level }) => level !== 'error'),
    findings,
    text: describe(findings, calls.length),
  });
}
