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
