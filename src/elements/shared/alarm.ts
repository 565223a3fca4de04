/** Timers stand still while a device sleeps, and a host's clock may jump, so no wait is longer than this. */
const LONGEST_WAIT = 500;

const WAKE_EVENTS = ['visibilitychange', 'pageshow', 'focus'];

/**
 * Calls `ring` when a time may have come: after a wait, on return to the tab, and after the back button.
 * `ring` returns the milliseconds until it wants to be called again, `Infinity` for never.
 */
export class Alarm {
  #timer?: ReturnType<typeof setTimeout>;
  #enabled = false;
  readonly #ring: () => number;

  constructor(ring: () => number) {
    this.#ring = ring;
  }

  /** Rings now. */
  readonly handleEvent = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const wait = this.#ring();
    // `ring` may itself have set the alarm, with newer knowledge.
    if (!this.#timer) this.set(wait);
  };

  set(wait: number): void {
    clearTimeout(this.#timer);
    this.#timer =
      this.#enabled && wait < Infinity
        ? setTimeout(this.handleEvent, Math.min(Math.ceil(wait), LONGEST_WAIT))
        : undefined;
  }

  /** While disabled, it holds no timer and no listener. */
  enable(enabled: boolean): void {
    this.#enabled = enabled;
    // Capturing at the window also hears the events that are sent to the document.
    for (const name of WAKE_EVENTS) window[enabled ? 'addEventListener' : 'removeEventListener'](name, this, true);
    this.set(0);
  }
}
