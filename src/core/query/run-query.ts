import { cacheOf } from '../cache/cache.js';
import type { Clock, ToolClient } from '../tools/types.js';
import type { QueryDefinition } from './spec.js';
import { createQueryId } from './guard.js';
import { QueryRun, type RunHost } from './run.js';
import type { AnySnapshot, Query } from './types.js';

export interface QueryOptions {
  client: ToolClient;
  signal?: AbortSignal;
  queryId?: string;
  /** Milliseconds for each call. Defaults to the client's, else 8000. */
  timeout?: number;
  /** Calls in flight on this client. Defaults to the client's, else 6. */
  concurrency?: number;
  /** Defaults to the client's, else `Date.now`. */
  clock?: Clock;
}

/** Puts every call to the one client of `options`. */
export const hostOf = ({ client, clock, timeout, concurrency }: QueryOptions): RunHost => ({
  find: (watch) => watch.askCache(client && cacheOf(client)),
  settings: { clock, toolClient: client, timeout, concurrency },
});

/** Asks one question once. It resolves on a tool's failure and rejects only on abort. */
export async function runOnce<Snapshot extends AnySnapshot>(
  query: Query<Snapshot>,
  options: QueryOptions,
): Promise<Snapshot> {
  const { signal, queryId } = options;
  signal?.throwIfAborted();
  const run = new QueryRun(query, query.idle ? '' : queryId || createQueryId(), {
    ...hostOf(options),
    mayRepeat: () => true,
  });
  if (query.idle) return run.snapshot;

  const end = (): void => run.end();
  signal?.addEventListener('abort', end);
  run.start('any');
  const snapshot = await run.settled;
  signal?.removeEventListener('abort', end);
  end();
  signal?.throwIfAborted();
  return snapshot;
}

/** Runs a query of your own once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export const runQuery = <Input, Snapshot extends AnySnapshot>(
  definition: QueryDefinition<Input, Snapshot>,
  input: Input,
  options: QueryOptions,
): Promise<Snapshot> => runOnce(definition(input), options);
