import { freeze, identity } from '../data.js';
import { failure } from '../states.js';
import type { Reply } from '../tools/run.js';
import type { Call, ToolContext, ToolRequest } from '../tools/types.js';
import { toIso } from '../values/time.js';
import { listedCall, pendingEvidence, settledEvidence } from './evidence.js';
import { hasExpired, nextExpiry } from './freshness.js';
import type { BaseSnapshot, DatedEvidence, PlannedCall, Query } from './types.js';

export type QueryEventName = 'query-start' | 'query-settled' | 'snapshot-change' | 'tool-settled' | 'tool-denied';

/** Runs one call. It resolves whatever happens. */
export type Ask = (request: ToolRequest, context: ToolContext & { fresh: boolean }) => Promise<Reply>;

export interface StoreHost {
  ask: Ask;
  now(): number;
  emit?(name: QueryEventName, detail: BaseSnapshot | Call): void;
}

export interface StartOptions {
  /** Join no call that is already in flight. */
  fresh?: boolean;
  /** Keep the fresh evidence of the query before, if it is of the same family. */
  keep?: boolean;
  /** Gets this query's replies some other way than the host's. */
  ask?: Ask;
}

interface Slot<Reading> {
  readonly planned: PlannedCall;
  evidence: DatedEvidence<Reading>;
  /** Set while the call is in flight. Only the reply to this very request is taken. */
  flight?: AbortController;
  repeatedAt?: number;
}

interface Run<Reading> {
  readonly queryId: string;
  readonly slots: readonly Slot<Reading>[];
  readonly ask: Ask;
  finish?(): void;
}

const REPEAT_INTERVAL = 30_000;

/** Holds the current query of any kind: its calls, their evidence, and the snapshot that follows from them. */
export class QueryStore<Reading, Snapshot extends BaseSnapshot> {
  snapshot!: Snapshot;
  /** The snapshot holds from the first of these instants until just before the second. */
  #span: [from: number, until: number] = [0, Infinity];
  #query: Query<Reading, Snapshot>;
  #run?: Run<Reading>;
  readonly #host: StoreHost;

  constructor(query: Query<Reading, Snapshot>, host: StoreHost) {
    this.#query = query;
    this.#host = host;
    this.#derive();
  }

  /** Aborts, and shows `query` with nothing asked. */
  idle(query: Query<Reading, Snapshot> = this.#query): void {
    const changed = this.#run || query.key !== this.#query.key;
    this.#replace(query);
    if (changed) this.#publish();
  }

  /** Replaces the current query. Resolves when the new one settles, or with its last snapshot when it is replaced. */
  start(query: Query<Reading, Snapshot>, queryId: string, options: StartOptions = {}): Promise<Snapshot> {
    const keep = options.keep && query.family !== undefined && query.family === this.#query.family;
    const kept = new Map(keep ? this.#run?.slots.map((slot) => [callKey(slot.planned), slot]) : []);
    const fresh = this.#freshSlots();
    const slots = query.calls.map((planned): Slot<Reading> => {
      const earlier = keep && !planned.refusal ? kept.get(callKey(planned)) : undefined;
      // A call that has partly expired is made again, and its values that are still fresh stay meanwhile.
      return fresh.includes(earlier!)
        ? { ...earlier!, planned }
        : { planned, evidence: pendingEvidence(planned, earlier?.evidence) };
    });
    return new Promise((resolve) => {
      const run = { queryId, slots, ask: options.ask ?? this.#host.ask, finish: () => resolve(this.snapshot) };
      this.#replace(query, run);
      if (this.#run !== run) return;
      this.#publish(['query-start']);
      for (const slot of slots) if (isLoading(slot)) this.#send(run, slot, !!options.fresh);
    });
  }

  /** Asks again, under the same id, for the calls that `matches` picks. */
  retry(matches: (call: Call) => boolean): void {
    this.#repeat((slot, index) => matches(this.snapshot.calls[index]!) && !slot.planned.refusal);
  }

  /** Settles a call with a reply that came some other way, such as through an agent. */
  accept(index: number, reply: Reply): void {
    const slot = this.#run?.slots[index];
    if (slot) this.#settle(slot, reply);
  }

  /** Aborts the calls in flight, which become `cancelled`. The rest stays. */
  cancel(): void {
    const slots = this.#run?.slots.filter(isLoading) ?? [];
    for (const slot of slots) this.#record(slot, { outcome: failure('cancelled') });
    if (slots.length) this.#publish([], false);
  }

  /**
   * Brings the snapshot up to the clock: withdraws what has expired and, if `mayRepeat`, asks for it again.
   * Returns the milliseconds until time next matters, `Infinity` if it no longer does.
   */
  tick(mayRepeat: boolean): number {
    const now = this.#host.now();
    const [from, until] = this.#span;
    if (this.#run && (now >= until || now < from)) {
      const before = this.snapshot;
      this.#derive();
      // A clock that was set back a little changes nothing.
      if (now < from && identity(before) === identity(this.snapshot)) this.snapshot = before;
      else this.#host.emit?.('snapshot-change', this.snapshot);
    }
    let next = this.#span[1] - now;
    if (!mayRepeat) return next;
    this.#repeat((slot) => {
      const { evidence, planned, repeatedAt = -Infinity } = slot;
      // What failed has no expiry, and what arrived expired would only arrive so again.
      if (!hasExpired(evidence, planned, now) || hasExpired(evidence, planned, evidence.receivedAt!)) return false;
      const wait = REPEAT_INTERVAL - Math.abs(now - repeatedAt);
      if (wait > 0) next = Math.min(next, wait);
      else slot.repeatedAt = now;
      return wait <= 0;
    });
    return next;
  }

  #freshSlots(): Slot<Reading>[] {
    const now = this.#host.now();
    const slots = this.#run?.slots ?? [];
    return slots.filter(
      ({ evidence, planned }) => evidence.call.state === 'known' && !hasExpired(evidence, planned, now),
    );
  }

