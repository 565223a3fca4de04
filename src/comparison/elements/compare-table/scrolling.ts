import { composedPath } from '../../../base/dom.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { whileShown } from '../while-shown.js';
import type { Table } from './scene.js';
import { styles } from './scrolling-styles.js';

/**
 * Tells the styles how the table is scrolled, and never causes a render. The frame gets `more-before`, `more-after` or
 * `more-below` where cells are out of sight. The full header scrolls away until only the height of the small one is left.
 * Then it gets `stuck`, and a margin above it makes up the difference, `--_slack`, so that no row moves.
 */
function follow(scroller: HTMLElement, signal: AbortSignal): void {
  const frame = scroller.closest('.frame')!;
  const table = scroller.firstElementChild!;
  const head = (): HTMLElement => table.querySelector('thead')!;
  const sticksToPage = (): boolean => frame.matches('.page');
  /** How far the table's top has passed `.pin`, which is on the line that the header sticks to. */
  const scrolled = (): number =>
    frame.querySelector('.pin')!.getBoundingClientRect().top - table.getBoundingClientRect().top;
  let slack: number | undefined;

  function heightOf(isStuck: boolean, margin: number): number {
    head().toggleAttribute('stuck', isStuck);
    head().style.setProperty('--_slack', `${margin}px`);
    return head().getBoundingClientRect().height;
  }

  function update(): void {
    const before = Math.abs(scroller.scrollLeft);
    const top = scrolled();
    frame.toggleAttribute('more-before', before > 1);
    frame.toggleAttribute('more-after', scroller.scrollWidth - scroller.clientWidth - before > 1);
    frame.toggleAttribute('more-below', scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop > 1);
    if (top > 0 && slack === undefined) {
      const full = heightOf(false, 0);
      // The table must not be shorter meanwhile, or it would lose its scroll position.
      slack = Math.max(full - heightOf(true, full), 0);
    }
    if (top <= 0 && !head().hasAttribute('stuck')) return;
    const isStuck = top > 0 && top >= slack!;
    const room = scroller.clientHeight - heightOf(isStuck, slack ?? 0);
    // In a box that scrolls sideways, nothing can stick to the page. There the header is moved along.
    if (sticksToPage()) head().style.setProperty('--_travel', `${isStuck ? Math.min(top, room) - slack! : 0}px`);
  }

  /** Scrolls back to the full header when the focus reaches a control that the small one leaves out. */
  function uncover({ target }: Event): void {
    const focused = target as Element;
    const control = scroller.contains(focused) ? focused : focused.closest('[slot]')?.assignedSlot;
    const isUnderPointer = !focused.matches(':focus-visible') && !head().hasAttribute('stuck');
    if (!control?.matches('thead :is([part=remove], select, slot)') || scrolled() <= 0 || isUnderPointer) return;
    if (sticksToPage()) scroller.scrollIntoView({ block: 'start', behavior: 'instant' });
    else scroller.scrollTop = 0;
    update();
  }

  scroller.addEventListener('scroll', update, { signal });
  scroller.addEventListener('focusin', uncover, { signal });
  for (const around of [scroller.ownerDocument, ...composedPath(frame)]) {
    around.addEventListener('scroll', () => sticksToPage() && update(), { signal });
  }
  // The table may be in another window, or in one that has closed.
  const view = scroller.ownerDocument.defaultView;
  if (!view) return;
  // Measuring may change a size again, which an observer's callback must not do.
  const sizes = new view.ResizeObserver(() => {
    slack = undefined;
    view.requestAnimationFrame(() => signal.aborted || update());
  });
  for (const box of [scroller, table]) sizes.observe(box);
  signal.addEventListener('abort', () => sizes.disconnect());
}

/** Gives a table that has more than its box shows its hints, arrows and small header. Returns what turns a column. */
export function addScrolling(table: Table): (step: number) => void {
  keepSheets(table, styles);
  whileShown(table, 'scroller', follow);
  return (step) => {
    const scroller = table.renderRoot.querySelector('.scroller')!;
    const column = scroller.querySelector('thead > :last-child > :last-child')!.clientWidth;
    const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
    scroller.scrollBy({ left: column * step * (scroller.matches(':dir(rtl)') ? -1 : 1), behavior });
  };
}
