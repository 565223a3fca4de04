import type { ReactiveController, ReactiveElement } from 'lit';

/** How near the end, in pixels, still counts as being there. */
const SLACK = 24;

/** Keeps a scroller at its end as its content grows, slotted content included, unless the reader has scrolled up. */
export class FollowEnd implements ReactiveController {
  following = true;

  readonly #host: ReactiveElement;
  readonly #scroller: () => HTMLElement;
  #observer?: ResizeObserver;
  #top = 0;
  #heldFromEnd?: number;

  constructor(host: ReactiveElement, scroller: () => HTMLElement) {
    this.#host = host;
    this.#scroller = scroller;
    host.addController(this);
  }

  /** Content that grows also puts the end out of sight, so only a move upwards counts as leaving it. */
  readonly onScroll = (): void => {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller();
    this.#setFollowing(scrollHeight - scrollTop - clientHeight < SLACK || (this.following && scrollTop >= this.#top));
    this.#top = scrollTop;
  };

  toEnd(): void {
    const scroller = this.#scroller();
    scroller.scrollTop = scroller.scrollHeight;
    this.#top = scroller.scrollTop;
    this.#setFollowing(true);
  }

  /** Keeps what the reader sees in place through the next update, which adds content above it. */
  hold(): void {
    const { scrollTop, scrollHeight } = this.#scroller();
    this.#heldFromEnd = scrollHeight - scrollTop;
    this.following = false;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const scroller = this.#scroller();
    if (this.#heldFromEnd !== undefined) scroller.scrollTop = scroller.scrollHeight - this.#heldFromEnd;
    this.#heldFromEnd = undefined;
    // An observer of another window would report errors for ever once the element's frame has gone.
    const view = this.#host.ownerDocument.defaultView;
    if (this.#observer || !this.#host.isConnected || !view) return;
    this.#observer = new view.ResizeObserver(() => (this.following ? this.toEnd() : this.onScroll()));
    for (const element of [scroller, ...scroller.children]) this.#observer.observe(element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #setFollowing(following: boolean): void {
    if (following !== this.following) this.#host.requestUpdate();
    this.following = following;
  }
}
