import { digest, identity, once } from '../data.js';
import { takesCall } from '../tools/client.js';
import { deviceClock, timeOn } from '../tools/clock.js';
import { isAbout, requestKey } from '../tools/request-key.js';
import { traitsOf } from '../tools/traits.js';
import type { Clock, ToolChange, ToolClient, ToolRequest } from '../tools/types.js';
import { Entry, type Watcher } from './entry.js';
import { Flight } from './flight.js';
import { isConclusive, type Stored, storedResult } from './result.js';

/** The trait, on `call`, of a client that holds earlier results. The cache reads those itself, and calls only `live`. */
export interface Holder {
  readonly live: ToolClient | null;
  readonly seeds?: readonly Stored[];
}

/** Calls about a product are spelt in many ways. Other arguments mean exactly what they say. */
const keyOf = /* @__PURE__ */ once((request: ToolRequest) =>
  request.args.productId == null ? identity([request.name, request.args]) : requestKey(request),
);

const idOf = /* @__PURE__ */ once((seed: Stored) => digest(identity(seed)));

/**
 * The results of one provider, or of one client that is used without one: replies, seeds and an agent's. It keeps the
 * newest for each call, and sends identical calls once.
 */
export class Cache {
  /** Counts the times that results were withdrawn, so that whoever was away can tell. */
  withdrawals = 0;
  /** The account may have changed since the client was made, so nothing that the client holds itself will do. */
  wasCleared = false;
  /** The ids of seeds that have given way or were dropped. */
  readonly spentSeeds: Set<unknown>;
  readonly #entries = new Map<string, Entry>();
  readonly #listeners = new Set<() => void>();
  /** When the client last told of each change. */
  readonly changes = new Map<string, { change?: ToolChange; at: number }>();
  #seeds = new Map<unknown, Stored>();
  #client?: ToolClient;
  #watched = 0;
  #subscription?: { stop?: unknown };

  constructor(client?: ToolClient, before?: Cache) {
    this.#client = client;
    this.spentSeeds = new Set(before?.spentSeeds);
  }

  get client(): ToolClient | undefined {
    return this.#client;
  }

