import { type Failure, failure } from '../states.js';
import { skewOf, timeOn } from '../tools/clock.js';
import { type Outcome, readThrown } from '../tools/outcome.js';
import { traitsOf } from '../tools/traits.js';
import type { ToolRequest } from '../tools/types.js';
import type { Cache } from './cache.js';
import type { Entry, Watcher } from './entry.js';
import type { Asker } from './flight.js';
import { Known } from './known.js';
import { CLOCK_TOLERANCE, isConclusive, type Result } from './result.js';

/** What has expired is repeated at most this often. */
const REPEAT_INTERVAL = 30_000;

/** With `live`, a stored result will not do. With `anew`, neither will a call that is already under way. */
export type Demand = 'any' | 'live' | 'anew';

export interface WatchOwner extends Asker {
  /** Finds whom to ask, now or later, and then calls `askCache` or `settle`. */
  find(watch: Watch): void;
  noteCache(cache: Cache): void;
  /** `settled` is the end of a call that the watch waited for. */
  onChange(watch: Watch, change: 'settled' | 'changed' | 'withdrawn'): void;
}

/** The trait, on `call`, of a client that answers from an agent's calls. It drives a watch in the place of the cache. */
export interface AgentHolder {
  ask(watch: Watch, cache: Cache): void;
}

/** One call of one query: it asks the cache, follows it, and knows when the call is to be made again. */
export class Watch extends Known implements Watcher {
  declare readonly asker: WatchOwner;
  isLoading = !this.failed;
  /** An agent made the call, or is expected to. */
  isByAgent = false;
  cache?: Cache;
  entry?: Entry;
  demand: Demand = 'any';
  #controller?: AbortController;
  #unwatch?: () => void;
  #withdrawalsSeen = 0;
  #repeatedAt = -Infinity;
  /** Set where it is to be made again for another cause than expiry: the milliseconds left to wait. */
  #owed?: (now: number) => number;
  #hasWaitedForServer = false;

  /** Aborted when the watch asks again or stops. */
  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  /** Asks, in the place of whatever it waited for. */
  ask(demand: Demand): void {
    this.expect();
    this.demand = demand;
    this.#attempt(() => this.asker.find(this));
  }

  /** Shows as loading, and waits for nothing yet. */
  expect(): void {
    this.#abort();
    this.isLoading = true;
  }

  /** It asks later, so that everyone who hears the same news lets go of their calls before any makes a new one. */
  askAgain(): void {
    this.expect();
    this.#after(null, () => this.ask('live'));
  }

