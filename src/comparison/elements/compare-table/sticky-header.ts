/**
 * Shrinks the header once it sticks, and moves no row in doing so. The full header scrolls away until only the height
 * of the small one is left. Then the frame gets `stuck`, and a spacer makes up the difference, `--_slack`.
 */
export class StickyHeader {
  readonly #scroller: HTMLElement;
  readonly #frame: HTMLElement;
  /** How much lower the header is when stuck. Not measured until the table has been scrolled. */
  #slack?: number;

  constructor(scroller: HTMLElement, frame: HTMLElement) {
    this.#scroller = scroller;
    this.#frame = frame;
  }

  get sticksToPage(): boolean {
    return this.#frame.classList.contains('page');
  }

  resized(): void {
    this.#slack = undefined;
    this.follow();
  }

  follow(): void {
    const scrolled = this.#scrolled;
    const slack = scrolled > 0 ? (this.#slack ??= this.#measure()) : 0;
    const isStuck = scrolled > 0 && scrolled >= slack;
    this.#frame.toggleAttribute('stuck', isStuck);
    const head = this.#head;
    head.style.setProperty('--_lift', isStuck || !slack ? '' : `${slack}px`);
    if (!this.sticksToPage) return;
    // In a box that scrolls sideways, nothing can stick to the page. There the header is moved along.
    const room = this.#scroller.clientHeight - head.offsetHeight;
    head.style.setProperty('--_travel', `${isStuck ? Math.min(scrolled, room) : 0}px`);
  }

  /** Scrolls back to the full header when the focus reaches a control that the small one leaves out. */
  uncover(focused: Element): void {
    const isOurs = this.#scroller.contains(focused);
    const isLeftOut = isOurs ? focused.matches('thead :is([part=remove], [part=picker])') : this.#holds(focused);
    const isUnderPointer = isOurs && !focused.matches(':focus-visible') && !this.#frame.hasAttribute('stuck');
    if (!isLeftOut || this.#scrolled <= 0 || isUnderPointer) return;
    if (this.sticksToPage) this.#scroller.scrollIntoView({ block: 'start', behavior: 'instant' });
    else this.#scroller.scrollTop = 0;
    this.follow();
  }

  #holds(hostContent: Element): boolean {
    return (
      this.#frame.hasAttribute('stuck') && this.#head.contains(hostContent.closest('[slot]')?.assignedSlot ?? null)
    );
  }

  get #head(): HTMLElement {
    return this.#scroller.querySelector('thead')!;
  }

  /** How far the table's top has passed the line that the header sticks to. On a page, `.pin` sticks to that line. */
  get #scrolled(): number {
    if (!this.sticksToPage) return this.#scroller.scrollTop;
    const pin = this.#frame.querySelector('.pin')!;
    return pin.getBoundingClientRect().top - this.#scroller.getBoundingClientRect().top;
  }

  #measure(): number {
    const heightWhen = (isStuck: boolean): number => {
      this.#frame.toggleAttribute('stuck', isStuck);
      return this.#head.getBoundingClientRect().height;
    };
    const full = heightWhen(false);
    // The table must not be shorter meanwhile, or it would lose its scroll position.
    this.#frame.style.setProperty('--_slack', `${full}px`);
    const slack = Math.max(full - heightWhen(true), 0);
    this.#frame.style.setProperty('--_slack', `${slack}px`);
    return slack;
  }
}
