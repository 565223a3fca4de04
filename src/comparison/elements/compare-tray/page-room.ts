import { watchNodes } from '../../../base/connection.js';
import { composedPath } from '../../../base/dom.js';

/** The space between the tray and whatever is scrolled into view above it, in pixels. */
const GAP = 8;

/** The tag of the room at the page's end. It is hidden but for the tray's rule, so a copy in a snapshot takes none. */
const SPACER = 'compare-tray-room';
/** The ways in which a page shows or hides a bar of its own. */
const BAR_CHANGES = { subtree: true, childList: true, attributeFilter: ['class', 'style', 'hidden'] };

/** A style sheet that the page has until `signal` aborts. */
function addPageSheet(signal: AbortSignal): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  const others = (): CSSStyleSheet[] => document.adoptedStyleSheets.filter((other) => other !== sheet);
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener('abort', () => (document.adoptedStyleSheets = others()));
  return sheet;
}

/** The element that has the focus, also inside shadow roots. */
function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** The elements at a point of the window, also inside shadow roots. */
const elementsAt = (root: Document | ShadowRoot, x: number, y: number): Element[] =>
  root
    .elementsFromPoint(x, y)
    .filter((element) => element.getRootNode() === root)
    .flatMap((element) => [element, ...(element.shadowRoot ? elementsAt(element.shadowRoot, x, y) : [])]);

const topOf = (element: Element): number => element.getBoundingClientRect().top;
const isLow = (element: Element): boolean => topOf(element) > innerHeight * 0.6;

/** Whether an element is wide, low in the window, and held there, itself or by a box around it. */
function isBar(element: Element, tray: Element): boolean {
  const path = composedPath(element);
  const holdsIt = (box: Element): boolean => {
    const { position, bottom, pointerEvents } = getComputedStyle(box);
    const isHeld = /fixed|sticky/.test(position) && bottom !== 'auto';
    // What is in a tall box scrolls with it, unless that box is only a layer that lets the pointer through.
    return isHeld && (isLow(box) || pointerEvents === 'none');
  };
  return element.clientWidth > innerWidth / 2 && isLow(element) && !path.includes(tray) && path.some(holdsIt);
}

/** Where the page's own bars above `edge` end, such as a theme's navigation with a cookie notice on top of it. */
function topOfBars(tray: Element, edge: number): number {
  // A bar may float a little above the edge.
  const below = [1, 24].flatMap((lift) => elementsAt(document, innerWidth / 2, edge - lift));
  const top = Math.min(...below.filter((element) => isBar(element, tray)).map(topOf));
  return top < edge ? topOfBars(tray, top) : edge;
}

/** The tray may be anywhere in the page, and the room is needed at its end. A morph may take the spacer away. */
function placeSpacer(): void {
  if (document.querySelector(`body > ${SPACER}`)) return;
  document.body.append(Object.assign(document.createElement(SPACER), { hidden: true }));
}

function uncoverFocus(tray: Element, bar: HTMLElement): void {
  const focused = focusedElement();
  if (!focused || !bar.offsetHeight || focused === document.body || tray.matches(':focus-within')) return;
  // The first is enough where the page itself scrolls. A box that scrolls inside it knows nothing of the tray.
  for (const block of ['nearest', 'center'] as const) {
    const { top, bottom, height } = focused.getBoundingClientRect();
    const edge = bar.getBoundingClientRect().top;
    if (bottom > edge && top < innerHeight && height < edge) focused.scrollIntoView({ block, behavior: 'instant' });
  }
}

/**
 * Makes room between a page and the tray's bar, until `signal` aborts. The bar covers neither the end of the page nor
 * what has the focus, and stands on any bar that the page has at the bottom of the window.
 */
export function makeRoom(bar: HTMLElement, signal: AbortSignal): void {
  const root = bar.getRootNode() as ShadowRoot;
  const sheet = addPageSheet(signal);
  let floor = 0;
  let reserved: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function reserve(): void {
    const room = bar.offsetHeight && bar.offsetHeight + floor;
    if (room === reserved) return;
    reserved = room;
    sheet.replaceSync(
      `:root { --ge-tray-height: ${room}px; scroll-padding-bottom: ${room && room + GAP}px }
      @media screen { ${SPACER} { all: initial; display: block !important; clear: both; flex: none; grid-column: 1 / -1; height: ${room}px } }`,
    );
    uncoverFocus(root.host, bar);
    // A bar that the page lifts by this height has moved.
    measureSoon();
  }

  function measure(): void {
    placeSpacer();
    // First, so that a bar which the page lifts by `--ge-tray-height` is out of the way.
    reserve();
    // Unlike `innerHeight`, this leaves out a scrollbar.
    const edge = bar.getBoundingClientRect().bottom + (parseFloat(getComputedStyle(bar).bottom) || 0);
    // Under a modal dialog, no point of the page can be tested.
    if (!root.querySelector(':modal')) floor = Math.ceil(edge - topOfBars(root.host, edge));
    bar.style.setProperty('--_floor', `${floor}px`);
    reserve();
  }

  function measureSoon(): void {
    placeSpacer();
    timer ??= setTimeout(() => ((timer = undefined), measure()), 100);
  }

  // The browser scrolls to the focus after this event. Under a pointer that is still down, nothing may move.
  const onFocus = (): unknown =>
    requestAnimationFrame(() => focusedElement()?.matches(':focus-visible') && uncoverFocus(root.host, bar));

  // Making room may add a scrollbar and so resize the bar, which an observer's callback must not do.
  const measureBeforePaint = (): unknown => requestAnimationFrame(() => signal.aborted || measure());
  const sizes = new ResizeObserver(measureBeforePaint);
  measureBeforePaint();
  sizes.observe(bar, { box: 'border-box' });
  watchNodes([document.body], BAR_CHANGES, measureSoon, signal);
  addEventListener('focusin', onFocus, { signal });
  for (const name of ['resize', 'scroll', 'transitionend', 'animationend'])
    addEventListener(name, measureSoon, { signal });
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    clearTimeout(timer);
    document.querySelector(SPACER)?.remove();
  });
}

/** While the dialog is open, it is all that prints. A step back in a router's history closes it. */
export function coverPage(dialog: HTMLElement, signal: AbortSignal): void {
  addPageSheet(signal).replaceSync(
    '@media print { body { height: 0 !important; min-height: 0 !important; contain: strict } }',
  );
  addEventListener('popstate', () => (dialog as HTMLDialogElement).close(), { signal });
}
