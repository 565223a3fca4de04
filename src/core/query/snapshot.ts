import { freeze } from '../data.js';
import type { Call } from '../tools/types.js';
import { toIso } from '../values/time.js';
import { listedCall } from './evidence.js';
import { nextExpiry } from './freshness.js';
import { LAST_INSTANT } from './query-clock.js';
import { isLoading, type Slot } from './slot.js';
import type { AnySnapshot, Query } from './types.js';

/** A query that was asked. */
export interface Asked<Reading> {
  readonly queryId: string;
  readonly slots: readonly Slot<Reading>[];
}

/** A snapshot, which holds from the instant `from` until just before `until`. */
export interface TimedSnapshot<Snapshot> {
  readonly snapshot: Snapshot;
  readonly from: number;
  readonly until: number;
}

function callOf({ evidence, planned, client }: Slot<unknown>, now: number): Call {
  const call = listedCall(evidence, planned, now);
  const obtainedAt = call.reason === 'stale' ? client?.memory?.obtainedAt?.() : undefined;
  return obtainedAt !== undefined && toIso(obtainedAt) === call.checkedAt ? { ...call, fixed: true } : call;
}

export function snapshotOf<Reading, Snapshot extends AnySnapshot>(
  query: Query<Reading, Snapshot>,
  asked: Asked<Reading> | undefined,
  now: number,
): TimedSnapshot<Snapshot> {
  const slots = asked?.slots ?? [];
  const evidence = asked && slots.map((slot) => slot.evidence);
  const { changesAt = Infinity, problem, ...derived } = query.derive(evidence, now);
  const until = Math.min(changesAt, ...slots.map((slot) => nextExpiry(slot.evidence, slot.planned, now)));
  const base: Omit<AnySnapshot, 'kind'> = {
    queryId: asked?.queryId ?? null,
    status: !asked ? 'idle' : slots.some(isLoading) ? 'loading' : 'settled',
    calls: slots.map((slot) => callOf(slot, now)),
    validUntil: until < LAST_INSTANT ? toIso(until) : null,
    problem: query.problem ?? problem,
  };
  return { snapshot: freeze({ ...derived, ...base } as unknown as Snapshot), from: now, until };
}
