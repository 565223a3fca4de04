import type { ReactiveController, ReactiveElement } from 'lit';
import { QueryIds } from '../core/query/ids.js';
import { QueryObserver } from '../core/query/observer.js';
import type { Setup } from '../core/query/setup.js';
import type { AnySnapshot, Query } from '../core/query/types.js';
import { pageSetup } from './dom.js';
import { emit, reportProblem } from './events.js';
import { LazyController } from './lazy-controller.js';
import { expectedSupplier, type Provider, PROVIDER_CHANGE, type ProviderChange, providersAround } from './providers.js';
import { routeCalls, type ToolUser } from './routing.js';

export type QueryHost = ReactiveElement & ToolUser & { manual: boolean; loading?: string | null };

/** Tells a query's observer what only an element knows: its inputs, its place in the page, and its providers. */
export class QueryController<Reading, Snapshot extends AnySnapshot> implements ReactiveController {
  readonly ids = new QueryIds();
  readonly #host: QueryHost;
  readonly #createQuery: () => Query<Reading, Snapshot>;
  readonly #lazy: LazyController;
  /** How often each provider had been refreshed when this element last looked. */
  readonly #refreshCounts = new WeakMap<Provider, number>();
  #observer?: QueryObserver<Reading, Snapshot>;
  #document?: Document;
  #mayHaveChanged = true;
  #isUpgrading = false;
  #isInFirstUpdate = false;
  #reportedKey?: string;
  #reportedFailure?: string;

  constructor(host: QueryHost, createQuery: () => Query<Reading, Snapshot>) {
    this.#host = host;
    this.#createQuery = createQuery;
    this.#lazy = new LazyController(host, () => (this.sync(), this.observer.setNear(this.#lazy.isNear)));
    host.addController(this);
  }

  /** Made on demand, as a subclass cannot make its query before it has been constructed. */
  get observer(): QueryObserver<Reading, Snapshot> {
    const host = this.#host;
    return (this.#observer ??= new QueryObserver(this.#createQuery(), {
      ids: this.ids,
      ask: routeCalls(host),
      isManual: () => host.manual,
      timekeepers: () => [{ clock: host.clock ?? undefined }, host.toolClient],
      emit: (name, detail) => {
        if ('kind' in detail) this.#reportFailure(detail);
        host.requestUpdate();
        emit(host, name, detail);
      },
    }));
  }

  /** The host's id, or else that of the current query. */
  get queryId(): string | undefined {
    return this.ids.hostId ?? this.#observer?.snapshot.queryId ?? undefined;
  }

  /** Notes that an input may have changed. */
  readonly invalidate = (): void => {
    this.#mayHaveChanged = true;
    this.#host.requestUpdate();
  };

  /** Hands changed inputs to the observer. It loops because a listener may change them again. */
  sync(settling?: Promise<unknown>[]): void {
    const { observer } = this;
    this.#isInFirstUpdate = !this.#host.hasUpdated;
    while (this.#mayHaveChanged && !this.#isUpgrading && this.#host.isConnected) {
      const setup = this.#readSetup();
      const wasRefreshed = this.#noteRefreshes();
      const scripts = pageSetup();
      if (scripts && !observer.snapshot.queryId) {
        // Show the products, but ask nothing until the page's scripts have had their say.
        observer.preview(setup.query);
        return void scripts.then(this.invalidate);
      }
      if (!this.#lazy.isNear) observer.setNear(false);
      // Before its first call, or that would count as one made while nobody listened.
      if (!observer.snapshot.queryId) observer.connect();
      if (!wasRefreshed) observer.update(setup);
      else (settling ?? []).push(observer.forget(setup));
      observer.resume();
      observer.setNear(this.#lazy.isNear);
    }
  }

  /** Reads the inputs for a caller who decides what happens next, in place of `sync`. */
  takeSetup(): Setup<Reading, Snapshot> {
    const host = this.#host;
    if (!host.hasUpdated && host.isConnected && !this.#isInFirstUpdate) {
      // Lit hands over the properties that were set before the upgrade only in its first update.
      this.#isUpgrading = true;
      (host as unknown as { performUpdate(): void }).performUpdate();
      this.#isUpgrading = false;
    }
    const setup = this.#readSetup();
    this.#noteRefreshes();
    this.observer.setNear(this.#lazy.isNear);
    if (host.isConnected) this.observer.connect();
    return setup;
  }

  /** Waits for the page's scripts, which may have yet to provide the tools, and to learn where a lazy element is. */
  refresh(): Promise<Snapshot> {
    const wait = pageSetup() ?? (this.observer.snapshot.queryId ? undefined : this.#lazy.placed);
    return wait?.then(() => this.refresh()) ?? this.observer.refresh(this.takeSetup());
  }

  /** For a subclass whose `willUpdate` leaves out the base's. */
  hostUpdate(): void {
    this.sync();
  }

  hostConnected(): void {
    this.#document = this.#host.ownerDocument;
    this.#document.addEventListener(PROVIDER_CHANGE, this.#onProviderChange, true);
    // Under another provider, the same inputs are another question.
    this.invalidate();
  }

  hostDisconnected(): void {
    this.#document?.removeEventListener(PROVIDER_CHANGE, this.#onProviderChange, true);
    // A move in the DOM is a removal and an insertion in one task.
    queueMicrotask(() => this.#host.isConnected || this.#observer?.disconnect());
  }

  readonly #onProviderChange = (event: Event): void => {
    const { provider, settling } = (event as CustomEvent<ProviderChange>).detail;
    if (!providersAround(this.#host).includes(provider)) return;
    this.invalidate();
    // What came through a provider that was refreshed goes at once.
    if (provider.refreshCount > this.#refreshCounts.get(provider)!) this.sync(settling);
  };

  /** Whether a provider around the element was refreshed since the last look, also while the element was away. */
  #noteRefreshes(): boolean {
    const providers = providersAround(this.#host);
    const wasRefreshed = providers.some((provider) => provider.refreshCount > this.#refreshCounts.get(provider)!);
    for (const provider of providers) this.#refreshCounts.set(provider, provider.refreshCount);
    return wasRefreshed;
  }

  /** A fault in the query's own code is told to the developer once, and its words stay off the page. */
  #reportFailure({ problem }: AnySnapshot): void {
    const failure = problem?.reason === 'failed' ? problem.message : undefined;
    if (failure && failure !== this.#reportedFailure) reportProblem(this.#host, failure);
    this.#reportedFailure = failure;
  }

  #readSetup(): Setup<Reading, Snapshot> {
    this.#mayHaveChanged = false;
    const host = this.#host;
    const query = this.#createQuery();
    if (!pageSetup()) {
      if (query.problem && query.key !== this.#reportedKey) reportProblem(host, query.problem.message);
      this.#reportedKey = query.key;
    }
    const tools = new Set(query.calls.filter((call) => !call.refusal).map((call) => call.name));
    const suppliers = new Map([...tools].map((tool) => [tool, expectedSupplier(host, tool)]));
    return { query, suppliers };
  }
}
