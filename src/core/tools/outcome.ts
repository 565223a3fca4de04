import { type Data, dig, fold, identity, isBlank, isData, quote, toId } from '../data.js';
import { type Failure, failure, isReason } from '../states.js';
import { readInstant } from '../values/time.js';
import { readStamp } from './stamp.js';
import { type Failed, failureOf, messageOf } from './thrown.js';
import type { ToolRequest } from './types.js';

export { readThrown } from './thrown.js';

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
  for (const [key, clean] of [
    ['productId', String],
    ['region', fold],
    ['country', fold],
  ] as const) {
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
