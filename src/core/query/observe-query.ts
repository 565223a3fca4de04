import type { QueryDefinition } from './spec.js';
import { QueryIds } from './ids.js';
import { QueryObserver } from './observer.js';
import { hostOf, type QueryOptions } from './run-query.js';
import type { AnySnapshot } from './types.js';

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
    ids: new QueryIds(queryId),
    isManual: () => manual,
    emit(name) {
      if (name === 'snapshot-change') for (const listener of [...listeners]) if (listeners.has(listener)) listener();
    },
  });

  function subscribe(listener: (snapshot: Snapshot) => void): () => void {
    const notify = (): void => {
      try {
        listener(observer.snapshot);
      } catch (error) {
        // As with an event, one listener's fault stops neither the query nor the other listeners.
        console.error(error);
      }
    };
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
