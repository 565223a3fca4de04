import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Alarm } from '../core/cache/alarm.js';
import { DAY_MS } from '../core/values/time.js';

/**
 * Renders its host again whenever `read` gives a new value, such as the minute on a countdown.
 * While `read` gives `undefined`, no timer runs.
 */
export class Ticker implements ReactiveController {
  #shown?: unknown;
  readonly #read: () => unknown;
  readonly #alarm: Alarm;

  constructor(host: ReactiveControllerHost, read: () => unknown) {
    this.#read = read;
    this.#alarm = new Alarm(() => {
      if (read() !== this.#shown) host.requestUpdate();
      return this.#wait;
    });
    host.addController(this);
  }

  /** An alarm that is set at all rings twice a second while the page is visible, which is all that this needs. */
  get #wait(): number {
    return this.#shown === undefined ? Infinity : DAY_MS;
  }

  hostConnected(): void {
    this.#alarm.enable(true);
  }

  hostDisconnected(): void {
    this.#alarm.enable(false);
  }

  hostUpdated(): void {
    this.#shown = this.#read();
    this.#alarm.set(this.#wait);
  }
}
