/**
 * What the cache knows of the kit's own clients beyond their members. A trait rides on the function that it is about, so
 * `{ ...client, call }` keeps the clock and its server, and loses whatever could answer in the place of `call`.
 */

/** What replies have told about a server's clock. A client that replaces one with the same `key` takes it over. */
export interface ServerTime {
  /** How far the server is ahead of this device, in milliseconds. */
  skew: number;
  /** The least that the server's clock can have read when `performance.now()` was 0. */
  earliestOrigin: number;
  /** When the data that came with the page was obtained, before any correction. */
  ownDataAt?: number;
}

export interface Server {
  time: ServerTime;
  readonly correctsClock: boolean;
  /** Names the queue that calls to this tool wait in, if it is not that of the client's key. */
  queueOf(tool: string): unknown;
}

export interface Traits {
  /** On `clock`. */
  readonly server?: Server;
  /** On `has`: names the batch that a call to this tool would join now, if its calls go as one. */
  batchOf?(tool: string): unknown;
}

/** Two copies of the kit on one page share this symbol. */
const TRAITS = Symbol.for('grounded-elements.traits');

export const withTraits = <Fn extends object, Own = Traits>(fn: Fn, traits: Own): Fn =>
  Object.assign(fn, { [TRAITS]: traits });

export const traitsOf = <Own = Traits>(fn: unknown): Partial<Own> =>
  (fn as Record<symbol, Own> | undefined)?.[TRAITS] ?? {};
