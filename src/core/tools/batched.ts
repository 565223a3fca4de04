import { type Data, dig, isData, quote, toId } from '../data.js';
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

/** The keys under which a row may name its product. */
const ID_KEYS = ['productId', 'product_id', 'id', 'sku', 'handle', 'slug'];

/**
 * A database gives rows in an order of its own. So where rows name the products that were asked for, and not each in
 * its place, they are joined by that id. If that cannot be done for certain, the batch is refused.
 */
function inOrderOf<Result>(calls: readonly unknown[], results: readonly Result[]): readonly Result[] {
  const asked = calls.map((args) => toId(dig(args, 'productId')));
  const rows = results.map(unwrap);
  const keys = Object.keys(Object.assign({}, ...rows.filter(isData)) as Data).filter((key) =>
    ID_KEYS.includes(key.toLowerCase().replace('productid', 'productId')),
  );
  const namings = keys
    .map((key) => rows.map((row) => toId(dig(row, key))))
    .filter((ids) => ids.some((id) => id && asked.includes(id)));
  const isWhole = (ids: readonly (string | undefined)[]): boolean => ids.every((id) => !id || asked.includes(id));
  const isInPlace = (ids: readonly (string | undefined)[]): boolean => ids.every((id, at) => !id || id === asked[at]);
  const [ids, ...others] = namings.filter(isWhole);
  if (
    ids
      ? [ids, ...others].every(isInPlace)
      : namings.every((ids) => isInPlace(ids.map((id) => (asked.includes(id) ? id : undefined))))
  )
    return results;

  const isCertain = ids && others.every((other) => `${other}` === `${ids}`) && new Set(ids).size === ids.length;
  if (isCertain && asked.every((id) => id && ids.includes(id)) && new Set(asked).size === asked.length) {
    return asked.map((id) => results[ids.indexOf(id)]!);
  }
  throw new ToolError(
    'invalid-result',
    `Asked for ${quote(asked)}, and got rows in the order ${quote(ids ?? namings[0])}`,
  );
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
