import { type Failure, failure } from '../states.js';
import { skewOf, timeOn } from '../tools/clock.js';
import { type Outcome, readThrown } from '../tools/outcome.js';
import { traitsOf } from '../tools/traits.js';
import type { ToolRequest } from '../tools/types.js';
import type { Cache } from './cache.js';
import type { Entry, Watcher } from './entry.js';
import type { Asker, Flight } from './flight.js';
import { CLOCK_TOLERANCE } from './freshness.js';
import { Known, type WantedCall } from './known.js';
import { isConclusive, type Result } from './result.js';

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

/** One call of one query: what the cache has given for it, and when it is to be made again. */
export class Watch implements Watcher {
  readonly call: WantedCall;
  readonly asker: WatchOwner;
  readonly known: Known;
  isLoading: boolean;
  /** An agent made the call, or is expected to. */
  isByAgent = false;
  cache?: Cache;
  demand: Demand = 'any';
  #controller?: AbortController;
  #watching?: { entry: Entry; stop(): void };
  #flight?: Flight;
  #withdrawalsSeen = 0;
  #repeatedAt = -Infinity;
  /** Set where it is to be made again for another cause than expiry: the milliseconds left to wait. */
  #owed?: (now: number) => number;
  #hasWaitedForServer = false;

  constructor(call: WantedCall, asker: WatchOwner) {
    this.call = call;
    this.asker = asker;
    this.isLoading = !call.refusal;
    this.known = new Known(call, asker);
  }

