import { skewOf, timeOn } from '../tools/clock.js';
import type { Outcome } from '../tools/outcome.js';
import type { Clock } from '../tools/types.js';

/** Clocks differ a little, so a stamp may be this far ahead and still count. */
export const CLOCK_TOLERANCE = 30_000;

/**
 * The first instant at which evidence is older than `maxAge`. At exactly `maxAge` it is still fresh, so half a
 * millisecond is added. `validUntil` has whole milliseconds, and so names the last instant at which it is fresh.
 */
export const lapseOf = (checkedAt: number, maxAge: number): number => checkedAt + maxAge + 0.5;

/** The one rule of freshness: evidence is stale if it is too old for `maxAge`, or stamped too far ahead to have an age. */
export const isStale = ({ checkedAt }: { readonly checkedAt: number }, maxAge: number, now: number): boolean =>
  maxAge < Infinity && (now >= lapseOf(checkedAt, maxAge) || checkedAt - now > CLOCK_TOLERANCE);

/** What a call came to, and when. */
export interface Result {
  readonly outcome: Outcome;
  /** The result's own stamp, or else the time of its request. */
  readonly checkedAt: number;
  readonly hasStamp: boolean;
  /** The clock of whoever asked, and by how much it had been corrected at `checkedAt`. */
  readonly clock: Clock;
  readonly skew: number;
  /** The query id that the tool saw, which is another element's where the call was shared. */
  readonly queryId?: string;
  readonly durationMs?: number;
  /** Set where it is no reply to a call of ours: the id of a seed, or whoever wrote an agent's result. */
  readonly storedBy?: unknown;
  /** For how long a stored result may stand in for a call, whatever the call's own limits. */
  readonly maxAge?: number;
  /** A seed hears that it has given way, and so never comes back. */
  spend?(): void;
}

/** Notes that a request is made now. The function gives the result of that request. */
export function requestedNow(clock: Clock, queryId?: string): (outcome: Outcome) => Result {
  const [requestedAt, skew, began] = [timeOn(clock), skewOf(clock), performance.now()];
  return (outcome) => {
    const stamp = outcome.state === 'known' ? outcome.checkedAt : undefined;
    const time = stamp === undefined ? { checkedAt: requestedAt, skew } : { checkedAt: stamp, skew: skewOf(clock) };
    const durationMs = Math.round(performance.now() - began);
    return { outcome, ...time, hasStamp: stamp !== undefined, clock, queryId, durationMs };
  };
}

/** A timeout says nothing against what a call gave before. A denial or `not-found` does. */
export const isConclusive = (outcome: Outcome): boolean =>
  outcome.state === 'known' || outcome.reason === 'not-found' || (outcome.reason === 'denied' && !outcome.declined);

/**
 * `checkedAt` on the clock `on`, after the corrections that its own clock has had since. A stamp is the same instant on
 * every clock, and no correction makes a result younger.
 */
export function timeOf({ checkedAt, hasStamp, clock, skew }: Result, on = clock): number {
  const correction = skewOf(clock) - skew;
  if (hasStamp) return checkedAt + Math.min(correction, 0);
  return checkedAt + correction + (on === clock ? 0 : timeOn(on) - timeOn(clock));
}

/** A stamp from the future makes no result the newest. */
export function isNewer(held: Result, next: Result): boolean {
  const time = timeOf(held, next.clock);
  return time > timeOf(next) && time <= timeOn(next.clock) + CLOCK_TOLERANCE;
}
