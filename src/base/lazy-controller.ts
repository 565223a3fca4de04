import type { ReactiveController, ReactiveElement } from 'lit';

/** How far outside the viewport, or a box that scrolls, still counts as near. */
const MARGINS = { rootMargin: '300px', scrollMargin: '300px' };

/** Knows whether an element may ask, as far as `loading="lazy"` goes. */
export class LazyController implements ReactiveController {
  /** Set until the browser has first said where a lazy element is. Read `isNear` first. */
  placed?: Promise<void>;
  #endWait?: () => void;
  #observer?: IntersectionObserver;
  #isInView = false;

  constructor(
    private readonly host: ReactiveElement & { loading?: string | null },
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  get isNear(): boolean {
    const { host } = this;
    if (host.loading !== 'lazy' || !host.isConnected) this.hostDisconnected();
    else if (!this.#observer) {
      this.placed = new Promise((resolve) => (this.#endWait = resolve));
      this.#observer = new IntersectionObserver((entries, observer) => {
        if (observer !== this.#observer) return;
        this.#place(entries.at(-1)!.isIntersecting);
        this.onChange();
      }, MARGINS);
      this.#observer.observe(host);
    }
    return host.loading !== 'lazy' || this.#isInView;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#place(false);
  }

  #place(isInView: boolean): void {
    this.#isInView = isInView;
    this.placed = undefined;
    this.#endWait?.();
  }
}
