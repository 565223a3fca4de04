import type { ReactiveController, ReactiveElement } from 'lit';
import { cacheOf, swapClient } from '../core/cache/cache.js';
import { isSameList } from '../core/data.js';
import type { OnUse } from '../core/on-use.js';
import { QueryIds } from '../core/query/ids.js';
import { QueryObserver } from '../core/query/observer.js';
import type { Settings } from '../core/query/run.js';
import type { AnySnapshot, Query } from '../core/query/types.js';
import { takesCall } from '../core/tools/client.js';
import type { Clock, ToolClient } from '../core/tools/types.js';
import { pageSetup } from './dom.js';
import { emit, reportProblem } from './events.js';
import { LazyController } from './lazy-controller.js';
import { ProviderLookout, providersAround } from './providers.js';
import { askAncestors } from './tool-call-event.js';

export interface QueryHost extends ReactiveElement, Settings {
  manual: boolean;
  loading?: string | null;
  /** A promise while code that the inputs need is on its way. */
  readonly partsLoading: Promise<unknown> | undefined;
  use(part: OnUse): unknown;
}

/** Tells a query's observer what only an element knows: its inputs, its place in the page, and its providers. */
export class QueryController<Snapshot extends AnySnapshot> implements ReactiveController {
  readonly ids = new QueryIds();
  readonly #host: QueryHost;
  readonly #createQuery: () => Query<Snapshot>;
  readonly #lazy: LazyController;
  readonly #lookout: ProviderLookout;
  #observer?: QueryObserver<Snapshot>;
  /** The host's own client, and what stands for all who may answer, at the last look. */
  #client?: ToolClient;
  #tools?: readonly unknown[];
  #nearestClock?: Clock;
  #mayHaveChanged = true;
  #mayHaveNewTool = false;
  #isUpgrading = false;
  #isInFirstUpdate = false;
  #reported?: string;

  constructor(host: QueryHost, createQuery: () => Query<Snapshot>) {
    this.#host = host;
    this.#createQuery = createQuery;
    this.#lazy = new LazyController(host, () => (this.sync(), this.observer.setNear(this.#lazy.isNear)));
    this.#lookout = new ProviderLookout(host, ({ settling }) => {
      this.#mayHaveNewTool = true;
      this.invalidate();
      // What came through the provider before goes at once.
      if (host.hasUpdated) this.sync(settling);
    });
    host.addController(this.#lookout);
    host.addController(this);
  }

  /** Made on demand, as a subclass cannot make its query before it has been constructed. */
  get observer(): QueryObserver<Snapshot> {
    return this.#observer ?? this.#observe(this.#createQuery());
  }

  #observe(first: Query<Snapshot>): QueryObserver<Snapshot> {
    const host = this.#host;
    return (this.#observer ??= new QueryObserver(first, {
      ids: this.ids,
      find: (watch) =>
        takesCall(host.toolClient, watch.call.name)
          ? watch.askCache(cacheOf(host.toolClient))
          : askAncestors(host, watch),
      settings: host,
      nearestClock: () => this.#nearestClock,
      isManual: () => host.manual,
      hasAccount: () => providersAround(host)[0]?.accountOwner !== undefined,
      emit: (name, detail) => {
        // A fault in the query's own code is for the developer, and its words stay off the page.
        if ('kind' in detail && detail.problem?.reason === 'failed') this.#report(detail.problem.message);
        if ('reason' in detail && detail.reason === 'network') this.#loadMissingCode();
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
  sync(settling: Promise<unknown>[] = []): void {
    const host = this.#host;
    this.#isInFirstUpdate = !host.hasUpdated;
    while (this.#mayHaveChanged && !this.#isUpgrading && host.isConnected) {
      const query = this.#readQuery();
      const observer = this.#observe(query);
      const { wasRefreshed, hasNewTools } = this.#lookAround();
      const wait = host.partsLoading ?? (observer.snapshot.queryId ? undefined : pageSetup(host));
      if (wait) {
        // Show the products, but ask nothing until the page's scripts have had their say.
        observer.preview(query);
        return void wait.then(this.invalidate);
      }
      if (!this.#lazy.isNear) observer.setNear(false);
      if (wasRefreshed) settling.push(observer.forget(query));
      else observer.update(query, hasNewTools);
      observer.connect();
      observer.setNear(this.#lazy.isNear);
      if (this.#mayHaveNewTool) observer.retry(({ reason }) => reason === 'no-client');
      this.#mayHaveNewTool = false;
    }
  }

  /** Reads the inputs for a caller who decides what happens next, in place of `sync`. */
  takeQuery(): Query<Snapshot> {
    const host = this.#host;
    if (!host.hasUpdated && host.isConnected && !this.#isInFirstUpdate) {
      // Lit hands over the properties that were set before the upgrade only in its first update.
      this.#isUpgrading = true;
      (host as unknown as { performUpdate(): void }).performUpdate();
      this.#isUpgrading = false;
    }
    const query = this.#readQuery();
    this.#lookAround();
    this.observer.setNear(this.#lazy.isNear);
    if (host.isConnected) this.observer.connect();
    return query;
  }

  /** Waits for the page's scripts, which may have yet to provide the tools, and to learn where a lazy element is. */
  refresh(): Promise<Snapshot> {
    const host = this.#host;
    const wait =
      pageSetup(host) ?? (this.observer.snapshot.queryId || this.#lazy.isNear ? undefined : this.#lazy.placed);
    const query = wait ? undefined : this.takeQuery();
    return (wait ?? host.partsLoading)?.then(() => this.refresh()) ?? this.observer.refresh(query!);
  }

  /** For a subclass whose `willUpdate` leaves out the base's. */
  hostUpdate(): void {
    this.sync();
  }

  hostConnected(): void {
    // Under another provider, the same inputs are another question.
    this.invalidate();
  }

  hostDisconnected(): void {
    // A move in the DOM is a removal and an insertion in one task.
    queueMicrotask(() => this.#host.isConnected || this.#observer?.disconnect());
  }

  #lookAround(): { wasRefreshed: boolean; hasNewTools: boolean } {
    const client = this.#host.toolClient ?? undefined;
    const caches = providersAround(this.#host).map(({ cache }) => cache);
    const [before, tools] = [this.#tools, [!!client, client?.key, ...caches]];
    if (client !== this.#client) this.#mayHaveNewTool = !!before;
    if (client && this.#client && client !== this.#client) swapClient(this.#client, client, this.observer.watches);
    const wasRefreshed = this.#lookout.look();
    if (wasRefreshed && client && client === this.#client) cacheOf(client).clear();
    this.#client = client;
    this.#tools = tools;
    this.#nearestClock = caches.find((cache) => cache.client?.clock)?.clock;
    return { wasRefreshed, hasNewTools: !!before && !isSameList(before, tools) };
  }

  /** Where a call has failed for want of code, the element says so, and asks again once that has come. */
  #loadMissingCode(): void {
    for (const { failed } of this.observer.watches) {
      const part = failed?.outcome.part;
      if (!part) continue;
      this.#host.use(part);
      void part.arrival.then(() => this.#host.isConnected && this.observer.retry(({ reason }) => reason === 'network'));
    }
  }

  #report(message: string, key = message): void {
    if (key !== this.#reported) reportProblem(this.#host, message);
    this.#reported = key;
  }

  #readQuery(): Query<Snapshot> {
    this.#mayHaveChanged = false;
    const query = this.#createQuery();
    if (query.problem && !pageSetup(this.#host)) this.#report(query.problem.message, query.key);
    return query;
  }
}
