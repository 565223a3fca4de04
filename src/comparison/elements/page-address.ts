import type { ReactiveElement } from 'lit';

/** Dispatched on the window when the kit itself has changed the address. */
export const ADDRESS_CHANGE = 'grounded-elements:address';

/** Calls back, while an element is on the page, when the query of the page's address changes without a page load. */
export function followAddress(host: ReactiveElement, callback: () => void): void {
  let listeners: AbortController | undefined;
  let known = location.search;
  const look = (): void => {
    if (known === location.search) return;
    known = location.search;
    callback();
  };
  host.addController({
    hostConnected() {
      const options = { signal: (listeners = new AbortController()).signal };
      known = location.search;
      for (const name of [ADDRESS_CHANGE, 'popstate', 'turbo:render', 'turbo:load'])
        addEventListener(name, look, options);
      // Where the browser has it, this tells of any router's changes.
      (window as { navigation?: EventTarget }).navigation?.addEventListener('currententrychange', look, options);
    },
    hostDisconnected: () => listeners?.abort(),
  });
}
