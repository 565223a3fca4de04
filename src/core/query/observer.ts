import type { Timekeeper } from '../tools/clock.js';
import { stopSharingCalls } from '../tools/sharing.js';
import { readThrown } from '../tools/thrown.js';
import { isAbout } from '../tools/request-key.js';
import type { Call, ToolChange, ToolClient } from '../tools/types.js';
import { isForQuery, readApplied, waitForAgent } from './agent.js';
import { Alarm, isPageVisible } from './alarm.js';
import type { QueryIds } from './ids.js';
import { compareSuppliers, type Setup } from './setup.js';
import { type Ask, type CallFilter, type QueryEventName, QueryStore, type StartOptions } from './store.js';
import { Subscriptions } from './subscriptions.js';
import type { AnySnapshot, Query } from './types.js';

export interface ObserverHost {
  readonly ids: QueryIds;
  ask: Ask;
  /** Whether to ask only on `refresh()`. It is read each time, as it must hold from the moment that it is set. */
  isManual(): boolean;
  /** The host's own clock, then its own client. Either comes before the clocks of other clients. */
  timekeepers(): readonly (Timekeeper | null | undefined)[];
  emit(name: QueryEventName, detail: AnySnapshot | Call): void;
}

/**
 * Keeps one query current over time, with no DOM. It decides when to start, what to keep and whose id to use, and
 * follows the clock, the network and its clients' news. An element and `observeQuery` only tell it what they know.
 */
export class QueryObserver<Reading, Snapshot extends AnySnapshot> {
  readonly #ids: QueryIds;
  readonly #isManual: () => boolean;
  readonly #store: QueryStore<Reading, Snapshot>;
  readonly #alarm = new Alarm((event) => this.#onAlarm(event));
  readonly #subscriptions = new Subscriptions((client, change) => this.#onClientChange(client, change));
  /** What was last acted on. */
  #setup?: Setup<Reading, Snapshot> & { readonly hostId?: string; readonly manual: boolean };
  #isConnected = false;
  #isNear = true;
  /** The page is in the back/forward cache. */
  #isPageAway = false;
  /** What to ask once the host is near the screen. */
  #postponed?: () => void;
  /** The question that was put to an agent, if the current one was. */
  #agentQuery?: { id: string; requestedAt: number };

