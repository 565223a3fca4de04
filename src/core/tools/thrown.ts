import { type Data, dig, isData, toId } from '../data.js';
import type { OnUse } from '../on-use.js';
import { type Failure, failure, isReason, type Reason } from '../states.js';

/** `retryAfter` is how many milliseconds a busy server asked for. `part` is the code that did not load. */
export type Failed = Failure & { readonly retryAfter?: number; readonly part?: OnUse };

const STATUS_REASONS: Record<number, Reason> = {
  400: 'invalid-arguments',
  401: 'denied',
  403: 'denied',
  404: 'not-found',
  408: 'timeout',
  410: 'not-found',
  422: 'invalid-arguments',
  504: 'timeout',
};

export const messageOf = (error: unknown): string | undefined =>
  [error, (error as Error | null)?.message].find((text) => typeof text === 'string');

/** A denial may say that it was the user's own choice. */
export const failureOf = (source: unknown, reason: Reason, message?: string): Failure => ({
  ...failure(reason, message),
  ...(reason === 'denied' && dig(source, 'declined') === true && { declined: true }),
});

/** Judges whatever a call threw. */
export function readThrown(error: unknown): Failed {
  try {
    const { reason, status, part } = isData(error) ? error : ({} as Data);
    const named = isReason(reason) ? reason : STATUS_REASONS[Number(toId(status))];
    const retryAfter = dig(error, 'retryAfterMs');
    return {
      ...failureOf(error, named ?? 'failed', messageOf(error)),
      ...(isData(part) && 'arrival' in part && { part: part as unknown as OnUse }),
      ...(typeof retryAfter === 'number' && { retryAfter }),
    };
  } catch {
    // Even reading it throws. A call must settle all the same.
    return failure('failed');
  }
}
