import type { ReactiveControllerHost, ReactiveElement } from 'lit';
import { memo } from '../core/data.js';

/** Calls `start` each time that an element enters a page, with a signal that aborts when it leaves. */
export function whileConnected(host: ReactiveControllerHost, start: (signal: AbortSignal) => void): void {
  let visit: AbortController | undefined;
  host.addController({
    hostConnected: () => start((visit = new AbortController()).signal),
    hostDisconnected: () => visit?.abort(),
  });
}

/** Calls back after changes to any of these nodes, until `signal` aborts. */
export function watchNodes(
  nodes: Iterable<Node>,
  options: MutationObserverInit,
  callback: () => void,
  signal: AbortSignal,
): void {
  const observer = new MutationObserver(callback);
  for (const node of nodes) observer.observe(node, options);
  signal.addEventListener('abort', () => observer.disconnect());
}

const WATCHED = { childList: true, subtree: true, attributeFilter: ['slot'] };

/**
 * Tells which slots of one kind, such as `cell:`, the host has filled, so that no other place pays for a `<slot>`.
 * The function gives the same set until the names change.
 */
export function filledSlots(host: ReactiveElement, prefix: string): () => ReadonlySet<string> {
  const lastSet = memo<ReadonlySet<string>>();
  whileConnected(host, (signal) => watchNodes([host], WATCHED, () => host.requestUpdate(), signal));
  return () => {
    const names = [...host.children].map(({ slot }) => slot).filter((name) => name.startsWith(prefix));
    return lastSet(host, names, () => new Set(names));
  };
}
