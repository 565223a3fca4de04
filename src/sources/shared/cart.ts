import { type Data, isData, quote, refuse } from '../../core/adapting.js';
import type { ToolClient } from '../../core/index.js';

/** The result of `get_cart`. What a shop says unclearly is passed on as it is, for the delivery check to quote. */
export interface Cart {
  readonly items: readonly Data[];
  /** Whether the shop has confirmed these quantities. Absent where it does not say. */
  readonly accepted?: boolean;
  readonly note?: string;
  readonly region?: unknown;
  readonly country?: unknown;
  readonly method?: unknown;
  /** Empty where the shop sends nothing to the cart's address, and absent where it has not said. */
  readonly rates?: readonly Data[];
  /** The rates' prices may change once the shop has a postcode. */
  readonly estimated?: true;
}

/** How to tell that a page has changed its cart. */
export interface CartSigns {
  /** Whether a request that the page has made may have changed it. */
  isWrite(url: string): boolean;
  /** The events that say so, in the DOM or in jQuery. */
  readonly events?: readonly string[];
}

type JQuery = (target: unknown) => Record<'on' | 'off', (events: string, listener: () => void) => void>;

/** The lines of a cart. One that is unreadable spoils them all, as the rest would pass for the whole order. */
export const readLines = (lines: unknown, reply: unknown): Data[] =>
  Array.isArray(lines) && lines.every(isData)
    ? lines
    : refuse(`Expected a cart, got ${quote(reply)}`, 'invalid-result');

/** Themes share no event for a changed cart, but the browser reports every request of the page when it has ended. */
function watchPage({ isWrite, events = [] }: CartSigns, changed: () => void): () => void {
  const requests = new PerformanceObserver((list) => list.getEntries().some(({ name }) => isWrite(name)) && changed());
  requests.observe({ type: 'resource' });

  for (const type of events) addEventListener(type, changed, true);
  const body = (globalThis as { jQuery?: JQuery }).jQuery?.(document.body);
  body?.on(events.join(' '), changed);

  return () => {
    requests.disconnect();
    for (const type of events) removeEventListener(type, changed, true);
    body?.off(events.join(' '), changed);
  };
}

/** A client's `subscribe`, which tells of a changed cart beside whatever the host's `own` tells. */
export const followCart =
  (signs: CartSigns, own: ToolClient['subscribe']): ToolClient['subscribe'] =>
  (listener) => {
    const stops = [own?.(listener), globalThis.document && watchPage(signs, () => listener({ name: 'get_cart' }))];
    return () => stops.forEach((stop) => stop?.());
  };
