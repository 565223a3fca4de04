import type { Reason, State } from '../states.js';

export type ToolArgs = Record<string, unknown>;

export interface ToolContext {
  signal: AbortSignal;
  queryId: string;
  /** The clock of the query that asks. A tool that works out dates reads this one, so that they agree with the page. */
  clock?: Clock;
}

/** The time now, in milliseconds since 1970. */
export type Clock = () => number;

/** The calls whose results have changed: those to one tool, and with `args`, only those that agree with them. */
export interface ToolChange {
  readonly name: string;
  readonly args?: Readonly<ToolArgs>;
  /**
   * A newer result is on its way and costs nothing to ask for, as when an agent repeats a call. The earlier one stays
   * until it comes, and `manual` does not hold it back.
   */
  readonly renewed?: boolean;
}

/** Whatever can run tools: an HTTP endpoint, an MCP client, an agent's results, a map of functions. */
export interface ToolClient {
  call(name: string, args: ToolArgs, context: ToolContext): unknown;
  /** Where absent, the client has every tool. */
  has?(name: string): boolean;
  /** Clients with the same key give the same answers, so swapping one for the other starts no query. */
  key?: string;
  /** Milliseconds for each call, not counting its wait in the queue. */
  timeout?: number;
  /** Calls in flight at once, over all clients with this `key`. */
  concurrency?: number;
  clock?: Clock;
  /** Calls `listener` when results have changed, with no argument if all have. Returns a function that unsubscribes. */
  subscribe?(listener: (change?: ToolChange) => void): () => void;
  /** Whether calls to this tool that are made together go as one, and so share one place in the queue. */
  batches?(name: string): boolean;
  /** Names the queue that calls to this tool wait in. By default, clients with one `key` share a queue. */
  queue?(name: string): unknown;
  /**
   * On a client that joins stored results with live ones: the client that takes this call, in its own queue and with
   * its own timeout. `live` says that a stored result will not do.
   */
  route?(request: ToolRequest, options: { live?: boolean }): ToolClient;
  /** It answers from an agent's calls. The agent chose their arguments, so a list from it is not paged. */
  byAgent?: boolean;
  /** What the client has learnt about time. A client that replaces one with the same `key` takes it over. */
  memory?: ClientMemory;
}

export interface ClientMemory {
  server?: ServerTime;
  /** When the data that the client replays was first obtained. */
  obtainedAt?: () => number;
}

/** What replies have told about a server's clock. */
export interface ServerTime {
  /** How far the server is ahead of this device, in milliseconds. The client's `clock` includes it. */
  skew: number;
  /** The least that the server's clock can have read when `performance.now()` was 0. */
  earliestOrigin: number;
}

/** The settings that every client factory passes on to its client. */
export type ClientSettings = Pick<ToolClient, 'key' | 'timeout' | 'concurrency' | 'clock' | 'subscribe'>;

export interface ToolRequest {
  readonly name: string;
  readonly args: Readonly<ToolArgs>;
}

/** One call in a snapshot's trace. */
export interface Call extends ToolRequest {
  readonly state: State;
  readonly reason?: Reason;
  /** On a denial that was the user's own choice. */
  readonly declined?: true;
  /** The raw cause, for developers. A call that succeeded has one if some of its fields were unreadable. */
  readonly message?: string;
  readonly sourceId?: string;
  readonly checkedAt?: string;
  /** How long the call took, not counting its wait in the queue. */
  readonly durationMs?: number;
  /** On a stale call that was answered from data which came with the page. Asking again gives the same. */
  readonly fixed?: true;
}
