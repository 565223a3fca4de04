import type { ComparisonInput } from '../../comparison/rules/index.js';
import { type Data, identity, unwrap } from '../../core/adapting.js';
import { freeze } from '../../core/data.js';
import { type BaseSnapshot, createHttpClient, type QueryOptions, type ToolClient } from '../../core/index.js';
import type { DeliveryInput } from '../../delivery/rules/index.js';
import type { RecordsInput } from '../../records/rules/index.js';
import { failureNote, type Finding } from './notes.js';
import { COMPARISON, DELIVERY, type Kind, RECORDS } from './results.js';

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

/** A question that is put to this client costs nothing, and shows whether it is usable. */
const NO_TOOLS: ToolClient = { has: () => false, call() {} };

/** Puts each question of one kind in turn, and gives the findings of each call. */
async function tryEach<Input, Snapshot extends BaseSnapshot>(
  { name, needs, ask, explain }: Kind<Input, Snapshot>,
  inputs: Input | readonly Input[] | undefined,
  { client, ...options }: QueryOptions,
): Promise<Finding[][]> {
  const findings: Finding[][] = [];
  const replies = new Map<string, unknown>();
  const keeping: ToolClient['call'] = async (tool, args, context) => {
    const reply = await client.call(tool, args, context);
    replies.set(identity([tool, args]), unwrap(reply));
    return reply;
  };
  for (const input of [inputs ?? []].flat() as Input[]) {
    const shown = await ask(input, { ...options, client: { has: client.has?.bind(client), ...client, call: keeping } });
    if (client === NO_TOOLS && shown.problem) throw new TypeError(`${name}: ${shown.problem.message}`);
    if (!shown.calls.length) throw new TypeError(`${name} needs ${needs}`);
    const now = Number((options.clock ?? client.clock ?? Date.now)());
    for (const call of shown.calls) {
      const result: Data = Object(replies.get(identity([call.name, call.args])));
      const wasRead = call.state === 'known' || call.reason === 'stale';
      const notes = wasRead ? await explain({ call, result, now }, shown, input) : [failureNote(call, result)];
      findings.push(notes.map((note) => ({ level: 'error', tool: call.name, args: call.args, ...note })));
    }
  }
  return findings;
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
  const tryAll = async (options: QueryOptions): Promise<Finding[][]> => [
    ...(await tryEach(COMPARISON, comparison, options)),
    ...(await tryEach(DELIVERY, delivery, options)),
    ...(await tryEach(RECORDS, records, options)),
  ];
  const isEmpty = !(await tryAll({ client: NO_TOOLS })).length;
  if (isEmpty) throw new TypeError('There is nothing to check: give comparison, delivery or records.');

  const calls = await tryAll({ ...options, client });
  const findings = calls.flat();
  const ok = findings.every(({ level }) => level !== 'error');
  return freeze({ ok, findings, text: describe(findings, calls.length) });
}
