import { MAX_TIMER } from '../limits.js';

/** Timers stand still while a device sleeps, and a host's clock may jump, so a visible page looks this often. */
const LOOK_INTERVAL = 500;

const PAGE_EVENTS = ['visibilitychange', 'pageshow', 'pagehide', 'focus', 'online'];

/** Where there is no page, as on a server, nothing is ever hidden. */
export const isPageVisible = (): boolean => globalThis.document?.visibilityState !== 'hidden';

const enabled = new Set<Alarm>();
const waiting = new Set<Alarm>();

/** The page has one timer for all of its alarms. */
let timer: ReturnType<typeof setTimeout> | undefined;
let dueAt = Infinity;

function ringAll(event?: Event): void {
  dueAt = Infinity;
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
    if (enabled.has(this) && wait < Infinity) waiting.add(this);
    else if (!waiting.delete(this)) return;
    const now = Date.now();
    const ms = Math.max(0, Math.min(Math.ceil(wait), dueAt - now, isPageVisible() ? LOOK_INTERVAL : MAX_TIMER));
    clearTimeout(timer);
    dueAt = waiting.size ? now + ms : Infinity;
    if (waiting.size) timer = setTimeout(() => ringAll(), ms);
  }

  /** While no alarm is enabled, the page has no timer and no listener of ours. */
  enable(isEnabled: boolean): void {
    if (isEnabled) enabled.add(this);
    else enabled.delete(this);
    // Capturing at the window also hears the events that are sent to the document.
    const method = enabled.size ? 'addEventListener' : 'removeEventListener';
    for (const name of PAGE_EVENTS) globalThis[method]?.(name, ringAll, true);
    this.set(isEnabled ? 0 : Infinity);
  }
}
