import type { ReactiveController, ReactiveElement } from 'lit';
import { createQueryId } from '../../core/query/guard.js';
import { QueryStore, type StartOptions } from '../../core/query/store.js';
import type { BaseSnapshot, Query } from '../../core/query/types.js';
import { type ChangeListener, registry } from '../../core/registry.js';
import { handOverMemory } from '../../core/tools/clock.js';
import type { Clock } from '../../core/tools/types.js';
import { Alarm } from './alarm.js';
import { pageSetup } from './dom.js';
import { emit, reportProblem } from './events.js';
import { findSource, routeCalls, type ToolSource, type ToolUser } from './routing.js';

export type QueryHost = ReactiveElement & ToolUser & { manual: boolean };

/** Where each tool of a query comes from. */
type Sources = ReadonlyMap<string, ToolSource | undefined>;

/** Joins a query store to an element: its inputs, its place in the page, the passing of time, and its events. */
export class QueryController<Reading, Snapshot extends BaseSnapshot> implements ReactiveController {
  readonly #host: QueryHost;
  readonly #build: () => Query<Reading, Snapshot>;
  readonly #alarm = new Alarm(() => this.store.tick(!this.#host.manual && document.visibilityState !== 'hidden'));
  #store?: QueryStore<Reading, Snapshot>;
  #dirty = true;
  #paused = false;
  /** The inputs as they were last acted on. */
  #seen?: { key: string; hostId?: string; manual: boolean; sources: Sources };
  /** The host's id, and the inputs it was used for. Once they change, it is spent. */
  #claim?: { id: string; key?: string };
  /** The id that the host set, if any. */
  #hostId?: string;
  readonly #madeIds = new Set<string | undefined>();

  constructor(host: QueryHost, build: () => Query<Reading, Snapshot>) {
    this.#host = host;
    this.#build = build;
    host.addController(this);
  }

  get store(): QueryStore<Reading, Snapshot> {
    return (this.#store ??= new QueryStore(this.#build(), {
      ask: routeCalls(this.#host, () => this.#clock),
      now: () => this.now(),
      emit: (name, detail) => {
        const { validUntil } = this.store.snapshot;
        this.#alarm.set(validUntil ? Date.parse(validUntil) - this.now() : 0);
        this.#host.requestUpdate();
        emit(this.#host, name, detail);
      },
    }));
  }

  get id(): string | undefined {
    return this.#hostId ?? this.#store?.snapshot.queryId ?? undefined;
  }

  /** An id that was made here belongs to its own query, also when a host binds it back. */
  set id(id: string | undefined) {
    this.#hostId = this.#madeIds.has(id) ? undefined : id;
  }

  makeId(): string {
    const id = createQueryId();
    this.#madeIds.add(id);
    return id;
  }

