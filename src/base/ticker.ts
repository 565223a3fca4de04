import type { ReactiveControllerHost } from 'lit';
import { Alarm } from '../core/cache/alarm.js';
import { DAY_MS } from '../core/values/time.js';

/**
 * Renders its host again whenever `read` gives a new value, such as the minute on a countdown.
 * While `read` gives `undefined`, no timer runs.
 */
export class Ticker {
  constructor(host: ReactiveControllerHost, read: () => unknown) {
    let shown: unknown;
    // An alarm that is set at all rings twice a second while the page is visible, which is all that this needs.
    const wait = (): number => (shown === undefined ? Infinity : DAY_MS);
    const alarm = new Alarm(() => {
      if (read() !== shown) host.requestUpdate();
      return wait();
    });
    host.addController({
      hostConnected: () => alarm.enable(true),
      hostDisconnected: () => alarm.enable(false),
      hostUpdated() {
        shown = read();
        alarm.set(wait());
      },
    });
  }
}
