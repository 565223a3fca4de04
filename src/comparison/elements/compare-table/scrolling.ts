import type { ReactiveElement } from 'lit';
import { composedPath } from '../../../base/dom.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { whileShown } from '../while-shown.js';
import { styles } from './scroll-styles.js';
import { StickyHeader } from './sticky-header.js';

function markEdges({ scrollLeft, scrollWidth, clientWidth }: Element, frame: Element): void {
  const before = Math.abs(scrollLeft);
  frame.toggleAttribute('more-before', before > 1);
  frame.toggleAttribute('more-after', scrollWidth - clientWidth - before > 1);
}

/**
 * Tells the styles how the table is scrolled, through attributes of `.frame`: `more-before` and `more-after` where
 * columns are out of sight, and those of `StickyHeader`. Scrolling never causes a render.
 */
function follow(scroller: HTMLElement, signal: AbortSignal): void {
  const options = { signal, passive: true };
  const frame = scroller.closest<HTMLElement>('.frame')!;
  const header = new StickyHeader(scroller, frame);
  scroller.addEventListener('scroll', () => (markEdges(scroller, frame), header.follow()), options);
  scroller.addEventListener('focusin', (event) => header.uncover(event.target as Element), options);
  for (const around of [scroller.ownerDocument, ...composedPath(frame)]) {
    around.addEventListener('scroll', () => header.sticksToPage && header.follow(), options);
  }
  // The table may be in another window. Measuring may change a size again, which an observer's callback must not do.
  const view = scroller.ownerDocument.defaultView ?? window;
  const resized = (): unknown => signal.aborted || (markEdges(scroller, frame), header.resized());
  const sizes = new view.ResizeObserver(() => view.requestAnimationFrame(resized));
  for (const box of [scroller, scroller.querySelector('table')!]) sizes.observe(box);
  signal.addEventListener('abort', () => sizes.disconnect());
}

/** Gives a table that has more than its box shows its hints, arrows and small header. Returns what turns a column. */
export function addScrolling(host: ReactiveElement): (step: 1 | -1) => void {
  keepSheets(host, styles);
  whileShown(host, 'scroller', follow);
  return (step) => {
    const scroller = host.renderRoot.querySelector('[part=scroller]')!;
    const column = scroller.querySelector<HTMLElement>('[scope=col]:not(.corner)')?.offsetWidth ?? 0;
    const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
    scroller.scrollBy({ left: column * step * (scroller.matches(':dir(rtl)') ? -1 : 1), behavior });
  };
}