  /** One clock for the whole query: the element's, else that of the first of its clients to have one. */
  get #clock(): Clock {
    const { clock, toolClient } = this.#host;
    const sources = [...(this.#seen?.sources.values() ?? [])];
    const clocks = [clock, toolClient?.clock, ...sources.map((source) => source?.client.clock)];
    return clocks.find((candidate) => typeof candidate === 'function') ?? Date.now;
  }

  now(): number {
    return Number(this.#clock());
  }

  /** Notes that an input may have changed. */
  readonly invalidate = (): void => {
    this.#dirty = true;
    this.#host.requestUpdate();
  };

  readonly #onChange: ChangeListener = (isSuperseded) => {
    if (isSuperseded) this.store.retry((call) => isSuperseded(findSource(this.#host, call.name)?.key, call));
    else this.invalidate();
  };

  /** Acts on changed inputs. It loops because a listener may change them again. */
  sync(): void {
    while (this.#dirty && !this.#paused && this.#host.isConnected) {
      const before = this.#seen;
      const query = this.#readInputs();
      const { key, hostId, manual, sources } = this.#seen!;
      const setup = pageSetup();
      if (setup && !this.store.snapshot.queryId) {
        // Show the products, but ask nothing until the page's scripts have had their say.
        this.#seen = undefined;
        this.store.idle(query);
        void setup.then(this.invalidate);
        return;
      }
      let rerouted = false;
      for (const [tool, source] of sources) {
        const old = before?.sources.get(tool);
        if (isSameSource(old, source)) handOverMemory(old?.client.clock, source?.client.clock);
        else rerouted ||= !!before?.sources.has(tool);
      }
      const { snapshot } = this.store;
      const renamed = hostId !== before?.hostId && hostId !== undefined && hostId !== snapshot.queryId;
      const released = before?.manual && !manual && snapshot.status === 'idle';
      const changed = key !== before?.key;
      // Under `manual`, a question that found no client is still open.
      const open = rerouted && !changed && snapshot.calls.some((call) => call.reason === 'no-client');

      if (!changed && !renamed && !rerouted && !released) this.#alarm.handleEvent();
      else if (query.idle || (manual && !open)) this.store.idle(query);
      else void this.store.start(query, this.#nextId(key), { keep: changed && !rerouted });
    }
  }

  /** Starts a query for the inputs as they are now, whatever `manual` says. `options` may give it another query, id or way to ask. */
  restart(options: StartOptions & { query?: Query<Reading, Snapshot>; queryId?: string } = {}): Promise<Snapshot> {
    const current = this.#takeOver();
    const query = options.query ?? current;
    if (!query.idle)
      return this.store.start(query, options.queryId ?? this.#nextId(current.key), { fresh: true, ...options });
    this.store.idle(query);
    return Promise.resolve(this.store.snapshot);
  }

  /** Like `restart`, but waits for the page's scripts, which may have yet to provide the tools. */
  refresh(): Promise<Snapshot> {
    return pageSetup()?.then(() => this.restart()) ?? this.restart();
  }

  reset(): void {
    this.store.idle(this.#takeOver());
  }

  hostConnected(): void {
    registry().listeners.add(this.#onChange);
    this.#alarm.enable(true);
    // Under another provider, the same inputs are another question.
    this.invalidate();
    void this.#host.updateComplete.then(() => {
      if (!this.#host.manual && this.#host.isConnected) this.store.retry(({ reason }) => reason === 'cancelled');
    });
  }

  hostDisconnected(): void {
    registry().listeners.delete(this.#onChange);
    this.#alarm.enable(false);
    // A move in the DOM is a removal and an insertion in one task.
    queueMicrotask(() => this.#host.isConnected || this.#store?.cancel());
  }

  /** Reads the inputs for a caller who decides what happens next, in place of `sync`. */
  #takeOver(): Query<Reading, Snapshot> {
    if (!this.#host.hasUpdated && this.#host.isConnected && !this.#seen) {
      // Lit hands over the properties that were set before the upgrade only in its first update.
      this.#paused = true;
      (this.#host as unknown as { performUpdate(): void }).performUpdate();
      this.#paused = false;
    }
    return this.#readInputs();
  }

  #readInputs(): Query<Reading, Snapshot> {
    this.#dirty = false;
    const host = this.#host;
    const query = this.#build();
    const { key, problem } = query;
    if (problem && key !== this.#seen?.key && !pageSetup()) reportProblem(host, problem.message);
    const hostId = this.#hostId;
    if (hostId && hostId !== this.#claim?.id && !query.idle && !pageSetup()) this.#claim = { id: hostId, key };
    if (this.#claim && this.#claim.key !== key) this.#claim.key = undefined;
    const tools = [...new Set(query.calls.filter((call) => !call.refusal).map((call) => call.name))];
    const sources = new Map(tools.map((tool) => [tool, findSource(host, tool)]));
    this.#seen = { key, hostId, manual: host.manual, sources };
    return query;
  }

  #nextId(key: string): string {
    return (this.#claim?.key === key && this.#hostId) || this.makeId();
  }
}

/** A new client is another source only if its key differs. */
const isSameSource = (a?: ToolSource, b?: ToolSource): boolean => a?.owner === b?.owner && a?.key === b?.key;
