import type { ReactiveController, ReactiveElement } from 'lit';

/** How near the end, in pixels, still counts as being there. */
const SLACK = 24;

/** A smooth scroll to the end aims at where that was when it began, up to this many milliseconds ago. */
const SCROLL_TIME = 500;

/** The share of the scroller's height that a page key moves, as in browsers. */
const PAGE = 0.875;

/** Keeps the log at its end as its content grows, slotted content included, unless the reader has scrolled up. */
export class FollowEnd implements ReactiveController {
  following = true;
  scroller?: HTMLElement | null;

  readonly #host: ReactiveElement;
  #observer?: ResizeObserver;
  #top = 0;
  /** Where the end has been lately, oldest first, each with the time until which it was there. */
  #ends: { top: number; until: number }[] = [];
  #heldFromEnd?: number;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  toEnd(): void {
    this.#scrollTo(0);
    this.#setFollowing(true);
  }

  page(by: number): void {
    this.scroller?.scrollBy(0, by * PAGE * this.scroller.clientHeight);
  }

  /** Keeps what the reader sees in place through the next update, which adds content above it. */
  hold(): void {
    this.#heldFromEnd = this.scroller!.scrollHeight - this.scroller!.scrollTop;
    this.following = false;
    this.#host.requestUpdate();
  }

  /** The element also updates when it is put back in the page. */
  hostUpdated(): void {
    this.#watch(this.#host.isConnected ? this.#host.renderRoot.querySelector('.log') : null);
    if (this.#heldFromEnd !== undefined) this.#scrollTo(this.#heldFromEnd);
    this.#heldFromEnd = undefined;
  }

  hostDisconnected(): void {
    this.#watch(null);
  }

  #scrollTo(fromEnd: number): void {
    const scroller = this.scroller;
    if (scroller) scroller.scrollTop = scroller.scrollHeight - fromEnd;
    this.#top = scroller?.scrollTop ?? 0;
  }

  #watch(scroller: HTMLElement | null): void {
    if (scroller === this.scroller) return;
    this.#observer?.disconnect();
    [this.scroller, this.#top] = [scroller, 0];
    // An observer of another window would report errors for ever once the element's frame has gone.
    const view = scroller?.ownerDocument.defaultView;
    if (!scroller || !view) return;
    this.#observer = new view.ResizeObserver(() => {
      this.#look(scroller);
      if (this.following) this.toEnd();
      // A block that was never laid out has no height to keep while it is out of view.
      const blocks = scroller.clientHeight ? scroller.lastElementChild!.children : [];
      for (const block of blocks) block.toggleAttribute('data-measured', true);
    });
    for (const element of [scroller, ...scroller.children]) this.#observer.observe(element);
    scroller.onscroll = () => this.#look(scroller);
  }

  /** Content that grows also puts the end out of sight, so only a move upwards counts as leaving it. */
  #look({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    // A closed panel has no size.
    if (!clientHeight) return;
    const [end, now] = [scrollHeight - clientHeight, performance.now()];
    const last = this.#ends.at(-1);
    if (last) last.until = now;
    this.#ends = [...this.#ends.filter(({ until }) => until > now - SCROLL_TIME), { top: end, until: now }];

    const move = scrollTop - this.#top;
    const isBack = move > 0 && this.#ends.some(({ top }) => Math.abs(top - scrollTop) < SLACK);
    this.#setFollowing(end - scrollTop < SLACK || isBack || (this.following && move >= 0));
    this.#top = scrollTop;
  }

  #setFollowing(following: boolean): void {
    if (following !== this.following) this.#host.requestUpdate();
    this.following = following;
  }
}
