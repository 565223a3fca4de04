import type { ReactiveElement } from 'lit';

type Start = (part: HTMLElement, signal: AbortSignal) => void;

/** Calls `start` when an element on a page shows this part, with a signal that aborts when either of them goes. */
export function whileShown(host: ReactiveElement, name: string, start: Start): void {
  let shown: HTMLElement | null = null;
  let showing: AbortController | undefined;
  const follow = (part: HTMLElement | null): void => {
    if (part === shown) return;
    showing?.abort();
    shown = part;
    if (part) start(part, (showing = new AbortController()).signal);
  };
  host.addController({
    hostUpdated: () => follow(host.isConnected ? host.renderRoot.querySelector(`[part=${name}]`) : null),
    hostDisconnected: () => follow(null),
  });
}
