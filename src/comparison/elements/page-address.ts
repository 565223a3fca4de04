import type { ReactiveElement } from 'lit';
import { whileConnected } from '../../base/connection.js';

/** Dispatched on the window when the kit itself has changed the address. */
export const ADDRESS_CHANGE = 'grounded-elements:address';

const EVENTS = [ADDRESS_CHANGE, 'popstate', 'turbo:render', 'turbo:load'];

/** Calls back, while an element is on the page, when the query of the page's address changes without a page load. */
export function followAddress(host: ReactiveElement, callback: () => void): void {
  whileConnected(host, (signal) => {
    let known = location.search;
    const look = (): void => {
      if (known === location.search) return;
      known = location.search;
      callback();
    };
    for (const name of EVENTS) addEventListener(name, look, { signal });
    // Where the browser has it, this tells of any router's changes.
    (window as { navigation?: EventTarget }).navigation?.addEventListener('currententrychange', look, { signal });
  });
}
