import type { Cache } from '../cache/cache.js';
import type { WantedCall } from '../cache/known.js';
import { type Demand, Watch, type WatchOwner } from '../cache/watch.js';
import { freeze, identity, isSameList } from '../data.js';
import { type Failure, failure } from '../states.js';
import { deviceClock, LAST_INSTANT, readClock, timeOn } from '../tools/clock.js';
import { readThrown } from '../tools/outcome.js';
import type { Call, Clock, ToolClient, ToolRequest } from '../tools/types.js';
import { toIso } from '../values/time.js';
import { listingOf } from './listing.js';
import type { AnySnapshot, Evidence, Query } from './types.js';

export type QueryEventName = 'query-start' | 'query-settled' | 'snapshot-change' | 'tool-settled' | 'tool-denied';

export interface Settings {
  clock?: Clock | null;
  toolClient?: ToolClient | null;
  timeout?: unknown;
  concurrency?: unknown;
}

export interface RunHost {
  find(watch: Watch): void;
  /** The host's own settings. They are read each time. */
  readonly settings: Readonly<Settings>;
  /** For a query that has found no client with a clock. */
  nearestClock?(): Clock | undefined;
  /** Whether a call may be made again without being asked to. */
  mayRepeat?(): boolean;
  emit?(name: QueryEventName, detail: AnySnapshot | Call): void;
}

const IDLE = Object.freeze({ state: 'idle' } as const);

const keyOf = ({ name, args }: ToolRequest): string => identity([name, args]);

/** One question under one id: a watch on the cache for each of its calls, and the snapshot that follows from them. */
export class QueryRun<Snapshot extends AnySnapshot> implements WatchOwner {
  /** Resolves when the query settles, or with its last snapshot when it ends. */
  readonly settled: Promise<Snapshot>;
  watches: readonly Watch[] = [];
  readonly #host: RunHost;
  #finish!: (snapshot: Snapshot) => void;
  /** The snapshot holds from the instant `from` until just before `until`. It is made when it is next read. */
  #current?: { readonly snapshot: Snapshot; readonly from: number; readonly until: number };
  #demand: Demand = 'any';
  /** The run before, for as long as calls that follow may still take over its evidence. */
  #earlier?: ReadonlyMap<string, Watch>;
  /** The first cache that it found whose client has a clock. */
  #timekeeper?: Cache;
  #unsent: Watch[] = [];
  #plannedFrom?: readonly Evidence[];
  #hasNews = false;
  #isOver = false;

