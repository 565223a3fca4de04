import { compareProducts, type ComparisonInput } from '../../comparison/rules/index.js';
import { type Data, identity, isData, unwrap } from '../../core/adapting.js';
import { freeze } from '../../core/data.js';
import { type BaseSnapshot, createHttpClient, type QueryOptions, type ToolClient } from '../../core/index.js';
import { checkDelivery, type DeliveryInput } from '../../delivery/rules/index.js';
import { lookupRecords, type RecordsInput } from '../../records/rules/index.js';
import { failureNote, type Finding } from './notes.js';
import { deliveryNotes, type Explain, productNotes, recordNotes } from './results.js';

/** The questions to try: what the page gives each element, or a list of several. */
export interface ClientCheckOptions extends Omit<QueryOptions, 'client' | 'queryId'> {
  comparison?: Omit<ComparisonInput, 'plan'> | readonly Omit<ComparisonInput, 'plan'>[];
  delivery?: DeliveryInput | readonly DeliveryInput[];
  records?: RecordsInput | readonly RecordsInput[];
}

export interface ClientReport {
  /** No finding is an error. */
  readonly ok: boolean;
  readonly findings: readonly Finding[];
  /** The findings for a terminal or an assertion's message, with repeats folded. */
  readonly text: string;
}

/** Puts one question, and gives the findings of each of its calls. */
type Trial = (options: QueryOptions) => Promise<Finding[][]>;

/** Makes a trial of each input. It throws for one that is unusable, which shows on a client that has no tools. */
function trialsOf<Input, Snapshot extends BaseSnapshot>(
  [name, needs]: [string, string],
  inputs: Input | readonly Input[] | undefined,
  ask: (input: Input, options: QueryOptions) => Promise<Snapshot>,
  explain: Explain<Input, Snapshot>,
): Promise<Trial>[] {
  return ([inputs ?? []].flat() as Input[]).map(async (input) => {
    const { problem, calls } = await ask(input, { client: { has: () => false, call() {} } });
    if (problem || !calls.length)
      throw new TypeError(problem ? `${name}: ${problem.message}` : `${name} needs ${needs}`);

    return async ({ client, ...options }: QueryOptions) => {
      const replies = new Map<string, unknown>();
      const call: ToolClient['call'] = async (tool, args, context) =>
        replies.set(identity([tool, args]), await client.call(tool, args, context)).get(identity([tool, args]));
      const snapshot = await ask(input, { ...options, client: { has: client.has?.bind(client), ...client, call } });
      const findings = snapshot.calls.map(async (call) => {
        const reply = replies.get(identity([call.name, call.args]));
        const result = (isData(unwrap(reply)) ? unwrap(reply) : {}) as Data;
        const wasRead = call.state === 'known' || call.reason === 'stale';
        const now = Number((options.clock ?? client.clock ?? Date.now)());
        const notes = wasRead ? await explain({ call, result, now }, snapshot, input) : [failureNote(call, result)];
        return notes.map((note): Finding => ({ level: 'error', tool: call.name, args: call.args, ...note }));
      });
      return Promise.all(findings);
    };
  });
}

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function describe(findings: readonly Finding[], calls: number): string {
  const groups = new Map<string, { first: Finding; more: number }>();
  for (const finding of findings) {
    const key = identity([finding.level, finding.tool, finding.field, finding.reason, finding.hint]);
    if (groups.has(key)) groups.get(key)!.more++;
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
  const compare: typeof compareProducts = (input, options) => compareProducts({ ...input, plan: null }, options);
  const trials = await Promise.all([
    ...trialsOf(['comparison', 'products and fields'], comparison, compare, productNotes),
    ...trialsOf(['delivery', 'a productId or items, and a region'], delivery, checkDelivery, deliveryNotes),
    ...trialsOf(['records', 'args, if only {}'], records, lookupRecords, recordNotes),
  ]);
  if (!trials.length) throw new TypeError('There is nothing to check: give comparison, delivery or records.');

  const calls: Finding[][] = [];
  for (const run of trials) calls.push(...(await run({ ...options, client })));
  const findings = calls.flat();
  const ok = findings.every(({ level }) => level !== 'error');
  return freeze({ ok, findings, text: describe(findings, calls.length) });
}