  /** Aborted when the watch asks again or stops. */
  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  get entry(): Entry | undefined {
    return this.#watching?.entry;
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
    if (!cache) return this.settleSoon(failure('no-client', `Nothing provides ${this.call.name}`));
    this.#attempt(() => {
      const { ask } = traitsOf<AgentHolder>(cache.client?.call);
      this.isByAgent = !!ask;
      if (ask) return ask(this, cache);
      const entry = this.follow(cache);
      if (!cache.canAsk(this.call.name)) this.#settleWithoutCall(cache, entry);
      else if (!this.#takeHeld(entry)) this.fetch();
    });
  }

  #settleWithoutCall(cache: Cache, { result }: Entry): void {
    const { name } = this.call;
    if (result?.storedBy) this.settleSoon(result.outcome, result);
    else if (cache.hasSeedFor(name) || (cache.client && !cache.live))
      this.settleSoon(failure('not-planned', `There is no seed for this call to ${name}`));
    else this.settleSoon(failure('no-client', `There is no tool named ${name}`));
  }

  /**
   * Returns whether the cache holds a seed or an agent's result that saves the call. What else it holds shows until the
   * reply is there, unless it may be another account's.
   */
  #takeHeld({ result, isDoubted }: Entry): boolean {
    if (!result || isDoubted || this.demand !== 'any') return false;
    const isEnough = !!result.storedBy && this.known.willDo(result);
    if (isEnough) this.settleSoon(result.outcome, result);
    else if (!this.call.personal && result.outcome.state === 'known' && result !== this.known.reading?.result) {
      this.#after(null, () => this.entry?.result === result && this.push(result));
    }
    return isEnough;
  }

  /** From now on it hears of each new result for `request`, which is its own call unless an agent's was worded otherwise. */
  follow(cache: Cache, request: ToolRequest = this.call): Entry {
    const before = this.#watching;
    if (!before || before.entry !== cache.peek(request)) {
      this.#watching = cache.watch(request, this);
      before?.stop();
    }
    this.cache = cache;
    this.asker.noteCache(cache);
    return this.entry!;
  }

  /** Joins the call of the entry that it follows, or makes it. */
  fetch(): void {
    const [cache, entry] = [this.cache!, this.entry!];
    // If this throws, the call fails with that error.
    cache.live!.has?.(this.call.name);
    if (this.demand === 'anew') entry.doubt();
    this.#flight = cache.flightOf(entry, this.demand === 'any' ? Math.min(...this.call.maxAges) : 0);
    this.#flight.join(this);
  }

  /** Takes over what the query before had for the same call. Returns whether that saves asking. */
  inherit(earlier: Watch): boolean {
    const { cache, entry } = earlier;
    const { reading, failed } = earlier.known;
    if (!cache || !entry || !reading || this.call.personal || this.call.refusal) return false;
    this.#attempt(() => this.follow(cache, entry.request));
    this.known.take(reading.result, earlier.known.times!.receivedAt);
    this.isByAgent = earlier.isByAgent;
    const isWhole = !earlier.isLoading && !failed && !earlier.isByAgent;
    this.isLoading = !isWhole || !this.known.reading || this.known.hasExpired(timeOn(this.asker.clock));
    if (!this.isLoading) this.#repeatedAt = earlier.#repeatedAt;
    return !this.isLoading;
  }

  settle(outcome: Outcome, result?: Result): void {
    // The cache may hold a newer result than this reply.
    const newest = result && isConclusive(outcome) && ((this.#flight && this.entry?.result) || result);
    this.#flight = undefined;
    const reading = newest && this.known.waitFor(newest);
    if (reading) return this.#after(reading, () => this.settleSoon(newest.outcome, newest));
    this.isLoading = false;
    if (newest) this.known.take(newest);
    else this.known.fail(outcome as Failure, result);
    // What cannot be read must not keep an older reply out.
    if (newest && newest === this.entry?.result && newest.outcome.state === 'known' && this.known.failed)
      this.entry.doubt();
    if (outcome.state !== 'known' && outcome.retryAfter !== undefined && !this.#hasWaitedForServer) {
      // By the query's clock or the device's, whichever is first.
      const [since, sinceOnDevice] = [timeOn(this.asker.clock), Date.now()];
      this.#owed = (now) => outcome.retryAfter! - Math.max(now - since, Date.now() - sinceOnDevice);
      this.#hasWaitedForServer = true;
    } else this.#hasWaitedForServer = false;
    this.asker.onChange(this, 'settled');
  }

  /** Whoever has just started a query must be able to listen before it settles. */
  settleSoon(outcome: Outcome, result?: Result): void {
    const held = this.entry?.result;
    this.#after(null, () => {
      const newest = result && held === result ? (this.entry?.result ?? result) : result;
      this.settle(newest?.outcome ?? outcome, newest);
    });
  }

  push(result: Result): void {
    const reading = this.known.waitFor(result);
    if (reading) return this.#after(reading, () => this.entry?.result === result && this.push(result));
    this.known.take(result);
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
    this.known.reading = undefined;
    this.known.failed = { outcome: cause };
  }

  /** Has the call made again as soon as that is allowed. */
  owe(): void {
    this.#owed = () => 0;
    this.#hasWaitedForServer = false;
  }

  /** Lets go of the cache. What is known stays, and a call in flight is `cancelled`. */
  stop(): void {
    if (this.isLoading) this.known.fail(failure('cancelled'));
    this.isLoading = false;
    this.#abort();
    this.#withdrawalsSeen = this.cache?.withdrawals ?? 0;
    this.#watching?.stop();
    this.#watching = undefined;
  }

  /** Follows the cache again after `stop()`. */
  resume(): void {
    const { cache } = this;
    if (!cache || this.entry) return;
    this.#attempt(() => {
      const entry = this.follow(cache);
      if (this.isByAgent || cache.live?.subscribe || cache.withdrawals !== this.#withdrawalsSeen) {
        this.withdraw('It may have changed while nobody listened');
      } else if (!entry.result) entry.result = this.known.reading?.result;
      else if (!entry.isDoubted && entry.result !== this.known.reading?.result) this.push(entry.result);
    });
  }

  /** Its client worked from a clock that has been corrected since, so a date in the result may be wrong. */
  get restsOnWrongClock(): boolean {
    const result = this.isLoading ? undefined : this.known.reading?.result;
    if (!result || result.storedBy || Math.abs(skewOf(result.clock) - result.skew) <= CLOCK_TOLERANCE) {
      return false;
    }
    return traitsOf(this.cache?.clock).server?.time !== traitsOf(result.clock).server?.time;
  }

  /** The milliseconds until the call is to be repeated without being asked to: `Infinity` for never, 0 or less for now. */
  waitBeforeRepeat(now: number): number {
    if (this.isLoading) return Infinity;
    if (this.#owed) return this.#owed(now);
    // What arrived expired would only arrive so again.
    if (this.known.failed || !this.known.hasExpired(now) || this.known.hasExpired(this.known.times!.receivedAt!))
      return Infinity;
    return REPEAT_INTERVAL - Math.abs(now - this.#repeatedAt);
  }

  /** Notes that it is about to be repeated. */
  noteRepeat(now: number): void {
    if (!this.#owed) this.#repeatedAt = now;
  }

  #abort(): void {
    const [controller, flight] = [this.#controller, this.#flight];
    this.#controller = this.#flight = this.#owed = undefined;
    flight?.leave(this);
    // With a reason of its own, no costly `DOMException` is made.
    controller?.abort('moved on');
  }

  /** Acts later, unless the watch has moved on by then. */
  #after(wait: unknown, act: () => void): void {
    const { signal } = this;
    void Promise.resolve(wait).then(() => signal.aborted || act());
  }

  /** A client that throws fails this call alone. */
  #attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      this.settleSoon(readThrown(error));
    }
  }
}
