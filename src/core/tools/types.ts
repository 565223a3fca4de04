import type { Reason, State } from '../states.js';

export type ToolArgs = Record<string, unknown>;

export interface ToolContext {
  signal: AbortSignal;
  queryId: string;
}

/** The time now, in milliseconds since 1970. */
export type Clock = () => number;

/** Whatever can run tools: an HTTP endpoint, an MCP client, an agent's results, a map of functions. */
export interface ToolClient {
  call(name: string, args: ToolArgs, context: ToolContext): unknown;
  /** Where absent, the client has every tool. */
  has?(name: string): boolean;
  /** Clients with the same key give the same answers, so swapping one for the other starts no query. */
  key?: string;
  /** Milliseconds for each call, not counting its wait in the queue. */
  timeout?: number;
  /** Calls in flight at once. */
  concurrency?: number;
  clock?: Clock;
  /** Whether calls to this tool that are made together go as one, and so share one place in the queue. */
  batches?(name: string): boolean;
}

/** The settings that every client factory passes on to its client. */
export type ClientSettings = Pick<ToolClient, 'key' | 'timeout' | 'concurrency' | 'clock'>;

export interface ToolRequest {
  readonly name: string;
  readonly args: Readonly<ToolArgs>;
}

/** One call in a snapshot's trace. */
export interface Call extends ToolRequest {
  readonly state: State;
  readonly reason?: Reason;
  /** The raw cause, for developers. A call that succeeded has one if some of its fields were unreadable. */
  readonly message?: string;
  readonly sourceId?: string;
  readonly checkedAt?: string;
  /** How long the call took, not counting its wait in the queue. */
  readonly durationMs?: number;
}
