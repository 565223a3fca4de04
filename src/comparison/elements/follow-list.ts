import type { ReactiveElement } from 'lit';
import { whileConnected } from '../../base/connection.js';
import { readOrReport } from '../../base/events.js';
import { namedList, type NamedList, readMax } from '../rules/list/named-list.js';

export type ListHost = ReactiveElement & { list?: unknown; max?: unknown; linkPattern?: unknown };

/** Keeps an element in step with the compare list that it names, bounded by its `max`. Returns what gives that list. */
export function followList(host: ListHost, onChange?: () => void): () => NamedList {
  let joined: { list: NamedList; max: unknown; leave(): void } | undefined;
  const listener = (): void => {
    onChange?.();
    host.requestUpdate();
  };
  host.addController({
    hostConnected: () => host.requestUpdate(),
    hostUpdate() {
      const [list, max] = [namedList(host.list), host.max];
      if (!host.isConnected || (joined?.list === list && Object.is(joined.max, max))) return;
      joined?.leave();
      const limit = readOrReport(host, () => readMax(max));
      joined = { list, max, leave: list.join(listener, limit) };
    },
    hostDisconnected: () => (joined = void joined?.leave()),
  });
  return () => namedList(host.list);
}

/** Dispatched on the window when the kit itself has changed the address. */
export const ADDRESS_CHANGE = 'grounded-elements:address';

/** Calls back, while an element is on the page, when the page's address may have changed without a page load. */
export function followAddress(host: ReactiveElement, callback: () => void): void {
  whileConnected(host, (signal) => {
    for (const name of [ADDRESS_CHANGE, 'popstate', 'turbo:render', 'turbo:load']) {
      addEventListener(name, callback, { signal });
    }
    // Where the browser has it, this tells of any router's changes.
    (window as { navigation?: EventTarget }).navigation?.addEventListener('currententrychange', callback, { signal });
  });
}
