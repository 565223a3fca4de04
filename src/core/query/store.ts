import { freeze, identity } from '../data.js';
import { type Failure, failure } from '../states.js';
import { skewOf, type Timekeeper } from '../tools/clock.js';
import type { CallOptions, Reply } from '../tools/run.js';
import type { Call, ToolClient, ToolRequest } from '../tools/types.js';
import { failedEvidence, keepAge, listedCall, pendingEvidence, settledEvidence } from './evidence.js';
import { CLOCK_TOLERANCE } from './freshness.js';
import { QueryClock } from './query-clock.js';
import {
  abortCall,
  isFresh,
  isLoading,
  type OwedRepeat,
  repeatAfter,
  type SendOptions,
  type Slot,
  waitBeforeRepeat,
} from './slot.js';
import { type Asked, snapshotOf, type TimedSnapshot } from './snapshot.js';
import type { AnySnapshot, Query } from './types.js';

export type QueryEventName = 'query-start' | 'query-settled' | 'snapshot-change' | 'tool-settled' | 'tool-denied';

/** Runs one call. It resolves whatever happens. */
export type Ask = (request: ToolRequest, options: CallOptions) => Promise<Reply>;

export interface StoreHost {
  ask: Ask;
  /** Whose clock to use, in order of preference. `asked` are the clients that the calls were put to. */
  timekeepers(asked: readonly ToolClient[]): readonly (Timekeeper | null | undefined)[];
  emit?(name: QueryEventName, detail: AnySnapshot | Call): void;
  /** A call is about to be put to this client. To throw fails that call. */
  onClient?(client: ToolClient): void;
}

export interface StartOptions extends Pick<SendOptions, 'live'> {
  /** Keep the fresh evidence of the query before, if it is of the same family. */
  readonly keep?: boolean;
  /** Gets this query's replies some other way than the host's. Such calls cannot be repeated from here. */
  readonly ask?: Ask;
}

/** Picks calls by how the snapshot lists them, and by the client that they were put to. */
export type CallFilter = (call: Call, client?: ToolClient) => boolean;

interface Run<Reading> extends Asked<Reading> {
  readonly ask?: Ask;
  finish(): void;
}

