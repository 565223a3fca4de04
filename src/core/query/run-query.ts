import { runCall } from '../tools/run.js';
import type { Clock, ToolClient } from '../tools/types.js';
import type { QueryDefinition } from './define-query.js';
import { createQueryId } from './guard.js';
import { type Ask, QueryStore } from './store.js';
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
export const askClient =
  ({ client, timeout, concurrency }: QueryOptions): Ask =>
  (request, options) =>
    runCall(client, request, { ...options, timeout, concurrency });

/** Asks one question once. It resolves on a tool's failure and rejects only on abort. */
export async function runOnce<Reading, Snapshot extends AnySnapshot>(
  query: Query<Reading, Snapshot>,
  options: QueryOptions,
): Promise<Snapshot> {
  const { client, signal, queryId, clock } = options;
  signal?.throwIfAborted();
  const store = new QueryStore(query, { ask: askClient(options), timekeepers: () => [{ clock }, client] });
  if (query.idle) return store.snapshot;

  const abort = (): void => store.idle();
  signal?.addEventListener('abort', abort);
  const snapshot = await store.start(query, queryId ?? createQueryId());
  signal?.removeEventListener('abort', abort);
  signal?.throwIfAborted();
  return snapshot;
}

/** Runs a query of your own once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export const runQuery = <Input, Snapshot extends AnySnapshot>(
  definition: QueryDefinition<Input, Snapshot>,
  input: Input,
  options: QueryOptions,
): Promise<Snapshot> => runOnce(definition(input), options);