  /** With an empty `queryId`, nothing is asked. The fresh evidence of `before` stays, for the calls that stay. */
  constructor(
    readonly query: Query<Snapshot>,
    readonly queryId: string,
    host: RunHost,
    before?: QueryRun<Snapshot>,
  ) {
    this.#host = host;
    this.settled = new Promise((resolve) => (this.#finish = resolve));
    if (!queryId) return;
    this.#earlier = before && new Map(before.watches.map((watch) => [keyOf(watch.call), watch]));
    this.watches = query.calls.map((call) => this.#watch(call));
    this.#planNext();
    this.#earlier = undefined;
  }

  get snapshot(): Snapshot {
    return (this.#current ??= this.#derive()).snapshot;
  }

  get clock(): Clock {
    const { clock, toolClient } = this.#host.settings;
    const own = typeof clock === 'function' ? clock : toolClient?.clock;
    return own ?? this.#timekeeper?.clock ?? this.#host.nearestClock?.() ?? deviceClock;
  }

  get timeout(): unknown {
    return this.#host.settings.timeout;
  }

  get concurrency(): unknown {
    return this.#host.settings.concurrency;
  }

  noteCache(cache: Cache): void {
    if (cache.client?.clock) this.#timekeeper ??= cache;
  }

  find(watch: Watch): void {
    this.#host.find(watch);
  }

  /** With `isDeferred`, everyone who hears the same news lets go of their calls before any of them makes a new one. */
  start(demand: Demand, isDeferred = false): void {
    this.#demand = demand;
    const unsent = this.#unsent.splice(0);
    this.#publish(['query-start']);
    const send = this.#sender(unsent, demand);
    if (isDeferred) queueMicrotask(send);
    else send();
  }

  /** Asks again for these calls, under the same id. */
  repeat(watches: readonly Watch[]): void {
    const picked = watches.filter(({ isLoading, call }) => !isLoading && !call.refusal);
    if (!picked.length) return;
    for (const watch of picked) watch.expect();
    const send = this.#sender(picked, 'live');
    this.#publish();
    send();
  }

  /** Aborts the calls in flight, which become `cancelled`, and lets go of the cache. */
  pause(): void {
    const wasLoading = this.watches.some(({ isLoading }) => isLoading);
    for (const watch of this.watches) watch.stop();
    if (wasLoading) this.#publish([], undefined, false);
  }

  end(): void {
    this.#finish(this.snapshot);
    this.#isOver = true;
    for (const watch of this.watches) watch.stop();
  }

  /** Brings the snapshot up to the clock: what has expired is withdrawn. */
  catchUp(): void {
    const before = this.#current;
    if (!before || !this.queryId) return;
    if (this.#clockFault && this.watches.some(needsClock)) return this.#publish();
    const now = timeOn(this.clock);
    const isSame = this.watches.every((watch, index) => listingOf(watch, now).call === before.snapshot.calls[index]);
    if (isSame && now >= before.from && now < before.until) return;
    this.#current = this.#derive();
    // A clock that was set back a little changes nothing.
    if (now < before.from && identity(before.snapshot) === identity(this.snapshot)) {
      this.#current = { ...this.#current, snapshot: before.snapshot };
    } else this.#publish([], undefined, false);
  }

  /** When the snapshot next changes by itself. */
  get until(): number {
    return this.queryId ? (this.#current ??= this.#derive()).until : Infinity;
  }

  onChange(watch: Watch, change: 'settled' | 'changed' | 'withdrawn'): void {
    if (change === 'settled') {
      // What other clients worked out before the clock was corrected, such as a delivery date, is asked again.
      const misdated = this.watches.filter((one) => one.restsOnWrongClock);
      for (const one of misdated) {
        one.drop(failure('stale'));
        one.askAgain();
      }
      return this.#publish(['tool-settled'], misdated.includes(watch) ? undefined : watch);
    }
    // Such news often comes for many calls at once, and is told once.
    this.#current = undefined;
    if (!this.#hasNews) queueMicrotask(() => this.#hasNews && this.#publish([], undefined, false));
    this.#hasNews = true;
    if (change === 'withdrawn' && this.#host.mayRepeat?.()) watch.askAgain();
  }

  #watch(call: WantedCall): Watch {
    const watch = new Watch(call, this);
    const earlier = this.#earlier?.get(keyOf(call));
    if (earlier) watch.inherit(earlier);
    if (watch.isLoading) this.#unsent.push(watch);
    return watch;
  }

  /** A listener or a tool may end or answer the query before these calls are made. */
  #sender(watches: readonly Watch[], demand: Demand): () => void {
    const signals = watches.map(({ signal }) => signal);
    return () => watches.forEach((watch, index) => signals[index]!.aborted || (watch.isLoading && watch.ask(demand)));
  }

  /** Keeps the watches of the calls that follow in step with the evidence of the first. */
  #planNext(): void {
    const { calls, next } = this.query;
    if (!next || !this.queryId || this.#isOver) return;
    const now = timeOn(this.clock);
    const first = this.watches.slice(0, calls.length);
    const evidence = first.map((watch) => listingOf(watch, now).evidence);
    if (isSameList(this.#plannedFrom, evidence)) return;
    this.#plannedFrom = evidence;
    const before = this.watches.slice(calls.length);
    const left = new Map(before.map((watch) => [keyOf(watch.call), watch]));
    const wanted = next(evidence).map((call) => {
      const key = keyOf(call);
      const kept = left.get(key);
      left.delete(key);
      return kept ?? this.#watch(call);
    });
    this.watches = [...first, ...wanted];
    for (const watch of before) if (!wanted.includes(watch)) watch.stop();
  }

  get #clockFault(): Failure | undefined {
    try {
      readClock(this.clock);
    } catch (error) {
      return failure('failed', `clock: ${readThrown(error).message ?? 'it threw'}`);
    }
  }

  #derive(): { snapshot: Snapshot; from: number; until: number } {
    const { query, queryId } = this;
    this.#planNext();
    // With no clock, no value can be shown to be fresh.
    const fault = this.#clockFault;
    if (fault) for (const watch of this.watches.filter(needsClock)) watch.drop(fault);
    const now = timeOn(this.clock);
    const listings = this.watches.map((watch) => listingOf(watch, now));
    const status = !queryId ? 'idle' : this.watches.some(({ isLoading }) => isLoading) ? 'loading' : 'settled';
    const evidence = queryId ? listings.map(({ evidence }) => evidence) : query.calls.map(() => IDLE);
    const { changesAt = Infinity, problem, ...derived } = query.derive(Object.freeze(evidence), now, status);
    const until = Math.min(changesAt, ...listings.map(({ until }) => until));
    const base: Omit<AnySnapshot, 'kind'> = {
      queryId: queryId || null,
      status,
      calls: listings.map(({ call }) => call),
      validUntil: until < LAST_INSTANT ? toIso(until) : null,
      problem: query.problem ?? problem,
    };
    return { snapshot: freeze({ ...derived, ...base } as unknown as Snapshot), from: now, until };
  }

  /**
   * Makes a new snapshot and tells the host: first `events`, then the change, then that the query has settled.
   * `tool-settled` is about the call of `watch`.
   */
  #publish(events: readonly QueryEventName[] = [], watch?: Watch, announceEnd = true): void {
    if (this.#isOver) return;
    this.#hasNews = false;
    const { snapshot } = (this.#current = this.#derive());
    const send = this.#sender(this.#unsent.splice(0), this.#demand);
    const call = watch && snapshot.calls[this.watches.indexOf(watch)];
    const isSettled = snapshot.status === 'settled';
    if (isSettled) this.#finish(snapshot);
    const emit = (name: QueryEventName, detail: AnySnapshot | Call = snapshot): void => {
      // Once a listener has moved on to another snapshot, the rest of this one's events would be old news.
      if (!this.#isOver && this.snapshot === snapshot) this.#host.emit?.(name, detail);
    };
    for (const name of events) if (call || name !== 'tool-settled') emit(name, call);
    if (call?.reason === 'denied') emit('tool-denied', call);
    emit('snapshot-change');
    if (isSettled && announceEnd) emit('query-settled');
    send();
  }
}

const needsClock = (watch: Watch): boolean => watch.isLoading || !!watch.reading;
