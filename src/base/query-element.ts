import { fold } from '../core/data.js';
import type { AnySnapshot, Query } from '../core/query/types.js';
import type { Call, Clock, ToolClient } from '../core/tools/types.js';
import { GroundedElement } from './grounded-element.js';
import { type Properties, toFlag, toNumber, toText } from './properties.js';
import { QueryController } from './query-controller.js';

/**
 * The base of every element that asks tools. A subclass says what to ask in `createQuery()`, and shows `snapshot`.
 *
 * @fires {ToolCallEvent} tool-call - Asks an ancestor for a tool that `toolClient` lacks.
 * @fires {CustomEvent<Call>} tool-settled - A call succeeded or failed.
 * @fires {CustomEvent<Call>} tool-denied - A call was denied, for the host's own permission screen.
 * @fires {CustomEvent<Snapshot>} query-start - A query began.
 * @fires {CustomEvent<Snapshot>} query-settled - No call is pending any more.
 * @fires {CustomEvent<Snapshot>} snapshot-change - Anything changed, a withdrawal included.
 */
export abstract class QueryElement<Snapshot extends AnySnapshot> extends GroundedElement {
  static override properties: Properties = {
    toolClient: { attribute: false },
    timeout: { read: toNumber },
    concurrency: { read: toNumber },
    clock: { attribute: false },
    manual: { read: toFlag },
    loading: { read: (value) => (fold(value) === 'lazy' ? 'lazy' : undefined) },
    queryId: { attribute: 'query-id', read: toText },
  };

  /** Where the tools are. A new client starts a query only if its `key` differs. */
  declare toolClient: ToolClient | null | undefined;
  /** Milliseconds for each call, not counting its wait in the queue. Defaults to the client's, else 8000. */
  declare timeout: number | null | undefined;
  /** Calls in flight, counted over all elements on one client. Defaults to the client's, else 6. */
  declare concurrency: number | null | undefined;
  /** The time now, in milliseconds. Defaults to the client's, else `Date.now`. */
  declare clock: Clock | null | undefined;
  /** Ask only on `refresh()`. A change of inputs goes back to `idle`. */
  declare manual: boolean;
  /** With `lazy`, it asks and repeats only while it is in or near the viewport. */
  declare loading: 'lazy' | 'eager' | null | undefined;

  /** @internal */
  protected readonly queryController: QueryController<Snapshot> = new QueryController(this, () => this.createQuery());

  constructor() {
    super();
    this.manual = false;
  }

  /** The host's id for the current inputs. If they change and it does not, the kit makes a new one: see `snapshot.queryId`. */
  get queryId(): string | null | undefined {
    return this.queryController.queryId;
  }

  set queryId(id: string | null | undefined) {
    this.queryController.ids.hostId = id ?? undefined;
  }

  /** Everything that is shown, as frozen JSON. */
  get snapshot(): Snapshot {
    return this.queryController.observer.snapshot;
  }

  /** The time by the query's clock, in milliseconds. */
  now(): number {
    return this.queryController.observer.now();
  }

  /** Clears what is shown and asks again. Resolves when that query settles or is replaced. */
  refresh(): Promise<Snapshot> {
    return this.queryController.refresh();
  }

  /** Asks again for just the calls that failed, or for those that `picks`, under the same `queryId`. */
  retry(picks?: (call: Call) => boolean): void {
    // As a click handler, it is given an event.
    this.queryController.observer.retry(typeof picks === 'function' ? picks : undefined);
  }

  /** Aborts, and goes back to `idle`. */
  reset(): void {
    const { queryController } = this;
    queryController.observer.reset(queryController.takeQuery());
  }

  /** Makes the query for the element's current inputs. */
  protected abstract createQuery(): Query<Snapshot>;

  protected override propertySet(): void {
    this.queryController.invalidate();
  }

  protected override willUpdate(): void {
    this.queryController.sync();
  }
}
