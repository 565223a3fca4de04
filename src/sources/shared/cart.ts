import { type Data, type Fetched, isData, readNumber } from '../../core/adapting.js';
import type { ToolClient } from '../../core/index.js';
import { malformed } from './options.js';
import { withoutBlanks } from './values.js';

/** How a source reads its shop's cart, and how it tells that a page has changed it. */
export interface CartSource {
  /** Gives the result of `get_cart`. What a shop says unclearly is passed on, for the delivery check to quote. */
  load(signal: AbortSignal): Promise<Fetched<Data>>;
  /** Whether a request that the page has made may have changed it. */
  isWrite(url: string): boolean;
  /** The events that say so, in the DOM or in jQuery, with spaces between. */
  readonly events?: string;
}

/** The `items` of a cart. One line that is unreadable spoils them all, as the rest would pass for the whole order. */
export const readItems = (lines: unknown, reply: unknown, read: (line: Data) => Data): Data[] =>
  Array.isArray(lines) && lines.every(isData)
    ? lines.map((line) => withoutBlanks({ quantity: readNumber(line.quantity) ?? line.quantity, ...read(line) }))
    : malformed('a cart', reply);

type JQuery = (target: unknown) => Record<'on' | 'off', (events: string, listener: () => void) => void>;

/**
 * A client's `subscribe`, which tells of a changed cart beside whatever the host's `own` tells. Themes share no event
 * for that, but the browser reports every request of the page when it has ended.
 */
export const followCart =
  ({ isWrite, events = '' }: CartSource, own: ToolClient['subscribe']): ToolClient['subscribe'] =>
  (listener) => {
    const stopOwn = own?.(listener) ?? (() => {});
    if (!globalThis.document) return stopOwn;
    const changed = (): void => listener({ name: 'get_cart' });
    const requests = new PerformanceObserver(
      (list) => list.getEntries().some(({ name }) => isWrite(name)) && changed(),
    );
    requests.observe({ type: 'resource' });
    for (const type of events.split(' ')) addEventListener(type, changed, true);
    const body = (globalThis as { jQuery?: JQuery }).jQuery?.(document.body);
    body?.on(events, changed);
    return () => {
      stopOwn();
      requests.disconnect();
      for (const type of events.split(' ')) removeEventListener(type, changed, true);
      body?.off(events, changed);
    };
  };
