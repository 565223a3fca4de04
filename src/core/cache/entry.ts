import type { ToolClient, ToolRequest } from '../tools/types.js';
import { createFlight, type Flight, type Waiter } from './flight.js';
import { isConclusive, isNewer, type Result } from './result.js';

/** Whoever shows a call. */
export interface Watcher extends Waiter {
  /** A result has come that it did not wait for. */
  push(result: Result): void;
  /** The call is given up, and a new one is needed. */
  askAgain(): void;
  /** What the call gave, or is about to give, no longer holds. */
  withdraw(cause: string): void;
}

/** One call: its newest result, its request in flight, and who shows it. */
export class Entry {
  readonly watchers = new Set<Watcher>();
  result?: Result;
  /** The result is handed to nobody new, and any reply replaces it: someone has refreshed, or nobody was listening. */
  isDoubted = false;
  /** A seed or an agent has written here, so the entry stays when nobody shows it. */
  isKept = false;
  #flight?: Flight;

  constructor(readonly request: ToolRequest) {}

  /** Joins the call in flight, or makes it. `maxAge` is for a client that holds results itself. */
  fetch(watcher: Watcher, client: ToolClient, maxAge: number, onReply: () => void): void {
    const flight: Flight = (this.#flight ??= createFlight(client, this.request, maxAge, (result) => {
      if (this.#flight !== flight) return;
      this.#flight = undefined;
      if (!result || !isConclusive(result.outcome)) return;
      this.write(result, flight.waiters);
      onReply();
    }));
    flight.join(watcher);
  }

  /** Takes a result unless it holds a newer one, and passes it to those who are not about to get it as their reply. */
  write(result: Result, waiters?: { has(watcher: Watcher): boolean }): void {
    const held = this.result;
    const isLive = !result.storedBy;
    this.isKept ||= !isLive;
    // A reply's stamp dates its data. A denial has none, and only the order of the replies tells which came last.
    const isLastWord = isLive && (this.isDoubted || [held, result].some((one) => one?.outcome.state !== 'known'));
    if (held && !isLastWord && isNewer(held, result)) return result.spend?.();
    held?.spend?.();
    this.result = result;
    this.isDoubted = false;
    for (const watcher of this.watchers) if (!waiters?.has(watcher)) watcher.push(result);
  }

  /** A call that is under way may have been made for another account, so it is made anew. */
  doubt(): void {
    const flight = this.#flight;
    this.result?.spend?.();
    this.#flight = undefined;
    this.isDoubted = true;
    for (const watcher of this.watchers) if (flight?.waiters.has(watcher)) watcher.askAgain();
  }

  withdraw(cause: string): void {
    this.result?.spend?.();
    this.result = this.#flight = undefined;
    for (const watcher of [...this.watchers]) if (this.watchers.has(watcher)) watcher.withdraw(cause);
  }
}
