import type { ReactiveController, ReactiveElement } from 'lit';

/** The space between the tray and whatever is scrolled into view above it, in pixels. */
const GAP = 8;

/** The element that has the focus, also inside shadow roots. */
function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Keeps a bar that is fixed to the bottom of the window from covering the end of the page, or what has the focus. */
export class PageRoom implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #findBar: () => HTMLElement | null;
  #made?: { sheet: CSSStyleSheet; spacer: HTMLElement; observer: ResizeObserver };

  constructor(host: ReactiveElement, findBar: () => HTMLElement | null) {
    this.#host = host;
    this.#findBar = findBar;
    host.addController(this);
  }

  hostUpdated(): void {
    const bar = this.#findBar();
    if (!bar) return this.hostDisconnected();
    if (this.#made || !this.#host.isConnected) return;
    const observer = new ResizeObserver(() => this.#makeRoom(bar));
    this.#made = { sheet: new CSSStyleSheet(), spacer: document.createElement('div'), observer };
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#made.sheet];
    document.addEventListener('focusin', this.#onFocus);
    observer.observe(bar, { box: 'border-box' });
  }

  hostDisconnected(): void {
    if (!this.#made) return;
    const { sheet, spacer, observer } = this.#made;
    this.#made = undefined;
    observer.disconnect();
    spacer.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    document.removeEventListener('focusin', this.#onFocus);
  }

  #makeRoom({ offsetHeight: height }: HTMLElement): void {
    const { sheet, spacer } = this.#made!;
    sheet.replaceSync(`:root { --ge-tray-height: ${height}px; scroll-padding-bottom: ${height && height + GAP}px }`);
    // The tray may be anywhere in the page, and the room is needed at its end.
    spacer.style.cssText = `all: initial; display: block; clear: both; flex: none; grid-column: 1 / -1; height: ${height}px`;
    document.body.append(spacer);
    this.#uncoverFocus();
  }

  /** The browser scrolls to the focus after this event. Under a pointer that is still down, nothing may move. */
  readonly #onFocus = (): void =>
    void requestAnimationFrame(() => focusedElement()?.matches(':focus-visible') && this.#uncoverFocus());

  #uncoverFocus(): void {
    const [focused, bar] = [focusedElement(), this.#findBar()];
    if (!focused || !bar?.offsetHeight || focused === document.body || this.#host.matches(':focus-within')) return;
    // The first is enough where the page itself scrolls. A box that scrolls inside it knows nothing of the tray.
    for (const block of ['nearest', 'center'] as const) {
      const { top, bottom, height } = focused.getBoundingClientRect();
      const edge = bar.getBoundingClientRect().top;
      if (bottom > edge && top < innerHeight && height < edge) focused.scrollIntoView({ block, behavior: 'instant' });
    }
  }
}
