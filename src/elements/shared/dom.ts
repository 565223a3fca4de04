/** An element and its ancestors, through slots and shadow roots, in the order that an event would visit them. */
export function* composedPath(start: Element): Generator<Element> {
  for (let element: Element | null | undefined = start; element;) {
    yield element;
    element = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  }
}

let parsing: Promise<void> | undefined;
let parsed = false;

/**
 * A promise while the page's own scripts may still be setting things up, which is until just after `DOMContentLoaded`.
 * After that, `undefined`.
 */
export function pageSetup(): Promise<void> | undefined {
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
