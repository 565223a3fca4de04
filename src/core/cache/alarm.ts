import { MAX_TIMER } from '../limits.js';

/** Timers stand still while a device sleeps, and a host's clock may jump, so a visible page looks this often. */
const LOOK_INTERVAL = 500;

const PAGE_EVENTS = ['visibilitychange', 'pageshow', 'pagehide', 'focus', 'online'];

/** Where there is no page, as on a server, nothing is ever hidden. */
export const isPageVisible = (): boolean => globalThis.document?.visibilityState !== 'hidden';

/** How far the device's clock is ahead of the timers' own. It grows while the device sleeps. */
const clockLead = (): number => Date.now() - performance.now();

/** A timer that is set anew only to make it ring sooner, so that many alarms can share it. With no `ms`, it stops. */
function sharedTimer(): (ms?: number) => void {
  let id: ReturnType<typeof setTimeout>;
  let [dueAt, leadWhenSet] = [Infinity, 0];
  return function ringWithin(ms = Infinity) {
    const wouldRingLate = clockLead() - leadWhenSet > LOOK_INTERVAL;
    if (ms < Infinity && Date.now() + ms >= dueAt && !wouldRingLate) return;
    clearTimeout(id);
    [dueAt, leadWhenSet] = [Date.now() + ms, clockLead()];
    if (ms < Infinity) id = setTimeout(() => (ringWithin(), ringAll()), Math.min(ms, MAX_TIMER));
  };
}

/** The page has two timers for all of its alarms. While it is hidden, only the one for the next expiry runs. */
const nextLook = sharedTimer();
const nextExpiry = sharedTimer();
const enabled = new Set<Alarm>();
const waiting = new Set<Alarm>();

function ringAll(event?: Event): void {
  for (const alarm of [...(event ? enabled : waiting)]) if (enabled.has(alarm)) alarm.ring(event);
}

/** Calls back when a time may have come: after a wait, and on each of `PAGE_EVENTS`. */
export class Alarm {
  /** `onRing` returns the milliseconds until it must be called again, `Infinity` for never. It may be called sooner. */
  constructor(private readonly onRing: (event?: Event) => number) {}

  ring(event?: Event): void {
    this.set(this.onRing(event));
  }

  set(wait: number): void {
    if (enabled.has(this) && wait < Infinity) {
      waiting.add(this);
      const ms = Math.max(0, Math.ceil(wait));
      if (isPageVisible()) nextLook(Math.min(ms, LOOK_INTERVAL));
      if (ms > LOOK_INTERVAL || !isPageVisible()) nextExpiry(ms);
    } else if (waiting.delete(this) && !waiting.size) {
      nextLook();
      nextExpiry();
    }
  }

  /** While no alarm is enabled, the page has no timer and no listener of ours. */
  enable(isEnabled: boolean): void {
    if (isEnabled) enabled.add(this);
    else enabled.delete(this);
    // Capturing at the window also hears the events that are sent to the document.
    const method = enabled.size ? 'addEventListener' : 'removeEventListener';
    for (const name of PAGE_EVENTS) globalThis[method]?.(name, ringAll, true);
    this.set(0);
  }
}
