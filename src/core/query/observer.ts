import { Alarm, isPageVisible } from '../cache/alarm.js';
import type { Demand, Watch } from '../cache/watch.js';
import { timeOn } from '../tools/clock.js';
import type { Call } from '../tools/types.js';
import type { QueryIds } from './ids.js';
import { QueryRun, type RunHost } from './run.js';
import type { AnySnapshot, Query } from './types.js';

export interface ObserverHost extends Omit<RunHost, 'mayRepeat'> {
  readonly ids: QueryIds;
  /** Whether to ask only on `refresh()`. It is read each time, as it must hold from the moment that it is set. */
  isManual(): boolean;
  /** Whether the page names the account, and so is told when it changes. */
  hasAccount?(): boolean;
}

interface StartOptions {
  readonly demand?: Demand;
  /** Keep the fresh evidence of the query before, for the calls that stay. */
  readonly keep?: boolean;
  readonly isDeferred?: boolean;
}

/**
 * Keeps one query current over time, with no DOM. It decides when to start and whose id to use, and follows the clock,
 * the network and the page's comings and goings. An element and `observeQuery` only tell it what they know.
 */
export class QueryObserver<Snapshot extends AnySnapshot> {
  readonly #host: ObserverHost;
  readonly #runHost: RunHost;
  readonly #alarm = new Alarm((event) => this.#onAlarm(event));
  #run: QueryRun<Snapshot>;
  /** What was last acted on. */
  #acted?: { readonly key: string; readonly hostId?: string; readonly manual: boolean };
  #isConnected = false;
  #isNear = true;
  #wasHidden = false;
  /** The page is in the back/forward cache. */
  #isPageAway = false;
  /** What to ask once the host is near the screen. */
  #postponed?: () => void;
  /** The run that is answered from outside, so that its calls cannot be made again from here. */
  #answeredElsewhere?: QueryRun<Snapshot>;

