import { skewOf, timeOn } from '../tools/clock.js';
import { asReplay } from '../tools/dated.js';
import { type Outcome, readResult } from '../tools/outcome.js';
import { readStamp, UNDATED } from '../tools/stamp.js';
import type { Clock, ToolRequest } from '../tools/types.js';
import { CLOCK_TOLERANCE } from './freshness.js';

/** What a call came to, and when. */
export interface Result {
  readonly outcome: Outcome;
  /** The result's own stamp, or else the time of its request. */
  readonly checkedAt: number;
  readonly hasStamp: boolean;
  /** The clock of whoever asked, and by how much it had been corrected at `checkedAt`. */
  readonly clock: Clock;
  readonly skew: number;
  /** Set where it is no reply to a call of ours: the id of a seed, or whoever wrote an agent's result. */
  readonly storedBy?: unknown;
  /** The query id that the tool saw, which is another element's where the call was shared. */
  readonly queryId?: string;
  readonly durationMs?: number;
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

/** What an earlier call gave, as a seed or an agent reports it. */
export interface Stored extends ToolRequest {
  readonly result?: unknown;
  /** When the result was obtained, unless it says so itself. With no time, it is too old for any age limit. */
  readonly checkedAt?: unknown;
}

export function storedResult(stored: Stored, storedBy: unknown, clock: Clock, failed?: Outcome): Result {
  const outcome = failed ?? readResult(asReplay(stored.result, stored.checkedAt), stored);
  const stamp = outcome.state === 'known' ? outcome.checkedAt : undefined;
  const checkedAt = stamp ?? readStamp(stored.checkedAt) ?? Date.parse(UNDATED);
  return { outcome, checkedAt, hasStamp: true, clock, skew: skewOf(clock), storedBy };
}

/** A timeout says nothing against what a call gave before. A denial or `not-found` does. */
export const isConclusive = (outcome: Outcome): boolean =>
  outcome.state === 'known' || outcome.reason === 'not-found' || (outcome.reason === 'denied' && !outcome.declined);

/** How far `clock` is ahead of the one that dated a result. A stamp is the same instant on every clock. */
export const leadOver = (result: Result, clock: Clock): number =>
  result.hasStamp || clock === result.clock ? 0 : timeOn(clock) - timeOn(result.clock);

/** `checkedAt` after the corrections that its clock has had since. No correction makes a result younger. */
export function timeOf({ checkedAt, hasStamp, clock, skew }: Result): number {
  const correction = skewOf(clock) - skew;
  return checkedAt + (hasStamp ? Math.min(correction, 0) : correction);
}

/** A stamp from the future makes no result the newest. */
export function isNewer(held: Result, next: Result): boolean {
  const time = timeOf(held) + leadOver(held, next.clock);
  return time > timeOf(next) && time <= timeOn(next.clock) + CLOCK_TOLERANCE;
}
