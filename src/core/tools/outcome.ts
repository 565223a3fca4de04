import { type Data, dig, fold, identity, isBlank, isData, quote, toId } from '../data.js';
import type { OnUse } from '../on-use.js';
import { type Failure, failure, isReason, type Reason } from '../states.js';
import { readInstant } from '../values/time.js';
import { readStamp } from './stamp.js';
import type { ToolRequest } from './types.js';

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

const messageOf = (error: unknown): string | undefined =>
  [error, (error as Error | null)?.message].find((text) => typeof text === 'string');

/** A denial may say that it was the user's own choice. */
const failureOf = (source: unknown, reason: Reason, message?: string): Failure => ({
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

export interface Success {
  readonly state: 'known';
  readonly value: Data;
  /** What came around the value, or the value itself where nothing did. */
  readonly envelope: Data;
  readonly sourceId?: string;
  /** When the tool says that it checked. */
  readonly checkedAt?: number;
}

/** What a call came to, before any field is read. */
export type Outcome = Success | Failed;

/** Takes the value out of an `{ ok: true, value }` envelope. Any other result is its own value. */
export const unwrap = (result: unknown): unknown =>
  isData(result) && result.ok === true && 'value' in result ? result.value : result;

/** The failure that a resolved result reports, if any. What is inside an envelope may have its own `ok` or `error`. */
export function reportedFailure(result: unknown): Failure | undefined {
  const value = unwrap(result);
  if (!isData(value)) return;
  if (value === result && (value.ok === false || value.success === false || value.error)) {
    const reason = [value.reason, dig(value.error, 'reason'), value.error].find(isReason);
    return failureOf(value, reason ?? 'failed', messageOf(value.error) ?? messageOf(value));
  }
  if (value.status === 'timeout') return failure('timeout', messageOf(value));
}

/** An id, or a list or object of them, in a form that is equal for each way of writing it. */
const spelling = (value: unknown, clean: (text: string) => string): string =>
  clean(typeof value === 'object' ? identity([value].flat().map((item) => toId(item) ?? item)) : String(toId(value)));

/** Judges whatever a call resolved with. */
export function readResult(result: unknown, { args }: ToolRequest): Outcome {
  const reported = reportedFailure(result);
  if (reported) return reported;
  const value = unwrap(result);
  if (value === null) return failure('not-found', 'The tool returned null');
  if (!isData(value)) return failure('invalid-result', `Expected an object, got ${quote(value)}`);

  // What a result is about, its stamp and its source may also sit on the envelope.
  const envelope = result as Data;
  for (const [key, clean] of Object.entries({ productId: String, region: fold, country: fold })) {
    for (const given of [value[key], envelope[key]]) {
      if (args[key] != null && given != null && spelling(given, clean) !== spelling(args[key], clean)) {
        return failure('invalid-result', `${key}: asked for ${quote(args[key])}, got ${quote(given)}`);
      }
    }
  }

  const stamp = value.checkedAt ?? envelope.checkedAt;
  // Records are as old as their snapshot.
  const checkedAt = isBlank(stamp) && value.recordIds ? readInstant(value.snapshotAt) : readStamp(stamp);
  if (checkedAt === undefined && !isBlank(stamp)) {
    const expected = 'an ISO 8601 instant with an offset, or seconds or milliseconds since 1970';
    return failure('invalid-result', `checkedAt: expected ${expected}, got ${quote(stamp)}`);
  }
  const sourceId = toId(value.sourceId ?? envelope.sourceId)?.slice(0, 500);
  return { state: 'known', value, envelope, sourceId, checkedAt };
}
