import type { Reason, State } from '../states.js';

export type ToolArgs = Record<string, unknown>;

export interface ToolContext {
  signal: AbortSignal;
  queryId: string;
  /** The clock of the query that asks. A tool that works out dates reads this one, so that they agree with the page. */
  clock?: Clock;
  /** For a client that holds earlier results: the age, in milliseconds, from which one will not do. */
  maxAge?: number;
}

/** The time now, in milliseconds since 1970. */
export type Clock = () => number;

/** The calls whose results have changed: those to one tool, and with `args`, only those that agree with them. */
export interface ToolChange {
  readonly name: string;
  readonly args?: Readonly<ToolArgs>;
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
