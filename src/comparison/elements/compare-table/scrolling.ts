import { css } from 'lit';
import { composedPath } from '../../../base/dom.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { whileShown } from '../while-shown.js';
import type { Table } from './scene.js';

/**
 * Tells the styles how the table is scrolled, and never causes a render. The frame gets `more-before` and `more-after`
 * where columns are out of sight. The full header scrolls away until only the height of the small one is left. Then it
 * gets `stuck`, and a margin makes up the difference, `--_slack`, so that no row moves.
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
    if (top > 0 && slack === undefined) {
      const full = heightOf(false, 0);
      // The table must not be shorter meanwhile, or it would lose its scroll position.
      slack = Math.max(full - heightOf(true, full), 0);
    }
    if (top <= 0 && !head().hasAttribute('stuck')) return;
    const isStuck = top > 0 && top >= slack!;
    const room = scroller.clientHeight - heightOf(isStuck, slack ?? 0);
    // In a box that scrolls sideways, nothing can stick to the page. There the header is moved along.
    if (sticksToPage()) head().style.setProperty('--_travel', `${isStuck ? Math.min(top, room) : 0}px`);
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
  // The table may be in another window. Measuring may change a size again, which an observer's callback must not do.
  const view = scroller.ownerDocument.defaultView ?? window;
  const sizes = new view.ResizeObserver(() => {
    slack = undefined;
    const isMarked = frame.matches('[more-before], [more-after]') || head().hasAttribute('stuck');
    const needsMarks = scroller.scrollWidth > scroller.clientWidth || scrolled() > 0;
    if (isMarked || needsMarks) view.requestAnimationFrame(() => signal.aborted || update());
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

const styles = css`
  @media screen {
    .scroller {
      /* The header keeps the rows in place itself. */
      overflow-anchor: none;
      scroll-snap-type: x proximity;
      scroll-padding-inline-start: var(--_label);
      scroll-margin-top: var(--ge-sticky-top, 0px);
      @container frame (width <= 40em) {
        .columns & {
          scroll-snap-type: x mandatory;
        }
      }
    }
    [scope='col']:not(.corner) {
      scroll-snap-align: none start;
    }
    /* What gets the focus must not end up under the header. */
    tbody a,
    tbody button,
    tbody select,
    tbody [tabindex] {
      scroll-margin-top: calc(7em + var(--ge-sticky-top, 0px));
    }
    /* A shade on each side that has more. */
    :is([more-before], [more-after]) .window::after {
      content: '';
      position: absolute;
      inset: 1px;
      inset-inline-start: calc(var(--_label) + 1px);
      border-radius: 0 var(--_radius) var(--_radius) 0;
      background: linear-gradient(
        to right,
        var(--_before, #0000),
        #0000 0.8em calc(100% - 0.8em),
        var(--_after, #0000)
      );
      pointer-events: none;
    }
    .window:dir(rtl)::after,
    .previous:dir(ltr),
    .next:dir(rtl) {
      scale: -1 1;
    }
    [more-before] .window::after {
      --_before: #7c828e40;
    }
    [more-after] .window::after {
      --_after: #7c828e40;
    }
    :is([more-before], [more-after]) .arrows {
      display: flex;
      gap: 0.4em;
      margin-inline-start: auto;
    }
    .previous,
    .next {
      display: grid;
      place-content: center;
      width: 2.3em;
      height: 2.3em;
      border: 1px solid var(--_line);
      border-radius: 50%;
      opacity: 0.35;
      &::before {
        content: '';
        padding: 0.23em;
        border: solid;
        border-width: 2px 2px 0 0;
        transform: translateX(-15%) rotate(45deg);
      }
    }
    /* Classes, because with a part selector each change of these attributes would restyle every cell. */
    [more-before] .previous,
    [more-after] .next {
      background: var(--_wash);
      opacity: 1;
    }

    thead {
      top: calc(var(--_line-at, 0px) - var(--_slack, 0px));
    }
    .frame thead[stuck] {
      top: var(--_line-at, 0);
      margin-bottom: var(--_slack);
      box-shadow: 0 0.25em 0.75em #0000001a;
      [part='product'] {
        padding-block: 0.5em;
      }
      .product {
        flex-wrap: nowrap;
        gap: 0;
        min-height: 0;
        padding: 0;
      }
      .picture {
        /* Nothing, in a column of less than 12em. */
        width: clamp(0px, (100% - 12em) * 1000, 2.5em);
        margin-inline-end: clamp(0px, (100% - 12em) * 1000, 0.65em);
        aspect-ratio: 1;
      }
      [part='name'] {
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
        min-height: 0;
        padding: 0;
        overflow: hidden;
      }
      /* These stay in reach of the keyboard, which brings the full header back. */
      .icon,
      select,
      .no-picker,
      slot {
        position: absolute;
        display: block;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
      /* A phone on its side has room for little more than the names. */
      @media (max-height: 30em) {
        .picture,
        [part='buy'] {
          display: none;
        }
      }
    }

    .page {
      .pin {
        position: sticky;
        top: var(--ge-sticky-top, 0px);
      }
      .scroller {
        max-height: none;
        overflow-y: hidden;
      }
      &:not([more-before], [more-after]) .scroller {
        --_line-at: var(--ge-sticky-top, 0px);
        overflow: clip;
      }
      &:is([more-before], [more-after]) thead {
        translate: 0 var(--_travel);
      }
    }
  }
`;