/** Holds the current query of any kind: its calls, their evidence, and the snapshot that follows from them. */
export class QueryStore<Reading, Snapshot extends AnySnapshot> {
  readonly clock: QueryClock = new QueryClock(() => this.#host.timekeepers(this.clients));
  #current: TimedSnapshot<Snapshot>;
  #query: Query<Reading, Snapshot>;
  #run?: Run<Reading>;
  readonly #host: StoreHost;

  constructor(query: Query<Reading, Snapshot>, host: StoreHost) {
    this.#query = query;
    this.#host = host;
    this.#current = snapshotOf(query, undefined, this.clock.now());
  }

  get snapshot(): Snapshot {
    return this.#current.snapshot;
  }

  /** The clients that the current calls were put to. */
  get clients(): ToolClient[] {
    return [...new Set(this.#slots.map((slot) => slot.client))].filter((client) => !!client);
  }

  get #slots(): readonly Slot<Reading>[] {
    return this.#run?.slots ?? [];
  }

  /** Aborts, and shows `query` with nothing asked. */
  idle(query: Query<Reading, Snapshot> = this.#query): void {
    const changed = this.#run || query.key !== this.#query.key;
    this.#replace(query);
    if (changed) this.#publish();
  }

  /** Replaces the current query. Resolves when the new one settles, or with its last snapshot when it is replaced. */
  start(query: Query<Reading, Snapshot>, queryId: string, { keep, ask, live }: StartOptions = {}): Promise<Snapshot> {
    const mayKeep = keep && query.family !== undefined && query.family === this.#query.family;
    const kept = new Map(mayKeep ? this.#slots.map((slot) => [callKey(slot.planned), slot]) : []);
    const now = this.clock.now();
    const slots = query.calls.map((planned): Slot<Reading> => {
      const earlier = mayKeep && !planned.refusal ? kept.get(callKey(planned)) : undefined;
      if (earlier && isFresh(earlier, now)) return { ...earlier, planned };
      // A call that has partly expired is made again, and its values that are still fresh stay meanwhile.
      const { evidence, client, wentLive } = earlier ?? {};
      return { planned, evidence: pendingEvidence(planned, evidence), client, wentLive };
    });
    return new Promise((resolve) => {
      const run = { queryId, slots, ask, finish: () => resolve(this.snapshot) };
      this.#replace(query, run);
      if (this.#run !== run) return;
      this.#publish(['query-start']);
      for (const slot of slots) this.#send(run, slot, { live });
    });
  }

  /** Asks again now, under the same id, for the calls that `picks`. */
  retry(picks: CallFilter, options?: SendOptions): void {
    this.#repeat(this.#pick(picks), () => options);
  }

  /** Notes that the calls that `picks` are to be made again at the next `tick` that may. */
  owe(picks: CallFilter): void {
    for (const slot of this.#pick(picks)) slot.owed = { live: true };
  }

  /** Takes back what the calls that `picks` gave or are about to give. They are `stale` until they are made again. */
  withdraw(picks: CallFilter, cause: string, isAboutToRepeat: boolean): void {
    const run = this.#run;
    const slots = this.#pick(picks);
    if (!run || !slots.length) return;
    const repeats = isAboutToRepeat && !run.ask;
    for (const slot of slots) {
      const { planned } = slot;
      slot.evidence = repeats ? pendingEvidence(planned) : failedEvidence(planned, failure('stale', cause));
      slot.owed = repeats ? undefined : { live: true };
    }
    slots.forEach(abortCall);
    this.#publish([], undefined, false);
    // Later, so that all who hear the same news let go of their calls before any of them makes a new one.
    if (repeats) queueMicrotask(() => slots.forEach((slot) => this.#send(run, slot, { live: true })));
  }

  /** Asks again for the calls that `picks`, in flight or not. What they gave stays until the reply replaces it. */
  renew(picks: CallFilter): void {
    const run = this.#run;
    const slots = this.#pick(picks);
    if (!run || run.ask || !slots.length) return;
    for (const slot of slots) slot.evidence = pendingEvidence(slot.planned, slot.evidence);
    slots.forEach(abortCall);
    this.#publish();
    queueMicrotask(() => slots.forEach((slot) => this.#send(run, slot, { replaces: true })));
  }

  /** Settles a call with a reply that came some other way, such as through an agent. */
  accept(index: number, reply: Reply): void {
    const slot = this.#slots[index];
    if (slot) this.#settle(slot, reply, { replaces: true });
  }

  /** Aborts the calls in flight, which become `cancelled`. The rest stays. */
  cancel(): void {
    const slots = this.#slots.filter(isLoading);
    for (const slot of slots) slot.evidence = failedEvidence(slot.planned, failure('cancelled'), {}, slot.evidence);
    slots.forEach(abortCall);
    if (slots.length) this.#publish([], undefined, false);
  }

  /** `next` has taken the place of `earlier`, and gives the same answers. */
  replaceClient(earlier: ToolClient, next: ToolClient): void {
    for (const slot of this.#slots) if (slot.client === earlier) slot.client = next;
  }

  /** Brings the snapshot up to the clock: withdraws what has expired and, if `mayRepeat`, makes the calls that are due. */
  tick(mayRepeat: boolean): void {
    const now = this.clock.now();
    if (this.#run) this.#catchUp(now);
    const due = mayRepeat ? this.#slots.filter((slot) => waitBeforeRepeat(slot, now) <= 0) : [];
    for (const slot of due) if (!slot.owed) slot.repeatedAt = now;
    this.#repeat(due, (slot) => slot.owed);
  }

  /** The milliseconds until `tick` has something to do, `Infinity` if it never will. */
  timeToNextTick(mayRepeat: boolean): number {
    const now = this.clock.now();
    const repeats = mayRepeat && !this.#run?.ask ? this.#slots.map((slot) => waitBeforeRepeat(slot, now)) : [];
    return this.#run ? Math.min(this.#current.until - now, ...repeats) : Infinity;
  }

  #catchUp(now: number): void {
    const before = this.#current;
    if (this.clock.fault && this.#slots.some(needsClock)) return this.#publish();
    if (this.#keepAges()) return this.#publish([], undefined, false);
    if (now >= before.from && now < before.until) return;
    this.#current = snapshotOf(this.#query, this.#run, now);
    // A clock that was set back a little changes nothing.
    if (now < before.from && identity(before.snapshot) === identity(this.snapshot)) {
      this.#current = { ...this.#current, snapshot: before.snapshot };
    } else this.#host.emit?.('snapshot-change', this.snapshot);
  }

  /** Returns whether any evidence had to follow the clock back. */
  #keepAges(): boolean {
    const skew = skewOf(this.clock.keeper);
    const before = this.#slots.map(({ evidence }) => evidence);
    for (const slot of this.#slots) slot.evidence = keepAge(slot.evidence, skew);
    return this.#slots.some(({ evidence }, index) => evidence !== before[index]);
  }

  #pick(picks: CallFilter): Slot<Reading>[] {
    return this.#slots.filter(
      (slot, index) => !slot.planned.refusal && picks(this.snapshot.calls[index]!, slot.client),
    );
  }

  #replace(query: Query<Reading, Snapshot>, run?: Run<Reading>): void {
    const old = this.#run;
    old?.finish();
    this.#query = query;
    this.#run = run;
    old?.slots.forEach(abortCall);
  }

  #repeat(candidates: Slot<Reading>[], optionsOf: (slot: Slot<Reading>) => OwedRepeat | undefined): void {
    const run = this.#run;
    const slots = candidates.filter((slot) => !isLoading(slot));
    if (!run || run.ask || !slots.length) return;
    for (const slot of slots) slot.evidence = pendingEvidence(slot.planned, slot.evidence);
    this.#publish();
    for (const slot of slots) this.#send(run, slot, optionsOf(slot));
  }

  #send(run: Run<Reading>, slot: Slot<Reading>, options: SendOptions = {}): void {
    // A listener or a tool may have replaced or answered the query in the meantime.
    if (this.#run !== run || slot.flight || !isLoading(slot)) return;
    const flight = (slot.flight = new AbortController());
    slot.owed = undefined;
    slot.wentLive ||= options.live;
    const { name, args } = slot.planned;
    const ask = run.ask ?? this.#host.ask;
    const onClient = (client: ToolClient): void => {
      slot.client = client;
      this.#host.onClient?.(client);
    };
    const { now: clock, mark: markTime } = this.clock;
    const call = { signal: flight.signal, queryId: run.queryId, live: slot.wentLive, clock, markTime, onClient };
    void ask({ name, args }, call).then((reply) => {
      if (slot.flight !== flight) return;
      slot.flight = undefined;
      this.#settle(slot, reply, options);
    });
  }

  #settle(slot: Slot<Reading>, reply: Reply, options: SendOptions): void {
    const run = this.#run!;
    const now = this.clock.now();
    const { outcome } = reply;
    const earlier = options.replaces ? undefined : slot.evidence;
    const skew = (slot.skewAtReply = skewOf(this.clock.keeper));
    slot.evidence = settledEvidence(this.#query, slot.planned, reply, { now, skew }, earlier);
    abortCall(slot);
    if (this.#run !== run) return;
    if (outcome.state !== 'known' && outcome.retryAfter !== undefined && !options.isLastTry) {
      slot.owed = repeatAfter(outcome.retryAfter, now);
    }

    // A renewed result may be a live one already, and to ask for another would only renew it again.
    const isReplay = slot.client?.route && !options.live && !options.replaces;
    const isExpiredReplay = isReplay && outcome.state === 'known' && !isFresh(slot, now);
    const redone = [...(isExpiredReplay ? [slot] : []), ...this.#datedByAWrongClock()];
    for (const one of redone) one.evidence = pendingEvidence(one.planned, one === slot ? one.evidence : undefined);

    if (isLoading(slot)) this.#publish();
    else this.#publish(['tool-settled'], slot);
    for (const one of redone) this.#send(run, one, { live: true });
  }

  /** What other clients said before the query's clock was corrected, such as a date worked out from the wrong time. */
  #datedByAWrongClock(): Slot<Reading>[] {
    const { keeper } = this.clock;
    const wasCorrected = ({ skewAtReply }: Slot<Reading>): boolean =>
      Math.abs(skewOf(keeper) - skewAtReply!) > CLOCK_TOLERANCE;
    const isOthers = ({ client }: Slot<Reading>): boolean => client?.memory?.server !== keeper.memory?.server;
    return this.#slots.filter((slot) => slot.evidence.call.state === 'known' && wasCorrected(slot) && isOthers(slot));
  }

  /** With no clock, no value can be shown to be fresh. */
  #failAll(fault: Failure): void {
    const slots = this.#slots.filter(needsClock);
    for (const slot of slots) slot.evidence = failedEvidence(slot.planned, fault);
    slots.forEach(abortCall);
  }

  /**
   * Makes a new snapshot and tells the host: first `events`, then the change, then that the query has settled.
   * The events are about the call of `slot`, where one is given.
   */
  #publish(events: readonly QueryEventName[] = [], slot?: Slot<Reading>, announceEnd = true): void {
    const run = this.#run;
    const now = this.clock.now();
    if (this.clock.fault) this.#failAll(this.clock.fault);
    this.#keepAges();
    this.#current = snapshotOf(this.#query, this.#run, now);
    const { snapshot } = this;
    const call = slot && freeze(listedCall(slot.evidence, slot.planned, now));
    const isSettled = snapshot.status === 'settled';
    if (isSettled) run?.finish();
    const emit = (name: QueryEventName, detail: AnySnapshot | Call = snapshot): void => {
      // Once a listener has moved on to another snapshot, the rest of this one's events would be old news.
      if (this.snapshot === snapshot) this.#host.emit?.(name, detail);
    };
    for (const name of events) emit(name, call);
    if (call?.reason === 'denied') emit('tool-denied', call);
    emit('snapshot-change');
    if (isSettled && announceEnd) emit('query-settled');
  }
}

const callKey = ({ name, args }: ToolRequest): string => identity([name, args]);

const needsClock = (slot: Slot<unknown>): boolean => isLoading(slot) || !!slot.evidence.reading;
