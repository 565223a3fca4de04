/** A watch as a query sees it: the evidence for `derive`, and the call for the snapshot's trace. */
import { isStale, lapseOf } from '../cache/freshness.js';
import type { Watch } from '../cache/watch.js';
import { freeze, isSameList, once } from '../data.js';
import { failure } from '../states.js';
import { skewOf } from '../tools/clock.js';
import type { Success } from '../tools/outcome.js';
import { deriveSourceId } from '../tools/source-id.js';
import { traitsOf } from '../tools/traits.js';
import type { Call } from '../tools/types.js';
import { toIso } from '../values/time.js';
import type { Evidence, PlannedCall } from './types.js';

export interface Listing {
  readonly evidence: Evidence;
  readonly call: Call;
  /** When the next part of what the call gave becomes too old. */
  readonly until: number;
}

const listings = new WeakMap<Watch, Listing & { signs: readonly unknown[] }>();

const sourceIdOf = /* @__PURE__ */ once(deriveSourceId);

/** A time from before 1970 stands for one that is not known. */
const listedTime = (time: number | undefined): string | undefined => (time! >= 0 ? toIso(time!) : undefined);

/** Whether a result is data that came with the page, so that asking again gives the same. */
function cameWithPage({ cache, known }: Watch): boolean {
  const madeAt = traitsOf(cache?.clock).server?.time.ownDataAt;
  return madeAt !== undefined && Math.abs(madeAt + skewOf(cache!.clock) - known.times!.checkedAt) < 1;
}

function callOf(watch: Watch, isAllExpired: boolean): Call {
  const { name, args } = watch.call;
  const { reading, failed, times, failedAt } = watch.known;
  const sourceId = (reading?.result.outcome as Success | undefined)?.sourceId ?? sourceIdOf(watch.call);
  const call = { name, args, sourceId, checkedAt: listedTime(times?.checkedAt) };
  if (watch.isLoading) return { ...call, state: 'loading' };
  if (failed) {
    const { state, reason, declined, message } = failed.outcome;
    const checkedAt = times ? call.checkedAt : listedTime(failedAt);
    return { ...call, state, reason, declined, message, checkedAt, durationMs: failed.result?.durationMs };
  }
  const { durationMs } = reading!.result;
  if (!isAllExpired) {
    return { ...call, durationMs, state: 'known', message: reading!.problems.slice(0, 20).join('; ') || undefined };
  }
  const cause = call.checkedAt ? 'too old, or ahead of the clock' : 'the result was stored with no time';
  return { ...call, durationMs, ...failure('stale', `checkedAt: ${cause}`), fixed: cameWithPage(watch) || undefined };
}

function evidenceOf(watch: Watch, { state, reason, declined }: Call, expired: readonly number[]): Evidence {
  const { reading, failed } = watch.known;
  const stated = reason ? { state, reason, ...(declined && { declined }) } : { state };
  if (!(watch.call as PlannedCall).isInParts) {
    return reading && !expired.length ? { state: 'known', value: reading.value } : stated;
  }
  return { ...(watch.isLoading || failed ? stated : { state: 'known' }), value: reading?.value, expired };
}

/** It is the same object until something about the call changes. */
export function listingOf(watch: Watch, now: number): Listing {
  const { maxAges } = watch.call;
  const { reading, failed, times } = watch.known;
  const expired = times ? maxAges.filter((maxAge) => isStale(times, maxAge, now)) : [];
  const signs = [watch.isLoading, reading, failed, times?.checkedAt, expired.length];
  const last = listings.get(watch);
  if (isSameList(last?.signs, signs)) return last!;

  const call = freeze(callOf(watch, expired.length === maxAges.length));
  const left = times ? maxAges.filter((maxAge) => !expired.includes(maxAge)) : [];
  const until = Math.min(...left.map((maxAge) => lapseOf(times!.checkedAt, maxAge)));
  const listing = { evidence: Object.freeze(evidenceOf(watch, call, expired)), call, until, signs };
  listings.set(watch, listing);
  return listing;
}