  askCache(cache: Cache | undefined): void {
    const { name, personal } = this.call;
    const noTool = failure('no-client', `There is no tool named ${name}`);
    if (!cache) return this.#settleSoon(noTool);
    this.#attempt(() => {
      const { ask } = traitsOf<AgentHolder>(cache.client?.call);
      this.isByAgent = !!ask;
      if (ask) return ask(this, cache);
      const { result, isDoubted } = this.follow(cache);
      const held = result && !isDoubted && this.demand === 'any' ? result : undefined;
      const canAsk = cache.canAsk(name);
      if (result?.storedBy && (!canAsk || (held && this.willDo(held)))) return this.#settleSoon(result.outcome, result);
      if (canAsk) {
        // What the cache holds shows until the reply is there, unless it may be another account's.
        if (!personal && held?.outcome.state === 'known') this.#after(null, () => this.push(held));
        return this.fetch();
      }
      const hasOnlySeeds = cache.hasSeedFor(name) || (cache.client && !cache.live);
      this.#settleSoon(hasOnlySeeds ? failure('not-planned', `There is no seed for this call to ${name}`) : noTool);
    });
  }

  /** From now on it hears of each new result for `request`, which is its own call unless an agent's was worded otherwise. */
  follow(cache: Cache, request: ToolRequest = this.call): Entry {
    if (!this.entry || this.entry !== cache.peek(request)) {
      const unwatch = cache.watch(request, this);
      this.#unwatch?.();
      this.#unwatch = unwatch;
    }
    this.cache = cache;
    this.asker.noteCache(cache);
    return (this.entry = cache.entry(request));
  }

  /** Joins the call of the entry that it follows, or makes it. */
  fetch(): void {
    const { live, withdrawals, announce } = this.cache!;
    // If this throws, the call fails with that error.
    live!.has?.(this.call.name);
    if (this.demand === 'anew') this.entry!.doubt();
    const maxAge = this.demand === 'any' && !withdrawals ? Math.min(...this.call.maxAges) : 0;
    this.entry!.fetch(this, live!, maxAge, announce);
  }

  /** Takes over what the query before had for the same call. It stays loading unless that saves asking. */
  inherit(earlier: Watch): void {
    const { cache, entry, reading } = earlier;
    if (!cache || !entry || !reading || this.call.personal || this.call.refusal) return;
    this.#attempt(() => this.follow(cache, entry.request));
    void this.take(reading.result, earlier.arrivedAt);
    this.isByAgent = earlier.isByAgent;
    const isWhole = !earlier.isLoading && !earlier.failed && !earlier.isByAgent;
    this.isLoading = !isWhole || !this.reading || this.hasExpired(timeOn(this.asker.clock));
    if (!this.isLoading) this.#repeatedAt = earlier.#repeatedAt;
  }

  settle(outcome: Outcome, result?: Result): void {
    if (result && isConclusive(outcome)) {
      // The cache may hold a newer result than this reply.
      const newest = this.entry?.result ?? result;
      const reading = this.take(newest);
      if (reading) return this.#after(reading, () => this.settle(outcome, result));
      // What cannot be read must not keep an older reply out.
      if (newest.outcome.state === 'known' && this.failed) this.entry?.doubt();
    } else this.fail(outcome as Failure, result);
    this.isLoading = false;

    const retryAfter = outcome.state === 'known' || this.#hasWaitedForServer ? undefined : outcome.retryAfter;
    this.#hasWaitedForServer = retryAfter !== undefined;
    if (retryAfter !== undefined) {
      // By the query's clock or the device's, whichever is first.
      const [since, sinceOnDevice] = [timeOn(this.asker.clock), Date.now()];
      this.#owed = (now) => retryAfter - Math.max(now - since, Date.now() - sinceOnDevice);
    }
    this.asker.onChange(this, 'settled');
  }

  push(result: Result): void {
    if (result !== this.entry?.result || result === this.reading?.result) return;
    const reading = this.take(result);
    if (reading) return this.#after(reading, () => this.push(result));
    this.#owed = undefined;
    this.asker.onChange(this, 'changed');
  }

  withdraw(cause: string): void {
    this.drop(failure('stale', cause));
    this.owe();
    this.asker.onChange(this, 'withdrawn');
  }

  /** Gives up the call and all that it gave. */
  drop(cause: Failure): void {
    this.#abort();
    this.isLoading = false;
    this.reading = undefined;
    this.fail(cause);
  }

  /** Has the call made again as soon as that is allowed. */
  owe(): void {
    this.#owed = () => 0;
    this.#hasWaitedForServer = false;
  }

  /** Lets go of the cache. What is known stays, and a call in flight is `cancelled`. */
  stop(): void {
    if (this.isLoading) this.fail(failure('cancelled'));
    this.isLoading = false;
    this.#abort();
    this.#withdrawalsSeen = this.cache?.withdrawals ?? 0;
    this.#unwatch?.();
    this.entry = this.#unwatch = undefined;
  }

  /** Follows the cache again after `stop()`. */
  resume(): void {
    const { cache } = this;
    if (!cache || this.entry) return;
    this.#attempt(() => {
      const entry = this.follow(cache);
      if (this.isByAgent || cache.live?.subscribe || cache.withdrawals !== this.#withdrawalsSeen) {
        this.withdraw('It may have changed while nobody listened');
      } else if (!entry.result) entry.result = this.reading?.result;
      else if (!entry.isDoubted) this.push(entry.result);
    });
  }

  /** Its client worked from a clock that has been corrected since, so a date in the result may be wrong. */
  get restsOnWrongClock(): boolean {
    const result = this.reading?.result;
    if (!result || this.isLoading || result.storedBy) return false;
    const isOwnCorrection = traitsOf(this.cache?.clock).server?.time === traitsOf(result.clock).server?.time;
    return !isOwnCorrection && Math.abs(skewOf(result.clock) - result.skew) > CLOCK_TOLERANCE;
  }

  /** The milliseconds until the call is to be repeated without being asked to: `Infinity` for never, 0 or less for now. */
  waitBeforeRepeat(now: number): number {
    if (this.isLoading) return Infinity;
    if (this.#owed) return this.#owed(now);
    // What arrived expired would only arrive so again.
    if (this.failed || !this.hasExpired(now) || this.hasExpired(this.arrivedAt)) return Infinity;
    return REPEAT_INTERVAL - Math.abs(now - this.#repeatedAt);
  }

  /** Notes that it is about to be repeated. */
  noteRepeat(now: number): void {
    if (!this.#owed) this.#repeatedAt = now;
  }

  #abort(): void {
    const controller = this.#controller;
    this.#controller = this.#owed = undefined;
    // With a reason of its own, no costly `DOMException` is made.
    controller?.abort('moved on');
  }

  /** Acts later, unless the watch has moved on by then. */
  #after(wait: unknown, act: () => void): void {
    const { signal } = this;
    void Promise.resolve(wait).then(() => signal.aborted || act());
  }

  /** Whoever has just started a query must be able to listen before it settles. */
  #settleSoon(outcome: Outcome, result?: Result): void {
    this.#after(null, () => this.settle(outcome, result));
  }

  /** A client that throws fails this call alone. */
  #attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      this.#settleSoon(readThrown(error));
    }
  }
}
