import { failure } from '../states.js';
import { hasTool } from '../tools/client.js';
import { runCall } from '../tools/run.js';
import type { Clock, ToolClient } from '../tools/types.js';
import { createQueryId } from './guard.js';
import { QueryStore } from './store.js';
import type { BaseSnapshot, Query } from './types.js';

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

/** Runs a query once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export async function runQuery<Reading, Snapshot extends BaseSnapshot>(
  query: Query<Reading, Snapshot>,
  { client, signal, queryId, timeout, concurrency, clock }: QueryOptions,
): Promise<Snapshot> {
  signal?.throwIfAborted();
  const now = clock ?? client?.clock ?? Date.now;
  const store = new QueryStore(query, {
    now: () => Number(now()),
    ask: async (request, context) =>
      hasTool(client, request.name)
        ? runCall(client, request, { ...context, timeout, concurrency, clock: now })
        : { outcome: failure('no-client', `The client has no tool named ${request.name}`) },
  });
  if (query.idle) return store.snapshot;

  const abort = (): void => store.idle();
  signal?.addEventListener('abort', abort);
  const snapshot = await store.start(query, queryId ?? createQueryId());
  signal?.removeEventListener('abort', abort);
  signal?.throwIfAborted();
  return snapshot;
}
