import { cacheOf } from '../cache/cache.js';
import { safely } from '../data.js';
import type { Clock, ToolClient } from '../tools/types.js';
import { createQueryId, QueryIds } from './ids.js';
import { QueryObserver } from './observer.js';
import { QueryRun, type RunHost } from './run.js';
import type { AnySnapshot, QueryDefinition } from './types.js';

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
const hostOf = ({ client, clock, timeout, concurrency }: QueryOptions): RunHost => ({
  find: (watch) => watch.askCache(client && cacheOf(client)),
  settings: { clock, toolClient: client, timeout, concurrency },
});

/** Runs a query of your own once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export async function runQuery<Input, Snapshot extends AnySnapshot>(
  definition: QueryDefinition<Input, Snapshot>,
  input: Input,
  options: QueryOptions,
): Promise<Snapshot> {
  const { signal, queryId } = options;
  signal?.throwIfAborted();
  const query = definition(input);
  const host = { ...hostOf(options), mayRepeat: () => true };
  const run = new QueryRun(query, query.idle ? '' : queryId || createQueryId(), host);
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

export interface ObserveOptions extends QueryOptions {
  /** Ask only on `refresh()`. A change of inputs goes back to `idle`. */
  manual?: boolean;
}

/** A query that is kept current. Its functions need no `this`, and it is frozen, so Vue's `ref()` leaves it unwrapped. */
export interface Observer<Input, Snapshot extends AnySnapshot> {
  /** Frozen JSON. It is the same object until something changes. */
  readonly snapshot: Snapshot;
  /** Calls back after each change. Returns a function that unsubscribes. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void;
  /** Starts a new query if `input` differs by value, and aborts the one before. */
  setInput(input: Input): void;
  /** Clears what is shown and asks again. Resolves when that query settles or is replaced. */
  refresh(): Promise<Snapshot>;
  /** Asks again for just the calls that failed, under the same `queryId`. */
  retry(): void;
  /** Aborts, and stops for good. Aborting the `signal` option does the same. */
  destroy(): void;
}

/** Starts a query at once and keeps it current, with no DOM: what expires is withdrawn, and then asked for again. */
export function observeQuery<Input, Snapshot extends AnySnapshot>(
  definition: QueryDefinition<Input, Snapshot>,
  input: Input,
  options: ObserveOptions,
): Observer<Input, Snapshot> {
  const { signal, queryId, manual = false } = options;
  const listeners = new Set<() => void>();
  let query = definition(input);
  let isDestroyed = false;

  const observer = new QueryObserver(query, {
    ...hostOf(options),
    ids: Object.assign(new QueryIds(), { hostId: queryId }),
    isManual: () => manual,
    emit(name) {
      if (name === 'snapshot-change')
        for (const listener of [...listeners]) if (listeners.has(listener)) safely(listener);
    },
  });

  function subscribe(listener: (snapshot: Snapshot) => void): () => void {
    const notify = (): void => listener(observer.snapshot);
    listeners.add(notify);
    return () => void listeners.delete(notify);
  }

  function destroy(): void {
    isDestroyed = true;
    listeners.clear();
    signal?.removeEventListener('abort', destroy);
    observer.disconnect();
  }

  if (signal?.aborted) destroy();
  else {
    signal?.addEventListener('abort', destroy);
    observer.connect();
    observer.update(query);
  }

  return Object.freeze({
    get snapshot() {
      return observer.snapshot;
    },
    subscribe,
    setInput: (next: Input) => (isDestroyed ? undefined : observer.update((query = definition(next)))),
    refresh: async () => (isDestroyed ? observer.snapshot : observer.refresh(query)),
    retry: () => (isDestroyed ? undefined : observer.retry()),
    destroy,
  });
}
