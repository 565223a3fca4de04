import type { ReactiveControllerHost } from 'lit';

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