  constructor(query: Query<Snapshot>, host: ObserverHost) {
    this.#host = host;
    this.#runHost = {
      ...host,
      mayRepeat: () => this.#mayRepeat,
      emit: (name, detail) => {
        if (name === 'snapshot-change') this.#alarm.set(this.#timeToNextTick());
        host.emit?.(name, detail);
      },
    };
    this.#run = new QueryRun(query, '', this.#runHost);
  }

  get snapshot(): Snapshot {
    return this.#run.snapshot;
  }

  get watches(): readonly Watch[] {
    return this.#run.watches;
  }

  get isAnsweredElsewhere(): boolean {
    return this.#answeredElsewhere === this.#run;
  }

  now(): number {
    return timeOn(this.#run.clock);
  }

  /** Shows a query with nothing asked, for a host that is not ready to ask. The next `update` is as the first. */
  preview(query: Query<Snapshot>): void {
    this.#acted = undefined;
    this.#idle(query);
  }

  /** Starts a query if the inputs or the host's id have changed by value, or the tools' answers may be other than they were. */
  update(query: Query<Snapshot>, hasNewTools = false): void {
    const before = this.#acted;
    const { manual, hostId } = this.#adopt(query);
    const { queryId, status, calls } = this.snapshot;
    const hasNewInputs = query.key !== before?.key;
    const hasNewId = hostId !== undefined && hostId !== before?.hostId && hostId !== queryId;
    const hasLeftManual = before?.manual && !manual && status === 'idle';
    if (!hasNewInputs && !hasNewId && !hasNewTools && !hasLeftManual) return this.#alarm.ring();

    // Under `manual`, a question that found no client is still open.
    const isStillOpen = hasNewTools && !hasNewInputs && calls.some(({ reason }) => reason === 'no-client');
    if (manual && !isStillOpen) this.#idle(query);
    else void this.#start(query, { keep: hasNewInputs && !hasNewTools });
  }

  /** Clears what is shown and asks afresh, whatever `manual` says. */
  refresh(query: Query<Snapshot>): Promise<Snapshot> {
    this.#adopt(query);
    return this.#start(query, { demand: 'anew' });
  }

  /** Clears what is shown because the account may have changed, and asks afresh unless `manual` forbids it. */
  forget(query: Query<Snapshot>): Promise<Snapshot> {
    for (const { entry } of this.watches) entry?.doubt();
    if (!this.#adopt(query).manual) return this.#start(query, { isDeferred: true });
    this.#idle(query);
    return Promise.resolve(this.snapshot);
  }

  /** Aborts, and goes back to `idle`. */
  reset(query: Query<Snapshot>): void {
    this.#adopt(query);
    this.#idle(query);
  }

  /** Asks again, under the same id, for the calls that `picks`. By default, for those that failed. */
  retry(picks: (call: Call) => boolean = ({ state }) => state === 'unknown'): void {
    const retry = (): void => {
      const { calls } = this.snapshot;
      if (!this.isAnsweredElsewhere) this.#run.repeat(this.watches.filter((_, index) => picks(calls[index]!)));
    };
    if (this.#isNear) retry();
    else this.#postponed ??= retry;
  }

  /**
   * Asks a question that follows from the host's, such as its next page, whatever `manual` says. Returns its id. With
   * `find`, the host answers it from elsewhere.
   */
  follow(hosts: Query<Snapshot>, query: Query<Snapshot>, find?: RunHost['find']): string {
    this.#adopt(hosts);
    this.#postponed = undefined;
    const run = new QueryRun(query, this.#host.ids.make(), find ? { ...this.#runHost, find } : this.#runHost);
    if (find) this.#answeredElsewhere = run;
    if (this.#replace(run)) run.start('any');
    return run.queryId;
  }

  /** Starts to follow the clock and the cache, and makes up for a time away: calls that were cut off, and expiry. */
  connect(): void {
    if (this.#isConnected) return;
    this.#isConnected = true;
    this.#wasHidden = !isPageVisible();
    this.#alarm.enable(true);
    for (const watch of this.watches) watch.resume();
    if (!this.#host.isManual() && this.watches.length) this.retry(({ reason }) => reason === 'cancelled');
    this.#alarm.ring();
  }

  /** Aborts the calls in flight, and lets go of every timer and listener. What is known stays. */
  disconnect(): void {
    this.#isConnected = false;
    this.#alarm.enable(false);
    this.#run.pause();
  }

  /** While the host is far from the screen, nothing is asked or repeated. Evidence is withdrawn all the same. */
  setNear(isNear: boolean): void {
    if (isNear === this.#isNear) return;
    this.#isNear = isNear;
    if (!isNear) return;
    const postponed = this.#postponed;
    this.#postponed = undefined;
    postponed?.();
    this.#alarm.ring();
  }

  get #mayRepeat(): boolean {
    const isInView = this.#isConnected && this.#isNear && !this.#isPageAway && isPageVisible();
    return isInView && !this.#host.isManual() && !this.isAnsweredElsewhere;
  }

  #adopt(query: Query<Snapshot>): { manual: boolean; hostId?: string } {
    const { ids } = this.#host;
    this.#acted = { key: query.key, hostId: ids.hostId, manual: this.#host.isManual() };
    ids.noteInputs(query);
    return this.#acted;
  }

  /** Returns whether the run is still the current one, as an aborted tool may have started another. */
  #replace(run: QueryRun<Snapshot>): boolean {
    const before = this.#run;
    this.#run = run;
    before.end();
    return this.#run === run;
  }

  #idle(query: Query<Snapshot>): void {
    this.#postponed = undefined;
    if (!this.#run.queryId && query.key === this.#run.query.key) return;
    if (this.#replace(new QueryRun(query, '', this.#runHost))) this.#runHost.emit!('snapshot-change', this.snapshot);
  }

  #start(query: Query<Snapshot>, { demand = 'any', keep, isDeferred }: StartOptions): Promise<Snapshot> {
    const start = (): Promise<Snapshot> => {
      const run = new QueryRun(query, this.#host.ids.next(query.key), this.#runHost, keep ? this.#run : undefined);
      if (this.#replace(run)) run.start(demand, isDeferred);
      return run.settled;
    };
    this.#postponed = undefined;
    // Unusable inputs ask nothing, so they need not wait to say so.
    if (!query.idle && (this.#isNear || !query.calls.length)) return start();
    this.#idle(query);
    if (!query.idle) this.#postponed = start;
    return Promise.resolve(this.snapshot);
  }

  #onAlarm(event?: Event): number {
    if (event) this.#onPageEvent(event);
    const run = this.#run;
    run.catchUp();
    const now = this.now();
    const due =
      this.#mayRepeat && run === this.#run ? run.watches.filter((watch) => watch.waitBeforeRepeat(now) <= 0) : [];
    for (const watch of due) watch.noteRepeat(now);
    run.repeat(due);
    return this.#timeToNextTick();
  }

  #timeToNextTick(): number {
    const now = this.now();
    const repeats = this.#mayRepeat ? this.watches.map((watch) => watch.waitBeforeRepeat(now)) : [];
    return Math.min(this.#run.until - now, ...repeats);
  }

  #onPageEvent({ type, persisted }: Event & { persisted?: boolean }): void {
    const isShownAgain = this.#wasHidden && isPageVisible();
    const isManual = this.#host.isManual();
    this.#wasHidden = !isPageVisible();
    if (persisted) this.#isPageAway = type === 'pagehide';
    // With no account named, someone else may have signed in while the page or its tab was away.
    const mayBeAnothers = (persisted ? this.#isPageAway : isShownAgain) && !this.#host.hasAccount?.();
    for (const watch of this.watches) {
      const { call, cache, entry, failed } = watch;
      if (type === 'online' && !isManual && !watch.isLoading && failed?.outcome.reason === 'network') watch.owe();
      if (!mayBeAnothers || call.refusal) continue;
      if (persisted) {
        cache?.clear();
        watch.withdraw('The page was left');
      } else if (call.personal && !isManual && !watch.isByAgent && cache?.canAsk(call.name)) {
        entry?.doubt();
        watch.withdraw('Its tab was hidden');
      }
    }
  }
}
