import type { ReactiveController, ReactiveElement } from 'lit';
import { watchViewport } from './viewport.js';

/** Knows whether an element may ask, as far as `loading="lazy"` goes. */
export class LazyController implements ReactiveController {
  readonly #host: ReactiveElement & { loading?: string | null };
  readonly #onChange: () => void;
  #stopWatching?: () => void;
  #isInView = false;
  /** Set until the browser has first said where the element is. */
  #unplaced?: { promise: Promise<void>; resolve(): void };

  constructor(host: ReactiveElement & { loading?: string | null }, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  get isNear(): boolean {
    this.#follow();
    return this.#host.loading !== 'lazy' || this.#isInView;
  }

  /** A promise while the element is lazy and its place is not known yet. */
  get placed(): Promise<void> | undefined {
    this.#follow();
    return this.#unplaced?.promise;
  }

  hostDisconnected(): void {
    this.#follow();
  }

  #follow(): void {
    const isWanted = this.#host.loading === 'lazy' && this.#host.isConnected;
    if (isWanted === !!this.#stopWatching) return;
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#place(false);
    if (!isWanted) return;
    let resolve!: () => void;
    this.#unplaced = { promise: new Promise((done) => (resolve = done)), resolve };
    this.#stopWatching = watchViewport(this.#host, (isInView) => {
      this.#place(isInView);
      this.#onChange();
    });
  }

  #place(isInView: boolean): void {
    this.#isInView = isInView;
    this.#unplaced?.resolve();
    this.#unplaced = undefined;
  }
}
