/** An element, and then its ancestors in its own tree. */
const lineOf = (element: Element | null): HTMLElement[] =>
  element ? [element as HTMLElement, ...lineOf(element.parentElement)] : [];

/** Focuses any element. One that takes no focus of itself does so until the focus leaves it. */
export function focusOn(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('focusout', () => element.matches(':focus') || element.removeAttribute('tabindex'));
  }
  element.focus({ preventScroll: true });
}

/**
 * Keeps the keyboard's place through an update. A control that was only moved gets the focus back. Where it has gone or
 * is disabled, the nearest box around it holds the focus, until the control is back or the user moves on.
 */
export class FocusKeeper {
  readonly #root: ShadowRoot;
  /** The control that had the focus and its ancestors, nearest first. */
  #line: HTMLElement[] = [];
  #holder?: Element | null;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  beforeUpdate(): void {
    const focused = this.#root.activeElement;
    if (focused !== this.#holder) this.#line = lineOf(focused);
    this.#holder = focused;
  }

  afterUpdate(): void {
    if (!this.#holder || this.#wasMovedOnPurpose) return;
    const root = this.#root;
    for (const element of [...this.#line, ...root.children] as HTMLElement[]) {
      if (!root.contains(element) || element.matches(':disabled')) continue;
      if (root.activeElement !== element) focusOn(element);
      if (root.activeElement === element) break;
    }
    this.#holder = root.activeElement;
  }

  get #wasMovedOnPurpose(): boolean {
    const { activeElement, body } = this.#root.ownerDocument;
    return !!activeElement && activeElement !== body && this.#root.activeElement !== this.#holder;
  }
}
