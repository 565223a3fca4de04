import { registry } from '../core/registry.js';

/** An element and its ancestors, through slots and shadow roots, in the order that an event would visit them. */
export function composedPath(start: Element): Element[] {
  const path = [];
  for (let element: Element | null | undefined = start; element;) {
    path.push(element);
    element = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  }
  return path;
}

/** The nearest `lang`. */
export const langOf = (start: Element): string =>
  composedPath(start)
    .find((element) => element.hasAttribute('lang'))
    ?.getAttribute('lang') ?? '';

/** `null` once the page's own scripts have had their time, which is until just after `DOMContentLoaded`. */
let parsing: Promise<unknown> | null | undefined;

/** A promise while the page's scripts, or the loader, may still be setting up its tools. At other times, `undefined`. */
export function pageSetup(element: Element): Promise<unknown> | undefined {
  if (parsing === undefined) {
    // `readyState` is "interactive" both before the event, while deferred scripts run, and after it.
    const isParsed = document.readyState === 'complete' || navigationTiming()?.domContentLoadedEventEnd;
    const wait = (end: () => void): void => {
      for (const name of ['DOMContentLoaded', 'load']) addEventListener(name, () => setTimeout(end), { once: true });
    };
    parsing = isParsed ? null : new Promise<void>(wait).then(() => (parsing = null));
  }
  const isProvided = (): boolean => composedPath(element).some((one) => one.localName === 'tool-provider');
  return parsing ?? (registry().loading && isProvided() ? registry().loading : undefined);
}

export const navigationTiming = (): PerformanceNavigationTiming | undefined =>
  performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined;