  #replace(query: Query<Reading, Snapshot>, run?: Run<Reading>): void {
    const old = this.#run;
    old?.finish?.();
    this.#query = query;
    this.#run = run;
    old?.slots.forEach(land);
  }

  #repeat(matches: (slot: Slot<Reading>, index: number) => boolean): void {
    const run = this.#run;
    // A call that somebody else made, such as an agent, cannot be made again from here.
    if (run?.ask !== this.#host.ask) return;
    const slots = run.slots.filter((slot, index) => !isLoading(slot) && matches(slot, index));
    if (!slots.length) return;
    for (const slot of slots) slot.evidence = pendingEvidence(slot.planned, slot.evidence);
    this.#publish();
    for (const slot of slots) this.#send(run, slot, false);
  }

  #send(run: Run<Reading>, slot: Slot<Reading>, fresh: boolean): void {
    // A listener or a tool may have replaced or answered the query in the meantime.
    if (this.#run !== run || slot.flight || !isLoading(slot)) return;
    const flight = (slot.flight = new AbortController());
    const { name, args } = slot.planned;
    void run.ask({ name, args }, { signal: flight.signal, queryId: run.queryId, fresh }).then((reply) => {
      if (slot.flight !== flight) return;
      slot.flight = undefined;
      this.#settle(slot, reply);
    });
  }

  #record(slot: Slot<Reading>, reply: Reply): void {
    slot.evidence = settledEvidence(this.#query, slot.planned, reply, this.#host.now());
    land(slot);
  }

  #settle(slot: Slot<Reading>, reply: Reply): void {
    this.#record(slot, reply);
    const call = freeze(listedCall(slot.evidence, slot.planned, this.#host.now()));
    this.#publish(call.reason === 'denied' ? ['tool-settled', 'tool-denied'] : ['tool-settled'], true, call);
  }

  /** Makes a new snapshot and tells the host: first `events`, then the change, then that the query has settled. */
  #publish(events: QueryEventName[] = [], announceEnd = true, call?: Call): void {
    const run = this.#run;
    this.#derive();
    const { snapshot } = this;
    const settled = snapshot.status === 'settled';
    if (settled) run?.finish?.();
    const emit = (name: QueryEventName, detail: BaseSnapshot | Call = snapshot): void => {
      // Once a listener has moved on to another snapshot, the rest of this one's events would be old news.
      if (this.snapshot === snapshot) this.#host.emit?.(name, detail);
    };
    for (const name of events) emit(name, call);
    emit('snapshot-change');
    if (settled && announceEnd) emit('query-settled');
  }

  #derive(): void {
    const now = this.#host.now();
    const slots = this.#run?.slots;
    const { changesAt = Infinity, ...result } = this.#query.derive(
      slots?.map((slot) => slot.evidence),
      now,
    );
    const until = Math.min(changesAt, ...(slots ?? []).map((slot) => nextExpiry(slot.evidence, slot.planned, now)));
    this.#span = [now, until];
    const base: Omit<BaseSnapshot, 'kind'> = {
      queryId: this.#run?.queryId ?? null,
      status: !slots ? 'idle' : slots.some(isLoading) ? 'loading' : 'settled',
      calls: slots?.map((slot) => listedCall(slot.evidence, slot.planned, now)) ?? [],
      validUntil: until < LAST_INSTANT ? toIso(until) : null,
      problem: this.#query.problem,
    };
    this.snapshot = freeze({ ...result, ...base } as unknown as Snapshot);
  }
}

/** The last instant that a `Date` can hold. */
const LAST_INSTANT = 8.64e15;

const callKey = ({ name, args }: ToolRequest): string => identity([name, args]);

const isLoading = (slot: Slot<unknown>): boolean => slot.evidence.call.state === 'loading';

/** Ends a slot's flight, so that its reply is ignored even if the tool ignores the abort. */
function land(slot: Slot<unknown>): void {
  const { flight } = slot;
  slot.flight = undefined;
  flight?.abort();
}
