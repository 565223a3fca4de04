/** What an element can take from the tool call that a host pushes to an MCP App. */
import { type Data, dig, isBlank, isData, readThrown, toId, unwrap } from '../../core/adapting.js';
import type { Seed } from '../../core/index.js';
import { readToolResult } from '../shared/mcp.js';

const RECORDS_TOOL = 'lookup_records';

function resultOf(reply: unknown): unknown {
  try {
    return readToolResult(reply);
  } catch (error) {
    const { reason, message } = readThrown(error);
    return { ok: false, reason, error: message };
  }
}

const isRecords = (result: unknown): boolean => dig(unwrap(result), 'recordIds') !== undefined;

const isSeed = (item: unknown): item is Seed =>
  isData(item) && !!toId(item.name) && isData(item.args ?? {}) && item.result !== undefined;

/**
 * The calls that a result lists as its `evidence`, or else the call itself. None gets a time of ours: a host pushes
 * the same result again when its user reopens an old chat.
 */
export function seedsOf(name: string | undefined, args: Data, reply: unknown): Seed[] {
  const result = resultOf(reply);
  const evidence = dig(unwrap(result), 'evidence');
  if (Array.isArray(evidence) && evidence.some(isSeed)) return evidence.filter(isSeed);
  const tool = name ?? (isRecords(result) ? RECORDS_TOOL : undefined);
  return tool ? [{ name: tool, args, result }] : [];
}

/** For each element, by the input that it cannot do without: its inputs, as far as these calls tell them. */
const INPUTS: Record<string, (seeds: readonly Seed[]) => Data> = {
  products: (seeds) => ({ products: [...new Set(seeds.flatMap(({ args }) => toId(args?.productId) ?? []))] }),
  productId(seeds) {
    const { productId, region, country } = seeds.find(({ name }) => name === 'get_delivery')?.args ?? {};
    const quantity = seeds.find(({ args }) => args?.productId === productId && args?.quantity)?.args!.quantity;
    return { productId, region, country, quantity };
  },
  args(seeds) {
    const seed = seeds.find(({ result }) => isRecords(result)) ?? seeds[0];
    return { tool: seed?.name, args: seed && (seed.args ?? {}) };
  },
};

const openInput = (element: object): string | undefined =>
  Object.keys(INPUTS).find((name) => name in element && isBlank((element as Data)[name]));

/** Whether the page has left it to the pushed call to say what the element is about. */
export const lacksInputs = (element: object): boolean => !!openInput(element);

export function fillInputs(element: object, seeds: readonly Seed[]): void {
  const name = openInput(element);
  for (const [key, value] of Object.entries(name ? INPUTS[name]!(seeds) : {})) {
    if (value !== undefined) (element as Data)[key] = value;
  }
}
