import type { ReactiveController, ReactiveElement } from 'lit';
import { composedPath } from '../../../base/dom.js';
import { addSheets } from '../../../base/style-sheets.js';
import { styles } from './scroll-styles.js';
import { StickyHeader } from './sticky-header.js';

/**
 * Follows the table's scrolling, and tells the styles through attributes of `.frame`: `more-before` and `more-after`
 * where columns are out of sight, and those of `StickyHeader`. Scrolling never causes a render.
 */
export class Scrolling implements ReactiveController {
  readonly #host: ReactiveElement;
  #listeners?: AbortController;
  #sizes?: ResizeObserver;
  #header?: StickyHeader;
  #scroller?: HTMLElement | null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    addSheets(this.#host, styles);
    const { isConnected, renderRoot } = this.#host;
    const scroller = isConnected ? renderRoot.querySelector<HTMLElement>('[part=scroller]') : null;
    if (scroller === this.#scroller) return;
    this.hostDisconnected();
    if (scroller) this.#watch(scroller);
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    this.#sizes?.disconnect();
    this.#scroller = this.#header = undefined;
  }

  /** Scrolls by one column. */
  turn(direction: 1 | -1): void {
    const scroller = this.#scroller!;
    const column = scroller.querySelector<HTMLElement>('[scope=col]:not(.corner)')?.offsetWidth ?? 0;
    const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
    scroller.scrollBy({ left: column * direction * (scroller.matches(':dir(rtl)') ? -1 : 1), behavior });
  }

  #watch(scroller: HTMLElement): void {
    this.#scroller = scroller;
    this.#listeners = new AbortController();
    const options = { signal: this.#listeners.signal, passive: true };
    const header = (this.#header = new StickyHeader(scroller));
    scroller.addEventListener('scroll', () => (this.#markEdges(scroller), header.follow()), options);
    scroller.addEventListener('focusin', (event) => header.uncover(event.target as Element), options);
    for (const around of [this.#host.ownerDocument, ...composedPath(this.#host)]) {
      around.addEventListener('scroll', () => header.sticksToPage && header.follow(), options);
    }
    // The table may be in another window. Measuring may change a size again, which an observer's callback must not do.
    const view = scroller.ownerDocument.defaultView ?? window;
    this.#sizes = new view.ResizeObserver(() => view.requestAnimationFrame(this.#resized));
    for (const box of [scroller, scroller.querySelector('table')!]) this.#sizes.observe(box);
  }

  readonly #resized = (): void => {
    if (!this.#scroller) return;
    this.#markEdges(this.#scroller);
    this.#header!.resized();
  };

  #markEdges({ scrollLeft, scrollWidth, clientWidth, parentElement }: HTMLElement): void {
    const before = Math.abs(scrollLeft);
    const frame = parentElement!.closest('.frame')!;
    frame.toggleAttribute('more-before', before > 1);
    frame.toggleAttribute('more-after', scrollWidth - clientWidth - before > 1);
  }
}
