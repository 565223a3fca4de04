import { registry } from '../core/registry.js';

/** An element and its ancestors, through slots and shadow roots, in the order that an event would visit them. */
export function* composedPath(start: Element): Generator<Element> {
  for (let element: Element | null | undefined = start; element;) {
    yield element;
    element = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  }
}

/** The nearest `lang`. */
export const langOf = (start: Element): string =>
  [...composedPath(start)].find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? '';

let parsing: Promise<void> | undefined;
let parsed = false;

/** A promise while the page's scripts, or the loader, may still be setting up its tools. At other times, `undefined`. */
export const pageSetup = (element: Element): Promise<void> | undefined =>
  pageScripts() ??
  ([...composedPath(element)].some((one) => one.localName === 'tool-provider') ? registry().loading : undefined);

/** The page's own scripts have until just after `DOMContentLoaded`. */
function pageScripts(): Promise<void> | undefined {
  if (parsed) return;
  if (!parsing) {
    // `readyState` is "interactive" both before the event, while deferred scripts run, and after it.
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    parsed = document.readyState === 'complete' || !!navigation?.domContentLoadedEventEnd;
    if (parsed) return;
    parsing = new Promise<void>((resolve) => {
      for (const name of ['DOMContentLoaded', 'load'])
        addEventListener(name, () => setTimeout(resolve), { once: true });
    }).then(() => void (parsed = true));
  }
  return parsing;
}
