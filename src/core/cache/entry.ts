import type { ToolRequest } from '../tools/types.js';
import type { Flight, Waiter } from './flight.js';
import { isNewer, type Result } from './result.js';

/** Whoever shows a call. */
export interface Watcher extends Waiter {
  /** A result has come that it did not wait for. */
  push(result: Result): void;
  /** What the call gave, or is about to give, no longer holds. */
  withdraw(cause: string): void;
}

/** The newest result of one call, and who shows it. */
export class Entry {
  readonly request: ToolRequest;
  readonly watchers = new Set<Watcher>();
  result?: Result;
  flight?: Flight;
  /** The result is handed to nobody new, and any reply replaces it: someone has refreshed, or nobody was listening. */
  isDoubted = false;
  /** A seed or an agent has written here, so the entry stays when nobody shows it. */
  isKept = false;
  readonly #spentSeeds: Set<unknown>;

  constructor(request: ToolRequest, spentSeeds: Set<unknown>) {
    this.request = request;
    this.#spentSeeds = spentSeeds;
  }

  /** Takes a result unless it holds a newer one, and passes it to those who are not about to get it as their reply. */
  write(result: Result, waiters?: ReadonlyMap<Waiter, unknown>): void {
    const held = this.result;
    const isLive = result.storedBy === undefined;
    this.isKept ||= !isLive;
    // A reply's stamp dates its data. A denial has none, and only the order of the replies tells which came last.
    const isLastWord = isLive && (this.isDoubted || [held, result].some((one) => one?.outcome.state !== 'known'));
    if (held && !isLastWord && isNewer(held, result)) return this.#spend(result);
    this.#spend(held);
    this.result = result;
    this.isDoubted = false;
    for (const watcher of [...this.watchers]) {
      if (!waiters?.has(watcher) && this.watchers.has(watcher) && this.result === result) watcher.push(result);
    }
  }

  /** A call that is under way may have been made for another account, so it is made anew. */
  doubt(): void {
    this.#spend(this.result);
    const waiters = [...(this.flight?.waiters.keys() ?? [])];
    this.flight = undefined;
    this.isDoubted = true;
    for (const waiter of waiters) waiter.askAgain();
  }

  withdraw(cause: string): void {
    this.#spend(this.result);
    this.result = this.flight = undefined;
    for (const watcher of [...this.watchers]) if (this.watchers.has(watcher)) watcher.withdraw(cause);
  }

  /** A seed that has given way never comes back. */
  #spend(result?: Result): void {
    if (typeof result?.storedBy === 'string') this.#spentSeeds.add(result.storedBy);
  }
}
