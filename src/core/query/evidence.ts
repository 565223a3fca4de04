import { freeze } from '../data.js';
import { failure } from '../states.js';
import { readThrown } from '../tools/outcome.js';
import type { Reply } from '../tools/run.js';
import { deriveSourceId } from '../tools/source-id.js';
import type { Call } from '../tools/types.js';
import { toIso } from '../values/time.js';
import { isStale } from './freshness.js';
import type { BaseSnapshot, DatedEvidence, PlannedCall, Query } from './types.js';

/** A call that is refused or has yet to answer. What it gave before stays until the new answer is there. */
export function pendingEvidence<Reading>(
  planned: PlannedCall,
  earlier?: DatedEvidence<Reading>,
): DatedEvidence<Reading> {
  const { name, args, refusal } = planned;
  const { sourceId = deriveSourceId(planned), checkedAt } = earlier?.reading ? earlier.call : ({} as Partial<Call>);
  return { ...earlier, call: freeze({ name, args, state: 'loading', ...refusal, sourceId, checkedAt }) };
}

/** Reads a reply, once, at the moment `now` when it arrives. */
export function settledEvidence<Reading>(
  query: Query<Reading, BaseSnapshot>,
  planned: PlannedCall,
  { outcome, queryId = '', requestedAt, durationMs }: Reply,
  now: number,
): DatedEvidence<Reading> {
  const base = { name: planned.name, args: planned.args, sourceId: deriveSourceId(planned), durationMs };
  if (outcome.state !== 'known') {
    return { call: freeze({ ...base, ...outcome, checkedAt: toIso(requestedAt ?? now) }) };
  }
  try {
    const {
      reading,
      problems,
      deadline,
      checkedAt: own,
    } = query.read(planned, outcome.value, queryId, outcome.envelope);
    const checkedAt = outcome.checkedAt ?? own ?? requestedAt ?? now;
    const call: Call = freeze({
      ...base,
      state: 'known',
      sourceId: outcome.sourceId ?? base.sourceId,
      checkedAt: toIso(checkedAt),
      message: problems?.slice(0, 20).join('; ') || undefined,
    });
    return { call, reading, deadline, checkedAt, receivedAt: now };
  } catch (error) {
    return settledEvidence(query, planned, { outcome: readThrown(error), requestedAt, durationMs }, now);
  }
}

/** The call as a snapshot lists it: `stale` once everything it gave is. */
export const listedCall = (evidence: DatedEvidence<unknown>, { maxAges }: PlannedCall, now: number): Call =>
  evidence.call.state === 'known' && maxAges.every((maxAge) => isStale(evidence, maxAge, now))
    ? { ...evidence.call, ...failure('stale', 'checkedAt: too old, or ahead of the clock') }
    : evidence.call;
