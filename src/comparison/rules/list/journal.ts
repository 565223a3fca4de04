import { asList, isData, parseIfJson } from '../../../core/data.js';
import type { Entries, Entry } from '../types.js';

/** How long a tab may take to hear of another's change, in milliseconds. */
const DELAY = 5000;

/** A product was added, or removed if there is no `entry`. */
type Change = { readonly id: string; readonly entry?: Entry; readonly at: number };
type Writer = (entries: Entries) => void;

const lacking = (some: Entries, others: Entries): Entries =>
  some.filter(({ id }) => !others.some((it) => it.id === id));

/**
 * `localStorage` has no lock, so of two tabs that write a list at once, one overwrites the other. Therefore each tab
 * tells the others what it adds and removes, and while several are writing, each makes good what was overwritten.
 *
 * Returns what tells the other tabs. Call that before the list is written, as storage events reach them in that order.
 */
export function keepJournal(key: string, read: () => Entries, write: Writer): Writer {
  const channel = `${key}:change`;
  /** The latest change to each product. */
  const latest = new Map<string, Change>();
  let toldAt = 0;
  let heardAt = 0;

  function note(changes: readonly Change[]): void {
    for (const { id, at } of latest.values()) if (Date.now() - at > 2 * DELAY) latest.delete(id);
    for (const change of changes) if (change.at >= (latest.get(change.id)?.at ?? 0)) latest.set(change.id, change);
  }

  addEventListener('storage', (event) => {
    if (event.key === channel && event.newValue) {
      note(asList(parseIfJson(event.newValue)).filter(isData) as Change[]);
      heardAt = Date.now();
    } else if ((event.key ?? key) !== key) return;
    else if (!event.newValue) latest.clear();
    if (Date.now() - Math.min(toldAt, heardAt) >= DELAY) return;
    const kept = read().filter(({ id }) => latest.get(id)?.entry || !latest.has(id));
    write([...kept, ...[...latest.values()].flatMap(({ entry }) => entry ?? [])]);
  });

  return (next) => {
    const at = (toldAt = Date.now());
    const changes = [
      ...lacking(read(), next).map(({ id }) => ({ id, at })),
      ...lacking(next, read()).map((entry) => ({ id: entry.id, entry, at })),
    ];
    note(changes);
    try {
      localStorage.setItem(channel, JSON.stringify(changes));
      localStorage.removeItem(channel);
    } catch {
      // Storage is refused or full, so the list's own write reaches no other tab either.
    }
  };
}
