import { freeze } from '../data.js';
import { type Failure, failure } from '../states.js';
import { readThrown } from '../tools/thrown.js';
import type { Reply } from '../tools/run.js';
import { deriveSourceId } from '../tools/source-id.js';
import type { Call } from '../tools/types.js';
import { toIso } from '../values/time.js';
import { isStale } from './freshness.js';
import type { AnySnapshot, DatedEvidence, PlannedCall, Query } from './types.js';

/** A time as a snapshot lists it. One from before 1970 stands for a time that is not known. */
const listedTime = (time: number | undefined): string | undefined => (time! >= 0 ? toIso(time!) : undefined);

/** A call that is refused or has yet to answer. What it gave before stays until the new answer is there. */
export function pendingEvidence<Reading>(
  planned: PlannedCall,
  earlier?: DatedEvidence<Reading>,
): DatedEvidence<Reading> {
  const { name, args, refusal } = planned;
  const { sourceId = deriveSourceId(planned), checkedAt } = earlier?.reading ? earlier.call : ({} as Partial<Call>);
  return { ...earlier, call: freeze({ name, args, state: 'loading', ...refusal, sourceId, checkedAt }) };
}

/** A failure that says nothing against what the call gave before, as a denial or `not-found` would. */
const leavesEarlierValues = ({ state, reason }: Failure): boolean => state === 'unknown' && reason !== 'not-found';

/** A call that failed. The values of `earlier` stay while they are fresh, with their own source and time. */
export function failedEvidence<Reading>(
  planned: PlannedCall,
  { state, reason, declined, message }: Failure,
  { requestedAt, durationMs }: Omit<Reply, 'outcome'> = {},
  earlier?: DatedEvidence<Reading>,
): DatedEvidence<Reading> {
  const kept = earlier?.reading && leavesEarlierValues({ state, reason }) ? earlier : undefined;
  const { sourceId, checkedAt } = kept?.call ?? {
    sourceId: deriveSourceId(planned),
    checkedAt: listedTime(requestedAt),
  };
  const { name, args } = planned;
  return { ...kept, call: freeze({ name, args, sourceId, durationMs, state, reason, declined, message, checkedAt }) };
}

/** Reads a reply, once, at the moment `now` when it arrives, on a clock that is corrected by `skew`. */
export function settledEvidence<Reading>(
  query: Query<Reading, AnySnapshot>,
  planned: PlannedCall,
  reply: Reply,
  { now, skew }: { now: number; skew: number },
  earlier?: DatedEvidence<Reading>,
): DatedEvidence<Reading> {
  const { outcome, queryId = '', requestedAt, durationMs } = reply;
  if (outcome.state !== 'known') return failedEvidence(planned, outcome, reply, earlier);
  try {
    const read = query.read(planned, outcome.value, queryId, outcome.envelope);
    const checkedAt = outcome.checkedAt ?? read.checkedAt ?? requestedAt ?? now;
    const call: Call = freeze({
      name: planned.name,
      args: planned.args,
      sourceId: outcome.sourceId ?? deriveSourceId(planned),
      durationMs,
      state: 'known',
      checkedAt: listedTime(checkedAt),
      message: read.problems?.slice(0, 20).join('; ') || undefined,
    });
    const deadline = read.deadlines ? Math.min(...read.deadlines.filter((time) => time > now)) : read.deadline;
    return { call, reading: read.reading, deadline, checkedAt, receivedAt: now, skew };
  } catch (error) {
    return failedEvidence(planned, readThrown(error), reply, earlier);
  }
}

/** Where the clock has since been turned back, the evidence goes back with it. No correction may make it younger. */
export function keepAge<Reading>(evidence: DatedEvidence<Reading>, skew: number): DatedEvidence<Reading> {
  if (evidence.skew === undefined || skew >= evidence.skew) return evidence;
  const shift = skew - evidence.skew;
  const [checkedAt, receivedAt] = [evidence.checkedAt! + shift, evidence.receivedAt! + shift];
  const call = freeze({ ...evidence.call, checkedAt: listedTime(checkedAt) });
  return { ...evidence, call, checkedAt, receivedAt, skew };
}

/** The call as a snapshot lists it: `stale` once everything it gave is. */
export function listedCall(evidence: DatedEvidence<unknown>, { maxAges }: PlannedCall, now: number): Call {
  const { call } = evidence;
  if (call.state !== 'known' || !maxAges.every((maxAge) => isStale(evidence, maxAge, now))) return call;
  const cause = call.checkedAt ? 'too old, or ahead of the clock' : 'the result was stored with no time';
  return { ...call, ...failure('stale', `checkedAt: ${cause}`) };
}
