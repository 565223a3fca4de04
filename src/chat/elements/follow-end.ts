import type { ReactiveController, ReactiveElement } from 'lit';

/** How near the end, in pixels, still counts as being there. */
const SLACK = 24;

/** A smooth scroll to the end aims at where that was when it began, up to this many milliseconds ago. */
const SCROLL_TIME = 500;

/** Keeps a scroller at its end as its content grows, slotted content included, unless the reader has scrolled up. */
export class FollowEnd implements ReactiveController {
  following = true;

  readonly #host: ReactiveElement;
  readonly #find: () => HTMLElement | null;
  #watched?: { scroller: HTMLElement; stop(): void };
  #top = 0;
  /** Where the end has been lately, oldest first, each with the time until which it was there. */
  #ends: { top: number; until: number }[] = [];
  #heldFromEnd?: number;

  constructor(host: ReactiveElement, find: () => HTMLElement | null) {
    this.#host = host;
    this.#find = find;
    host.addController(this);
  }

  toEnd(): void {
    const scroller = this.#watched?.scroller;
    if (scroller) scroller.scrollTop = scroller.scrollHeight;
    this.#top = scroller?.scrollTop ?? 0;
    this.#setFollowing(true);
  }

  /** Keeps what the reader sees in place through the next update, which adds content above it. */
  hold(): void {
    const { scrollTop, scrollHeight } = this.#watched!.scroller;
    this.#heldFromEnd = scrollHeight - scrollTop;
    this.following = false;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const scroller = this.#host.isConnected ? this.#find() : null;
    if (scroller !== this.#watched?.scroller) this.#watch(scroller);
    if (!scroller || this.#heldFromEnd === undefined) return;
    scroller.scrollTop = scroller.scrollHeight - this.#heldFromEnd;
    this.#top = scroller.scrollTop;
    this.#heldFromEnd = undefined;
  }

  hostDisconnected(): void {
    this.#watch(null);
  }

  #watch(scroller: HTMLElement | null): void {
    this.#watched?.stop();
    this.#watched = undefined;
    // An observer of another window would report errors for ever once the element's frame has gone.
    const view = scroller?.ownerDocument.defaultView;
    if (!scroller || !view) return;
    const observer = new view.ResizeObserver(() => {
      this.#look(scroller);
      if (this.following) this.toEnd();
    });
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    scroller.onscroll = () => this.#look(scroller);
    this.#top = 0;
    this.#watched = { scroller, stop: () => observer.disconnect() };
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
