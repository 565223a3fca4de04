import type { ReactiveController, ReactiveElement } from 'lit';

/** How far outside the viewport, or a box that scrolls, still counts as near. */
const MARGIN = '300px';

const listeners = new WeakMap<Element, (isNear: boolean) => void>();

/** One for the page, so that elements which come near together ask together, and a batched tool hears them as one. */
let observer: IntersectionObserver | undefined;

type Host = ReactiveElement & { loading?: string | null };

/** Knows whether an element may ask, as far as `loading="lazy"` goes. */
export class LazyController implements ReactiveController {
  readonly #host: Host;
  #isWatched = false;
  #isInView = false;
  /** Set until the browser has first said where the element is. */
  #placed?: Promise<void>;
  #endWait?: () => void;

  constructor(host: Host, onChange: () => void) {
    this.#host = host;
    listeners.set(host, (isInView) => this.#isWatched && (this.#place(isInView), onChange()));
    host.addController(this);
  }

  get isNear(): boolean {
    this.#follow();
    return this.#host.loading !== 'lazy' || this.#isInView;
  }

  /** A promise while the element is lazy and its place is not known yet. */
  get placed(): Promise<void> | undefined {
    this.#follow();
    return this.#placed;
  }

  hostDisconnected(): void {
    this.#follow();
  }

  #follow(): void {
    const isWanted = this.#host.loading === 'lazy' && this.#host.isConnected;
    if (isWanted === this.#isWatched) return;
    this.#isWatched = isWanted;
    this.#place(false);
    if (!isWanted) return observer!.unobserve(this.#host);
    this.#placed = new Promise((resolve) => (this.#endWait = resolve));
    observer ??= new IntersectionObserver(
      (entries) => entries.forEach(({ target, isIntersecting }) => listeners.get(target)!(isIntersecting)),
      { rootMargin: MARGIN, scrollMargin: MARGIN } as IntersectionObserverInit,
    );
    observer.observe(this.#host);
  }

  #place(isInView: boolean): void {
    this.#isInView = isInView;
    this.#placed = undefined;
    this.#endWait?.();
  }
}