  constructor(query: Query<Reading, Snapshot>, host: ObserverHost) {
    this.#ids = host.ids;
    this.#isManual = host.isManual;
    this.#store = new QueryStore(query, {
      ask: host.ask,
      timekeepers: (asked) => [...host.timekeepers(), ...asked, ...this.#expectedClients],
      onClient: (client) => this.#subscriptions.add(client),
      emit: (name, detail) => {
        if (name === 'snapshot-change') this.#subscriptions.keepOnly(this.#isConnected ? this.#store.clients : []);
        this.#alarm.set(this.#store.timeToNextTick(this.#mayRepeat));
        host.emit(name, detail);
      },
    });
  }

  get snapshot(): Snapshot {
    return this.#store.snapshot;
  }

  /** Whether an agent makes the current query's call, so that it cannot be made again from here. */
  get isByAgent(): boolean {
    return this.#agentQuery?.id === this.snapshot.queryId;
  }

  /** Whether the results are an agent's, applied or through its run's client. */
  get showsAgentResults(): boolean {
    return this.isByAgent || this.#store.clients.some((client) => client.byAgent);
  }

  now(): number {
    return this.#store.clock.now();
  }

  /** Shows a query with nothing asked, for a host that is not ready to ask. The next `update` is as the first. */
  preview(query: Query<Reading, Snapshot>): void {
    this.#setup = undefined;
    this.#idle(query);
  }

  /** Starts a query if the inputs, the host's id or the supplier of a tool have changed by value. */
  update(setup: Setup<Reading, Snapshot>): void {
    const before = this.#setup;
    const { query } = setup;
    const manual = this.#isManual();
    const hasNewSupplier = this.#adopt(setup);
    const { hostId } = this.#ids;
    const { queryId, status, calls } = this.snapshot;
    const hasNewInputs = query.key !== before?.query.key;
    const hasNewId = hostId !== undefined && hostId !== before?.hostId && hostId !== queryId;
    const hasLeftManual = before?.manual && !manual && status === 'idle';
    if (!hasNewInputs && !hasNewId && !hasNewSupplier && !hasLeftManual) return this.#alarm.ring();

    // Under `manual`, a question that found no client is still open.
    const isStillOpen = hasNewSupplier && !hasNewInputs && calls.some(({ reason }) => reason === 'no-client');
    if (manual && !isStillOpen) this.#idle(query);
    else void this.#start(query, { keep: hasNewInputs && !hasNewSupplier });
  }

  /** Clears what is shown and asks afresh, whatever `manual` says. */
  refresh(setup: Setup<Reading, Snapshot>): Promise<Snapshot> {
    stopSharingCalls();
    this.#adopt(setup);
    return this.#start(setup.query, { live: true });
  }

  /** Clears what is shown because the account may have changed, and asks afresh unless `manual` forbids it. */
  forget(setup: Setup<Reading, Snapshot>): Promise<Snapshot> {
    this.#adopt(setup);
    if (!this.#isManual()) return this.#start(setup.query, { live: true });
    this.#idle(setup.query);
    return Promise.resolve(this.snapshot);
  }

  /** Aborts, and goes back to `idle`. */
  reset(setup: Setup<Reading, Snapshot>): void {
    this.#adopt(setup);
    this.#idle(setup.query);
  }

  /** Asks again, under the same id, for the calls that `picks`. By default, for those that failed. */
  retry(picks: CallFilter = ({ state }) => state === 'unknown'): void {
    this.#whenNear(() => this.#store.retry(picks, { live: true }));
  }

  /** Asks a question that follows from `setup`'s, such as its next page, whatever `manual` says. Returns its id. */
  follow(setup: Setup<Reading, Snapshot>, query: Query<Reading, Snapshot>): string {
    this.#adopt(setup);
    const id = this.#ids.make();
    this.#postponed = undefined;
    void this.#store.start(query, id);
    return id;
  }

  /** Clears what is shown and waits for an agent's result to `query`. Returns the id that the result must name. */
  beginQuery(setup: Setup<Reading, Snapshot>, query: Query<Reading, Snapshot>, timeout: unknown): string {
    this.#adopt(setup);
    const id = this.#ids.make();
    this.#agentQuery = { id, requestedAt: this.now() };
    this.#postponed = undefined;
    void this.#store.start(query, id, { ask: waitForAgent(timeout) });
    return id;
  }

  /** Takes an agent's result or failure if it names the current query and no other. Returns whether it did. */
  applyResult(result: unknown, givenId?: unknown): boolean {
    const { queryId, calls } = this.snapshot;
    const [call] = calls;
    if (!queryId || !call || !this.#isConnected || call.reason === 'cancelled') return false;
    if (!isForQuery(result, givenId, queryId)) return false;
    const requestedAt = this.isByAgent ? this.#agentQuery!.requestedAt : this.now();
    this.#store.accept(0, { outcome: readApplied(result, call), queryId, requestedAt });
    return true;
  }

  /** Starts to follow the clock and the clients. */
  connect(): void {
    if (this.#isConnected) return;
    this.#isConnected = true;
    this.#alarm.enable(true);
    // Nobody heard what these clients said in the meantime.
    this.#withdraw((_, client) => !!client?.subscribe, 'Its client may have changed it while nobody listened');
  }

  /** Connects, and makes up for a time away: calls that were cut off, and evidence that has expired. */
  resume(): void {
    if (this.#isConnected) return;
    this.connect();
    if (!this.#isManual()) this.#whenNear(() => this.#store.retry(({ reason }) => reason === 'cancelled'));
    this.#alarm.ring();
  }

  /** Aborts the calls in flight, and lets go of every timer and listener. What is known stays. */
  disconnect(): void {
    this.#isConnected = false;
    this.#alarm.enable(false);
    this.#subscriptions.keepOnly([]);
    this.#store.cancel();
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

  get #expectedClients(): (ToolClient | undefined)[] {
    return [...(this.#setup?.suppliers.values() ?? [])].map((supplier) => supplier?.client);
  }

  get #mayRepeat(): boolean {
    return this.#isConnected && this.#isNear && !this.#isManual() && !this.#isPageAway && isPageVisible();
  }

  /** Makes `setup` the current one. Returns whether a tool has another supplier than before. */
  #adopt(setup: Setup<Reading, Snapshot>): boolean {
    const { hasNewSupplier, swaps } = compareSuppliers(this.#setup?.suppliers, setup.suppliers);
    this.#setup = { ...setup, hostId: this.#ids.hostId, manual: this.#isManual() };
    this.#ids.noteInputs(setup.query);
    for (const [earlier, next] of swaps) this.#swapClient(earlier, next);
    return hasNewSupplier;
  }

  /** A client that is made anew on each render must not forget the server's time, nor make its data younger. */
  #swapClient(earlier: ToolClient, next: ToolClient): void {
    if (earlier.memory && next.memory) Object.assign(next.memory, earlier.memory);
    if (!this.#store.clients.includes(earlier)) return;
    this.#store.replaceClient(earlier, next);
    try {
      this.#subscriptions.add(next);
    } catch (error) {
      this.#withdraw((_, client) => client === next, `subscribe: ${readThrown(error).message}`);
    }
    this.#subscriptions.keepOnly(this.#store.clients);
  }

  #idle(query: Query<Reading, Snapshot>): void {
    this.#postponed = undefined;
    this.#store.idle(query);
  }

  #start(query: Query<Reading, Snapshot>, options: StartOptions): Promise<Snapshot> {
    const start = (): Promise<Snapshot> => this.#store.start(query, this.#ids.next(query.key), options);
    // Unusable inputs ask nothing, so they need not wait to say so.
    if (!query.idle && (this.#isNear || !query.calls.length)) {
      this.#postponed = undefined;
      return start();
    }
    this.#postponed = query.idle ? undefined : start;
    this.#store.idle(query);
    return Promise.resolve(this.snapshot);
  }

  #whenNear(ask: () => void): void {
    if (this.#isNear) ask();
    else this.#postponed ??= ask;
  }

  #withdraw(picks: CallFilter, cause: string): void {
    this.#store.withdraw(picks, cause, this.#mayRepeat);
  }

  #onClientChange(client: ToolClient, change?: ToolChange): void {
    const picks: CallFilter = (call, asked) => asked === client && isAbout(change, call);
    stopSharingCalls();
    if (change?.renewed) this.#store.renew(picks);
    else this.#withdraw(picks, 'Its client said that it has changed');
  }

  #onAlarm(event?: Event): number {
    if (event?.type === 'online' && !this.#isManual()) this.#store.owe(({ reason }) => reason === 'network');
    if ((event as PageTransitionEvent | undefined)?.persisted) this.#onPageCache(event!.type === 'pagehide');
    this.#store.tick(this.#mayRepeat);
    return this.#store.timeToNextTick(this.#mayRepeat);
  }

  /** Someone else may be signed in by the time that the back button restores the page. */
  #onPageCache(isLeaving: boolean): void {
    this.#isPageAway = isLeaving;
    if (!this.#setup?.query.personal) return;
    stopSharingCalls();
    this.#withdraw(() => true, 'The page was left');
  }
}