  /** Takes a client that gives the same answers as the one before. It must not forget the server's time. */
  set client(next: ToolClient | undefined) {
    if (next === this.#client) return;
    const [earlier, later] = [this.#client, next].map((client) => traitsOf(client?.clock).server);
    if (earlier && later) later.time = earlier.time;
    this.#unsubscribe();
    this.#client = next;
    try {
      if (this.#watched) this.#subscribe();
    } catch (error) {
      this.withdraw(`subscribe: ${error}`);
    }
  }

  /** The client that is called. */
  get live(): ToolClient | undefined {
    const { live = this.#client } = traitsOf<Holder>(this.#client?.call);
    return live ?? undefined;
  }

  get clock(): Clock {
    return this.#client?.clock ?? deviceClock;
  }

  canAsk(tool: string): boolean {
    return takesCall(this.live, tool);
  }

  /** Whether nobody but these watchers shows any of its results. */
  isWatchedOnlyBy(watchers: readonly Watcher[]): boolean {
    return [...this.#entries.values()].every((entry) => [...entry.watchers].every((one) => watchers.includes(one)));
  }

  peek(request: ToolRequest): Entry | undefined {
    return this.#entries.get(keyOf(request));
  }

  entry(request: ToolRequest): Entry {
    const key = keyOf(request);
    return this.#entries.get(key) ?? this.#entries.set(key, new Entry(request, this.spentSeeds)).get(key)!;
  }

  /** Keeps a watcher told of one call, until the returned function is called. Throws what `subscribe` throws. */
  watch(request: ToolRequest, watcher: Watcher): { entry: Entry; stop(): void } {
    const release = this.#hold();
    const entry = this.entry(request);
    entry.watchers.add(watcher);
    const stop = (): void => {
      entry.watchers.delete(watcher);
      if (!entry.watchers.size && !entry.isKept) this.#entries.delete(keyOf(request));
      else if (!entry.watchers.size && entry.result?.storedBy === undefined) entry.doubt();
      release();
    };
    return { entry, stop };
  }

  /** Calls back after each reply and withdrawal, until the returned function is called. */
  listen(listener: () => void): () => void {
    const release = this.#hold();
    this.#listeners.add(listener);
    return () => void (this.#listeners.delete(listener) && release());
  }

  /** The entry's call in flight, which is made if there is none. `maxAge` is for a client that holds results itself. */
  flightOf(entry: Entry, maxAge: number): Flight {
    if (entry.flight) return entry.flight;
    const flight: Flight = new Flight({
      client: this.live!,
      request: entry.request,
      maxAge: this.withdrawals ? 0 : maxAge,
      onEnd: (result) => {
        if (entry.flight !== flight) return;
        entry.flight = undefined;
        if (!result || !isConclusive(result.outcome)) return;
        entry.write(result, flight.waiters);
        this.#announce();
      },
    });
    return (entry.flight = flight);
  }

  /** Makes these the cache's seeds, with the client's own. One that is no longer listed is withdrawn. */
  seed(given: readonly Stored[] = []): void {
    const before = this.#seeds;
    const seeds = [...(traitsOf<Holder>(this.#client?.call).seeds ?? []), ...given];
    this.#seeds = new Map(seeds.map((seed) => [idOf(seed), seed]));
    for (const [id, seed] of this.#seeds) {
      if (!before.has(id) && !this.spentSeeds.has(id)) this.entry(seed).write(storedResult(seed, id, this.clock));
    }
    for (const [id, seed] of before) {
      const entry = this.#seeds.has(id) ? undefined : this.peek(seed);
      if (entry?.result?.storedBy === id) entry!.withdraw('Its seed was taken away');
    }
  }

  /** Whether a seed that still counts is for this tool. */
  hasSeedFor(tool: string): boolean {
    return [...this.#seeds].some(([id, { name }]) => name === tool && !this.spentSeeds.has(id));
  }

  isSpent(seed: Stored): boolean {
    return this.spentSeeds.has(idOf(seed));
  }

  /** These seeds never count again. */
  dropSeeds(seeds: readonly Stored[]): void {
    for (const seed of seeds) this.spentSeeds.add(idOf(seed));
  }

  /** Forgets everything, as the account may have changed. */
  clear(): void {
    this.wasCleared = true;
    this.dropSeeds([...this.#seeds.values()]);
    this.withdraw('The account may have changed');
  }

  /** Drops each result for which `picks` is true, by default all, and tells whoever shows it. `cause` is their message. */
  withdraw(cause: string, picks: (entry: Entry) => boolean = () => true): void {
    this.withdrawals++;
    for (const [key, entry] of [...this.#entries]) {
      if (!picks(entry)) continue;
      entry.withdraw(cause);
      if (!entry.watchers.size && this.#entries.get(key) === entry) this.#entries.delete(key);
    }
    this.#announce();
  }

  #announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  /** The cache hears its client's news for as long as anyone watches. */
  #hold(): () => void {
    this.#subscribe();
    this.#watched++;
    return () => void (--this.#watched || this.#unsubscribe());
  }

  #subscribe(): void {
    const { live } = this;
    if (this.#subscription || !live?.subscribe) return;
    const subscription: { stop?: unknown } = {};
    // Some stores call a new listener at once, which is no news, and some go on after it has left.
    subscription.stop = live.subscribe((change) => {
      if (this.#subscription !== subscription) return;
      this.changes.set(identity(change ?? null), { change, at: timeOn(this.clock) });
      this.withdraw('Its client said that it has changed', ({ request }) => isAbout(change, request));
    });
    this.#subscription = subscription;
  }

  #unsubscribe(): void {
    const { stop } = this.#subscription ?? {};
    this.#subscription = undefined;
    try {
      if (typeof stop === 'function') stop();
    } catch (error) {
      console.error('A client failed to unsubscribe:', error);
    }
  }
}

const caches = new WeakMap<ToolClient, Cache>();

/** The cache of a client that is used without a provider. `before` is that of the client whose place it takes. */
export function cacheOf(client: ToolClient, before?: Cache): Cache {
  const known = caches.get(client);
  if (known && (known.client === client || (client.key !== undefined && known.client?.key === client.key)))
    return known;
  const cache = new Cache(client, before);
  caches.set(client, cache);
  cache.seed();
  return cache;
}

/**
 * An element has swapped one client for the next. With the same key, the cache goes on. Clients with no key may differ,
 * so there it goes on only if no other element shows anything of it.
 */
export function swapClient(earlier: ToolClient, next: ToolClient, own: readonly Watcher[]): void {
  const cache = caches.get(earlier);
  if (!cache || caches.has(next)) return;
  if (earlier.key !== next.key) return void cacheOf(next, cache);
  if (next.key === undefined && !cache.isWatchedOnlyBy(own)) return;
  caches.set(next, cache);
  cache.client = next;
}
