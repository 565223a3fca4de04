import type { ReactiveElement } from 'lit';
import { isSameList } from '../core/data.js';
import { watchNodes, whileConnected } from './connection.js';

const WATCHED = { childList: true, subtree: true, attributeFilter: ['slot'] };

/**
 * Tells which slots of one kind, such as `cell:`, the host has filled, so that no other place pays for a `<slot>`.
 * The function gives the same set until the names change.
 */
export function filledSlots(host: ReactiveElement, prefix: string): () => ReadonlySet<string> {
  let known = new Set<string>();
  whileConnected(host, (signal) => watchNodes([host], WATCHED, () => host.requestUpdate(), signal));
  return () => {
    const names = new Set([...host.children].map(({ slot }) => slot).filter((name) => name.startsWith(prefix)));
    return isSameList([...names], [...known]) ? known : (known = names);
  };
}
