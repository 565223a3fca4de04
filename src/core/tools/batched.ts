import { dig, isData, isSameList, quote, toId } from '../data.js';
import { looseForm } from '../values/scalars.js';
import { unwrap } from './outcome.js';
import { ToolError } from './tool-error.js';
import type { ToolArgs, ToolContext } from './types.js';

/**
 * Answers many calls at once, with one result for each: in their order, or in any order if each names its product.
 * An `Error` fails only its own call.
 */
export type BatchHandler<Args, Result> = (
  argsList: Args[],
  context: { signal: AbortSignal },
) => readonly (Result | Error)[] | Promise<readonly (Result | Error)[]>;

export interface BatchedTool<Args, Result> {
  (args: Args, context?: Pick<ToolContext, 'signal'>): Promise<Result>;
  /** Tells `createToolClient` that calls made together need only one place in the queue. */
  readonly batched: true;
}

interface Member<Args, Result> {
  readonly args: Args;
  readonly signal?: AbortSignal;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const ID_KEY = /^(product_?id|id|sku|handle|slug)$/i;

type Ids = readonly (string | undefined)[];

/** A database may answer "sku-1" with "SKU-1", and "0410" with 410. */
const toLooseId: typeof toId = (id) => toId(id) && `${looseForm(id)}`;

/** For each key under which some row names a product that was asked for, the ids that the rows have under it. */
function namingsOf(results: readonly unknown[], asked: Ids, readId: typeof toId): Ids[] {
  const rows = results.map(unwrap);
  const keys = new Set(rows.filter(isData).flatMap((row) => Object.keys(row).filter((key) => ID_KEY.test(key))));
  const namings = [...keys].map((key) => rows.map((row) => readId(dig(row, key))));
  const whole = namings.filter((ids) => ids.some(Boolean) && ids.every((id) => !id || asked.includes(id)));
  return whole.length ? whole : namings.filter((ids) => ids.some((id) => id && asked.includes(id)));
}

/**
 * A database gives rows in an order of its own. So where rows name their products, and not each in its place, they are
 * joined by that id. If that cannot be done for certain, the batch is refused.
 */
function inOrderOf<Result>(calls: readonly unknown[], results: readonly Result[], readId = toId): readonly Result[] {
  const asked = calls.map((args) => readId(dig(args, 'productId')));
  const namings = namingsOf(results, asked, readId);
  if (!namings.length && readId === toId) return inOrderOf(calls, results, toLooseId);
  if (namings.every((ids) => ids.every((id, index) => !id || id === asked[index]))) return results;

  const [ids] = namings as [Ids];
  const places = asked.map((id) => (id ? ids.indexOf(id) : -1));
  const isOneToOne = !places.includes(-1) && new Set(places).size === places.length;
  if (isOneToOne && namings.every((other) => isSameList(other, ids))) return places.map((place) => results[place]!);
  throw new ToolError('invalid-result', `Asked for ${quote(asked)}, and got rows in the order ${quote(ids)}`);
}

async function send<Args, Result>(handle: BatchHandler<Args, Result>, members: Member<Args, Result>[]): Promise<void> {
  const controller = new AbortController();
  const abortIfUnwanted = (): void => {
    if (members.every(({ signal }) => signal?.aborted)) controller.abort();
  };
  for (const { signal } of members) signal?.addEventListener('abort', abortIfUnwanted);
  try {
    const argsList = members.map(({ args }) => args);
    const results = await handle(argsList, { signal: controller.signal });
    if (!Array.isArray(results) || results.length !== members.length) {
      throw new ToolError('invalid-result', `Expected a list of ${members.length} results, got ${quote(results)}`);
    }
    const ordered = inOrderOf(argsList, results);
    members.forEach(({ resolve, reject }, index) => {
      const result = ordered[index];
      if (result instanceof Error) reject(result);
      else resolve(result);
    });
  } catch (error) {
    for (const { reject } of members) reject(error);
  } finally {
    for (const { signal } of members) signal?.removeEventListener('abort', abortIfUnwanted);
  }
}

/**
 * Makes a tool for `createToolClient` whose calls go as one when they are made together, that is, in one task of the
 * event loop. The batch is aborted once every one of its calls is.
 */
export function batched<Args = ToolArgs, Result = unknown>(
  handle: BatchHandler<Args, Result>,
): BatchedTool<Args, Result> {
  const gathered: Member<Args, Result>[] = [];

  function flush(): void {
    const members = gathered.splice(0);
    for (const { signal, reject } of members) if (signal?.aborted) reject(signal.reason);
    const wanted = members.filter(({ signal }) => !signal?.aborted);
    if (wanted.length) void send(handle, wanted);
  }

  const tool = (args: Args, context?: Pick<ToolContext, 'signal'>): Promise<Result> =>
    new Promise((resolve, reject) => {
      if (!gathered.length) setTimeout(flush);
      gathered.push({ args, signal: context?.signal, resolve, reject });
    });
  return Object.assign(tool, { batched: true as const });
}
