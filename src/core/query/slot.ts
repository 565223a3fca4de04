import type { ToolClient } from '../tools/types.js';
import { hasExpired } from './freshness.js';
import type { DatedEvidence, PlannedCall } from './types.js';

/** One call of a query: what is known of it, and when it is to be made again. */
export interface Slot<Reading> {
  readonly planned: PlannedCall;
  evidence: DatedEvidence<Reading>;
  /** The client that the call was last put to. */
  client?: ToolClient;
  /** Set while the call is in flight. Only the reply to this very request is taken. */
  flight?: AbortController;
  /** The call has asked for a live result, so its repeats do too. A client that is made anew would not remember that. */
  wentLive?: boolean;
  /** By how much the query's clock had been corrected when the reply came. */
  skewAtReply?: number;
  /** When it was last repeated because it had expired. */
  repeatedAt?: number;
  /** Set where it is to be made again for another cause than expiry. */
  owed?: OwedRepeat;
}

/** How a call is made. */
export interface SendOptions {
  /** A stored result will not do. */
  readonly live?: boolean;
  /** The reply takes the place of the earlier one, even if it is a failure. */
  readonly replaces?: boolean;
  /** The call has waited for one `Retry-After` already. */
  readonly isLastTry?: boolean;
}

export interface OwedRepeat extends SendOptions {
  /** The milliseconds left to wait, at the time `now`. With none, the call is due. */
  wait?(now: number): number;
}

/** What has expired is repeated at most this often. */
const REPEAT_INTERVAL = 30_000;

export const isLoading = (slot: Slot<unknown>): boolean => slot.evidence.call.state === 'loading';

export const isFresh = ({ evidence, planned }: Slot<unknown>, now: number): boolean =>
  evidence.call.state === 'known' && !hasExpired(evidence, planned, now);

/** Ends a slot's call, so that its reply is ignored even if the tool ignores the abort. */
export function abortCall(slot: Slot<unknown>): void {
  const { flight } = slot;
  slot.flight = undefined;
  flight?.abort();
}

/** A repeat after the time that a busy server asked for, by the query's clock or the device's, whichever is first. */
export function repeatAfter(ms: number, since: number): OwedRepeat {
  const sinceOnDevice = Date.now();
  return { isLastTry: true, live: true, wait: (now) => ms - Math.max(now - since, Date.now() - sinceOnDevice) };
}

/** The milliseconds until a call is to be repeated without being asked to: `Infinity` for never, 0 or less for now. */
export function waitBeforeRepeat(slot: Slot<unknown>, now: number): number {
  const { evidence, planned, owed, repeatedAt = -Infinity } = slot;
  if (isLoading(slot)) return Infinity;
  if (owed) return owed.wait?.(now) ?? 0;
  if (evidence.call.state !== 'known' || !hasExpired(evidence, planned, now)) return Infinity;
  // What arrived expired would only arrive so again.
  if (hasExpired(evidence, planned, evidence.receivedAt!)) return Infinity;
  return REPEAT_INTERVAL - Math.abs(now - repeatedAt);
}
