import type { Data } from '../data.js';
import type { Failure, Reason } from '../states.js';
import type { Call, ToolRequest } from '../tools/types.js';

/** Why a query's inputs could not be used. */
export interface Problem {
  readonly reason: Reason;
  readonly message: string;
}

/** What every kind of query shows, as frozen JSON. */
export interface BaseSnapshot<Kind extends string = 'comparison' | 'delivery' | 'records'> {
  readonly kind: Kind;
  readonly queryId: string | null;
  readonly status: 'idle' | 'loading' | 'settled';
  readonly calls: readonly Call[];
  /** When the first thing in this snapshot stops being true, if anything does. */
  readonly validUntil: string | null;
  readonly problem?: Problem;
}

/** The snapshot of any query, a host's own included. */
export type AnySnapshot = BaseSnapshot<string>;

export interface PlannedCall extends ToolRequest {
  /** The age limits of the values that this call gives, in milliseconds. `Infinity` is no limit. */
  readonly maxAges: readonly number[];
  /** Where set, the call is only listed, and never runs. */
  readonly refusal?: Failure;
}

/** A result after its fields have been read. It shares nothing with the tool's own object. */
export interface Read<Reading> {
  readonly reading: Reading;
  /** The fields that were unreadable, each with its cause. */
  readonly problems?: readonly string[];
  /** An instant at which the result expires whatever its age, such as an order cutoff. */
  readonly deadline?: number;
  /** Instants at which a part of it expires. One that has passed before the result arrives does not expire the rest. */
  readonly deadlines?: readonly number[];
  /** The result's own time, where it has one under another name than `checkedAt`. */
  readonly checkedAt?: number;
}

/** A call and what it gave. While the call is repeated, and if that fails, `reading` is the earlier one. */
export interface DatedEvidence<Reading> {
  readonly call: Call;
  readonly reading?: Reading;
  readonly deadline?: number;
  readonly checkedAt?: number;
  readonly receivedAt?: number;
  /** By how much the clock that gave these times had been corrected. */
  readonly skew?: number;
}

/**
 * One question, made from a host's inputs by a pure function. It holds every rule of its kind; the store holds the
 * rest: ids, aborts, repeats and time.
 */
export interface Query<Reading, Snapshot extends AnySnapshot> {
  /** Equal for inputs that are equal by value. */
  readonly key: string;
  /** A query may keep the fresh evidence of the one before if both have the same family. */
  readonly family?: string;
  /** The inputs ask nothing yet. */
  readonly idle: boolean;
  /** What it shows may be one account's, so it is asked again when the back button restores the page. */
  readonly personal?: boolean;
  readonly problem?: Problem;
  readonly calls: readonly PlannedCall[];
  /** Reads a result once, when it arrives. `queryId` is the id that the tool was sent. Throws to fail the whole call. */
  read(call: PlannedCall, result: Data, queryId: string, envelope: Data): Read<Reading>;
  /**
   * The kind's own part of the snapshot. `evidence` is in the order of `calls`, or `undefined` while nothing was asked.
   * `changesAt` is an instant at which the same evidence gives another answer, such as midnight.
   */
  derive(evidence: readonly DatedEvidence<Reading>[] | undefined, now: number): Derived<Snapshot>;
}

export type Derived<Snapshot extends AnySnapshot> = Omit<Snapshot, Exclude<keyof BaseSnapshot, 'kind'>> & {
  readonly changesAt?: number;
  /** A fault that showed only while deriving. */
  readonly problem?: Problem;
};
