import type { DatedEvidence, PlannedCall } from './types.js';

/** Clocks differ a little, so a stamp may be this far ahead and still count. */
export const CLOCK_TOLERANCE = 30_000;

/**
 * The first instant at which evidence is older than `maxAge`. At exactly `maxAge` it is still fresh, so half a
 * millisecond is added. `validUntil` has whole milliseconds, and so names the last instant at which it is fresh.
 */
const ageLapse = (checkedAt: number, maxAge: number): number => checkedAt + maxAge + 0.5;

/** Whether evidence is too old for `maxAge`, or stamped too far ahead for its age to be known. */
export function isStale(evidence: DatedEvidence<unknown>, maxAge: number | undefined, now: number): boolean {
  const { checkedAt, receivedAt = now } = evidence;
  if (checkedAt === undefined || maxAge === undefined || maxAge === Infinity) return false;
  return (
    Math.max(now, receivedAt) >= ageLapse(checkedAt, maxAge) || checkedAt - Math.min(now, receivedAt) > CLOCK_TOLERANCE
  );
}

/** Whether any part of what a call gave has expired. */
export const hasExpired = (evidence: DatedEvidence<unknown>, { maxAges }: PlannedCall, now: number): boolean =>
  now >= (evidence.deadline ?? Infinity) || maxAges.some((maxAge) => isStale(evidence, maxAge, now));

/** When the next part of what a call gave becomes too old. A query names its deadlines itself, in `changesAt`. */
export function nextExpiry(evidence: DatedEvidence<unknown>, { maxAges }: PlannedCall, now: number): number {
  const { checkedAt } = evidence;
  if (checkedAt === undefined) return Infinity;
  const lapses = maxAges.filter((maxAge) => !isStale(evidence, maxAge, now)).map((age) => ageLapse(checkedAt, age));
  return Math.min(...lapses);
}
