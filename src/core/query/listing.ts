/** A watch as a query sees it: the evidence for `derive`, and the call for the snapshot's trace. */
import { lapseOf, timeOf } from '../cache/result.js';
import type { Watch } from '../cache/watch.js';
import { digest, freeze, identity, memo, once } from '../data.js';
import { failure } from '../states.js';
import { skewOf } from '../tools/clock.js';
import type { Success } from '../tools/outcome.js';
import { traitsOf } from '../tools/traits.js';
import type { Call, ToolRequest } from '../tools/types.js';
import { toIso } from '../values/time.js';
import type { Evidence } from './types.js';

export interface Listing {
  readonly evidence: Evidence;
  readonly call: Call;
  /** When the next part of what the call gave becomes too old. */
  readonly until: number;
}

const lastListing = /* @__PURE__ */ memo<Listing>();

/**
 * The id of a call whose result names none. Browser and server derive the same one.
 * The arguments are hashed because ids go into prompts and logs, where a shopper's postcode does not belong.
 */
const sourceIdOf = /* @__PURE__ */ once(({ name, args }: ToolRequest) => `${name}:${digest(identity(args)).slice(-7)}`);

function callOf(watch: Watch, isAllExpired: boolean): Call {
  const { reading, failed, cache } = watch;
  const { name, args } = watch.call;
  const time = !reading && !watch.isLoading && failed?.result ? timeOf(failed.result) : watch.checkedAt;
  // A time from before 1970 stands for one that is not known.
  const checkedAt = time >= 0 ? toIso(time) : undefined;
  const sourceId = (reading?.result.outcome as Success | undefined)?.sourceId ?? sourceIdOf(watch.call);
  if (watch.isLoading) return { name, args, sourceId, checkedAt, state: 'loading' };

  const call = { name, args, sourceId, checkedAt, durationMs: (failed ?? reading)!.result?.durationMs };
  if (failed) {
    const { state, reason, declined, message } = failed.outcome;
    return { ...call, state, reason, declined, message };
  }
  if (!isAllExpired)
    return { ...call, state: 'known', message: reading!.problems.slice(0, 20).join('; ') || undefined };
  const cause = checkedAt ? 'too old, or ahead of the clock' : 'the result was stored with no time';
  const cameWithPage =
    Math.abs(Number(traitsOf(cache?.clock).server?.time.ownDataAt) + skewOf(cache?.clock) - time) < 1;
  return { ...call, ...failure('stale', `checkedAt: ${cause}`), fixed: cameWithPage || undefined };
}

function evidenceOf(watch: Watch, { state, reason, declined }: Call, expired: readonly number[]): Evidence {
  const { reading } = watch;
  const stated = reason ? { state, reason, ...(declined && { declined }) } : { state };
  if (watch.call.isInParts) {
    return { ...(watch.isLoading || watch.failed ? stated : { state: 'known' }), value: reading?.value, expired };
  }
  return reading && !expired.length ? { state: 'known', value: reading.value } : stated;
}

/** It is the same object until something about the call changes. */
export function listingOf(watch: Watch, now: number): Listing {
  const { reading, checkedAt } = watch;
  const expired = watch.expiredAt(now);
  return lastListing(watch, [watch.isLoading, watch.failed, reading, reading && checkedAt, expired.length], () => {
    const left = watch.call.maxAges.filter((maxAge) => !expired.includes(maxAge));
    const call = freeze(callOf(watch, !left.length));
    const until = reading ? lapseOf(checkedAt, Math.min(...left)) : Infinity;
    return { evidence: Object.freeze(evidenceOf(watch, call, expired)), call, until };
  });
}
