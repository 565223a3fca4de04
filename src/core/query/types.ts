import type { WantedCall } from '../cache/known.js';
import type { Reason, State } from '../states.js';
import type { Call } from '../tools/types.js';

/** Why a query's inputs could not be used. */
export interface Problem {
  readonly reason: Reason;
  readonly message: string;
}

export type QueryStatus = 'idle' | 'loading' | 'settled';

/** What every kind of query shows, as frozen JSON. */
export interface BaseSnapshot<Kind extends string = 'comparison' | 'delivery' | 'records'> {
  readonly kind: Kind;
  readonly queryId: string | null;
  readonly status: QueryStatus;
  readonly calls: readonly Call[];
  /** When the first thing in this snapshot stops being true, if anything does. */
  readonly validUntil: string | null;
  readonly problem?: Problem;
}

/** The snapshot of any query, a host's own included. */
export type AnySnapshot = BaseSnapshot<string>;

/** What one call gave. It is the same object until something about it changes. */
export interface Evidence<Value = unknown> {
  readonly state: State;
  readonly reason?: Reason;
  /** On a denial that was the user's own choice. */
  readonly declined?: true;
  /** There only while it is fresh, unless `maxAge` is a list. */
  readonly value?: Value;
  /** Where `maxAge` is a list: the limits that have passed. `state` is then the call's, and `value` may be an earlier one. */
  readonly expired?: readonly number[];
}

export interface PlannedCall extends WantedCall {
  /** The query withholds the parts that have expired itself. */
  readonly isInParts: boolean;
}

/** One question, as a definition makes it from a host's inputs. */
export interface Query<Snapshot extends AnySnapshot> {
  /** Equal for inputs that are equal by value. */
  readonly key: string;
  /** The inputs ask nothing yet. */
  readonly idle: boolean;
  readonly problem?: Problem;
  readonly calls: readonly PlannedCall[];
  /** The calls that follow from the evidence of `calls`. */
  next?(evidence: readonly Evidence[]): readonly PlannedCall[];
  /** The kind's own part of the snapshot. */
  derive(evidence: readonly Evidence[], now: number, status: QueryStatus): Derived<Snapshot>;
}

export type Derived<Snapshot extends AnySnapshot> = Omit<Snapshot, Exclude<keyof BaseSnapshot, 'kind'>> & {
  /** An instant at which the same evidence gives another answer, such as midnight. */
  readonly changesAt?: number;
  /** A fault that showed only while deriving. */
  readonly problem?: Problem;
};
