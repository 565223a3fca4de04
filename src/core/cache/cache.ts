import { identity, once, safely } from '../data.js';
import { takesCall } from '../tools/client.js';
import { deviceClock } from '../tools/clock.js';
import { isAbout, requestKey } from '../tools/request-key.js';
import { traitsOf } from '../tools/traits.js';
import type { Clock, ToolChange, ToolClient, ToolRequest } from '../tools/types.js';
import { Entry, type Watcher } from './entry.js';

/** The trait, on `call`, of a client that holds earlier results. The cache is given those, and calls only `live`. */
export interface Holder {
  readonly live: ToolClient | null;
  fill?(cache: Cache): void;
}

/** Calls about a product are spelt in many ways. Other arguments mean exactly what they say. */
const keyOf = /* @__PURE__ */ once((request: ToolRequest) =>
  request.args.productId == null ? identity([request.name, request.args]) : requestKey(request),
);

/**
 * The results of one provider, or of one client that is used without one: replies, seeds and an agent's. It keeps the
 * newest for each call, and sends identical calls once.
 */
export class Cache {
  readonly entries = new Map<string, Entry>();
  /** Counts the times that results were withdrawn, so that whoever was away can tell. */
  withdrawals = 0;
  /** The account may have changed since the client was made, so nothing that the client holds itself will do. */
  wasCleared = false;
  /** Hears of each change that the client reports, for whoever holds results that are not written yet. */
  onNews?: (change?: ToolChange) => void;
  /** Whoever watches or listens, and what each listener wants to hear. */
  readonly #users = new Set<{ listener?: () => void }>();
  #unsubscribe?: () => void;

  /** `spentSeeds` are the ids of those that have given way or were dropped. They pass from a cache to the next. */
  constructor(
    public client?: ToolClient,
    readonly spentSeeds = new Set<string>(),
  ) {}

  /** The client that is called. */
  get live(): ToolClient | undefined {
    const { live = this.client } = traitsOf<Holder>(this.client?.call);
    return live ?? undefined;
  }

  get clock(): Clock {
    return this.client?.clock ?? deviceClock;
  }

  /** Takes a client that gives the same answers as the one before. It must not forget the server's time. */
  swap(next: ToolClient): void {
    const [earlier, later] = [this.client, next].map((client) => traitsOf(client?.clock).server);
    if (earlier && later) later.time = earlier.time;
    this.#unsubscribe?.();
    this.client = next;
    try {
      if (this.#users.size) this.#subscribe();
    } catch (error) {
      this.withdraw(`subscribe: ${error}`);
    }
  }

  canAsk(tool: string): boolean {
    return takesCall(this.live, tool);
  }

  hasSeedFor(tool: string): boolean {
    return [...this.entries.values()].some(({ request, result }) => request.name === tool && result?.spend);
  }

  peek(request: ToolRequest): Entry | undefined {
    return this.entries.get(keyOf(request));
  }

  entry(request: ToolRequest): Entry {
    if (!this.peek(request)) this.entries.set(keyOf(request), new Entry(request));
    return this.peek(request)!;
  }

  /** Keeps a watcher told of one call, until the returned function is called. Throws what `subscribe` throws. */
  watch(request: ToolRequest, watcher: Watcher): () => void {
    const release = this.listen();
    const entry = this.entry(request);
    entry.watchers.add(watcher);
    return () => {
      entry.watchers.delete(watcher);
      if (!entry.watchers.size && !entry.isKept) this.entries.delete(keyOf(request));
      else if (!entry.watchers.size && !entry.result?.storedBy) entry.doubt();
      release();
    };
  }

  /** Hears the client's news, and calls back after each reply and withdrawal, until the returned function is called. */
  listen(listener?: () => void): () => void {
    const user = { listener };
    this.#subscribe();
    this.#users.add(user);
    return () => void (this.#users.delete(user) && !this.#users.size && this.#unsubscribe?.());
  }

  readonly announce = (): void => {
    for (const { listener } of [...this.#users]) listener?.();
  };

  /** Forgets everything, as the account may have changed. */
  clear(): void {
    this.wasCleared = true;
    this.withdraw('The account may have changed');
  }

  /** Drops each result for which `picks` is true, by default all, and tells whoever shows it. `cause` is their message. */
  withdraw(cause: string, picks: (entry: Entry) => boolean = () => true): void {
    this.withdrawals++;
    for (const [key, entry] of [...this.entries].filter(([, one]) => picks(one))) {
      if (!entry.watchers.size) this.entries.delete(key);
      entry.withdraw(cause);
    }
    this.announce();
  }

  #subscribe(): void {
    const { live } = this;
    if (this.#unsubscribe || !live?.subscribe) return;
    // Some stores call a new listener at once, which is no news, and some go on after it has left.
    let isListening = false;
    const stop: unknown = live.subscribe((change) => {
      if (!isListening) return;
      this.onNews?.(change);
      this.withdraw('Its client said that it has changed', ({ request }) => isAbout(change, request));
    });
    isListening = true;
    this.#unsubscribe = () => {
      isListening = false;
      this.#unsubscribe = undefined;
      if (typeof stop === 'function') safely(() => stop());
    };
  }
}

const caches = new WeakMap<ToolClient, Cache>();

/** The cache of a client that is used without a provider. `before` is that of the client whose place it takes. */
export function cacheOf(client: ToolClient, before?: Cache): Cache {
  const known = caches.get(client);
  if (known?.client === client || (client.key !== undefined && known?.client!.key === client.key)) return known!;
  const cache = new Cache(client, before?.spentSeeds);
  caches.set(client, cache);
  traitsOf<Holder>(client.call).fill?.(cache);
  return cache;
}

/**
 * An element has swapped one client for the next. With the same key, the cache goes on. Clients with no key may differ,
 * so there it goes on only if nobody but the element's `own` watchers shows anything of it.
 */
export function swapClient(earlier: ToolClient, next: ToolClient, own: readonly Watcher[]): void {
  const cache = caches.get(earlier);
  if (!cache || caches.has(next)) return;
  if (earlier.key !== next.key) return void cacheOf(next, cache);
  const isShared = ({ watchers }: Entry): boolean => [...watchers].some((one) => !own.includes(one));
  if (next.key === undefined && [...cache.entries.values()].some(isShared)) return;
  caches.set(next, cache);
  cache.swap(next);
}
