import { isData, parseIfJson } from '../../../core/data.js';
import type { Entries, Entry } from './format.js';

/** How long a tab may take to hear of another's change, in milliseconds. */
const DELAY = 5000;

/** A product was added, or removed if there is no `entry`. */
interface Change {
  readonly id: string;
  readonly entry?: Entry;
  readonly at: number;
}

/**
 * `localStorage` has no lock, so of two tabs that write a list at once, one overwrites the other. Therefore each tab
 * tells the others what it adds and removes, and while several are writing, each makes good what was overwritten.
 */
export class Journal {
  readonly #channel: string;
  /** The latest change to each product. */
  readonly #changes = new Map<string, Change>();
  #toldAt = 0;
  #heardAt = 0;

  /** `redo` is called when the list under `key` may lack a change, with a function that makes them all. */
  constructor(key: string, redo: (apply: (entries: Entries) => unknown[]) => void) {
    this.#channel = `${key}:change`;
    addEventListener('storage', (event) => {
      if (event.key === this.#channel && event.newValue) {
        const changes = [parseIfJson(event.newValue)].flat().filter(isData) as unknown as Change[];
        this.#heardAt = this.#note(changes);
      } else if ((event.key ?? key) !== key) return;
      else if (!event.newValue) this.#changes.clear();
      if (Date.now() - Math.min(this.#toldAt, this.#heardAt) < DELAY) redo(this.#apply);
    });
  }

  /** Tells the other tabs before the list is written. Storage events reach them in that order. */
  tell(before: Entries, after: Entries): void {
    const lacking = (some: Entries, others: Entries): Entries =>
      some.filter(({ id }) => !others.some((other) => other.id === id));
    const at = Date.now();
    const changes = [
      ...lacking(before, after).map(({ id }) => ({ id, at })),
      ...lacking(after, before).map((entry) => ({ id: entry.id, entry, at })),
    ];
    this.#toldAt = this.#note(changes);
    try {
      localStorage.setItem(this.#channel, JSON.stringify(changes));
      localStorage.removeItem(this.#channel);
    } catch {
      // Storage is refused or full, so the list's own write reaches no other tab either.
    }
  }

  /** Returns the time now. */
  #note(changes: readonly Change[]): number {
    const now = Date.now();
    for (const { id, at } of this.#changes.values()) if (now - at > 2 * DELAY) this.#changes.delete(id);
    for (const change of changes) {
      if (change.at >= (this.#changes.get(change.id)?.at ?? 0)) this.#changes.set(change.id, change);
    }
    return now;
  }

  readonly #apply = (entries: Entries): unknown[] => [
    ...entries.filter(({ id }) => this.#changes.get(id)?.entry || !this.#changes.has(id)),
    ...[...this.#changes.values()].flatMap(({ entry }) => entry ?? []),
  ];
}
