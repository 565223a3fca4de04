import type { ReactiveController, ReactiveElement } from 'lit';

/** The space between the tray and whatever is scrolled into view above it, in pixels. */
const GAP = 8;

/** The tag of the room at the page's end. It is hidden but for the tray's rule, so a copy in a snapshot takes none. */
const SPACER = 'compare-tray-room';

/** The element that has the focus, also inside shadow roots. */
function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** How much of the window's bottom a bar of the page's own takes, such as a theme's navigation on a phone. */
function floorHeight(tray: Element, edge: number): number {
  const x = innerWidth / 2;
  // A bar may float a little above the edge.
  const below = [1, 24].flatMap((lift) => document.elementsFromPoint(x, edge - lift));
  const heights = below.map((element) => {
    const { top, width } = element.getBoundingClientRect();
    const isBar = !element.contains(tray) && width > x && /fixed|sticky/.test(getComputedStyle(element).position);
    return isBar && top > edge * 0.6 ? Math.ceil(edge - top) : 0;
  });
  return Math.max(0, ...heights);
}

/**
 * Makes room between a page and a bar that is fixed to the bottom of the window. The bar covers neither the end of the
 * page nor what has the focus, and stands on any bar that the page has there itself.
 */
export class PageRoom implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #findBar: () => HTMLElement | null;
  readonly #sheet = new CSSStyleSheet();
  readonly #sizes = new ResizeObserver(() => this.#measure());
  readonly #pageChanges = new MutationObserver(() => this.#measureSoon());
  #listeners?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;
  #floor = 0;
  #room?: number;

  constructor(host: ReactiveElement, findBar: () => HTMLElement | null) {
    this.#host = host;
    this.#findBar = findBar;
    host.addController(this);
  }

  hostUpdated(): void {
    const bar = this.#findBar();
    if (!bar) return this.hostDisconnected();
    if (this.#listeners || !this.#host.isConnected) return;
    const options = { signal: (this.#listeners = new AbortController()).signal, passive: true };
    document.adoptedStyleSheets.push(this.#sheet);
    addEventListener('focusin', this.#onFocus, options);
    for (const name of ['resize', 'scroll', 'transitionend']) addEventListener(name, this.#measureSoon, options);
    this.#sizes.observe(bar, { box: 'border-box' });
    this.#pageChanges.observe(document.body, { childList: true });
  }

  hostDisconnected(): void {
    if (!this.#listeners) return;
    this.#listeners.abort();
    this.#listeners = this.#room = undefined;
    this.#sizes.disconnect();
    this.#pageChanges.disconnect();
    clearTimeout(this.#timer);
    document.querySelector(SPACER)?.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== this.#sheet);
  }

  readonly #measureSoon = (): void => {
    this.#placeSpacer();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#measure(), 100);
  };

  /** The tray may be anywhere in the page, and the room is needed at its end. A morph may take the spacer away. */
  #placeSpacer(): void {
    if (document.querySelector(`body > ${SPACER}`)) return;
    document.body.append(Object.assign(document.createElement(SPACER), { hidden: true }));
  }

  #measure(): void {
    const bar = this.#findBar();
    if (!bar) return;
    this.#placeSpacer();
    // First, so that a bar which the page lifts by `--ge-tray-height` is out of the way.
    this.#reserve(bar);
    // Unlike `innerHeight`, this leaves out a scrollbar.
    const edge = bar.getBoundingClientRect().bottom + (parseFloat(getComputedStyle(bar).bottom) || 0);
    // Under a modal dialog, no point of the page can be tested.
    if (!this.#host.renderRoot.querySelector(':modal')) this.#floor = floorHeight(this.#host, edge);
    bar.style.setProperty('--_floor', `${this.#floor}px`);
    this.#reserve(bar);
  }

  #reserve({ offsetHeight: height }: HTMLElement): void {
    const room = height && height + this.#floor;
    if (room === this.#room) return;
    this.#room = room;
    this.#sheet.replaceSync(
      `:root { --ge-tray-height: ${room}px; scroll-padding-bottom: ${room && room + GAP}px }
      ${SPACER} { all: initial; display: block !important; clear: both; flex: none; grid-column: 1 / -1; height: ${room}px }`,
    );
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
