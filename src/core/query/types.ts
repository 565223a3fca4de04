import type { ReadContext, WantedCall } from '../cache/known.js';
import type { Data } from '../data.js';
import type { Failure, Reason, State } from '../states.js';
import type { Call, ToolArgs } from '../tools/types.js';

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

/** One question, as a definition makes it from a host's inputs. */
export interface Query<Snapshot extends AnySnapshot> {
  /** Equal for inputs that are equal by value. */
  readonly key: string;
  /** The inputs ask nothing yet. */
  readonly idle: boolean;
  readonly problem?: Problem;
  readonly calls: readonly WantedCall[];
  /** The calls that follow from the evidence of `calls`. */
  next?(evidence: readonly Evidence[]): readonly WantedCall[];
  /** The kind's own part of the snapshot. */
  derive(evidence: readonly Evidence[], now: number, status: QueryStatus): Derived<Snapshot>;
}

export type Derived<Snapshot extends AnySnapshot> = Omit<Snapshot, Exclude<keyof BaseSnapshot, 'kind'>> & DerivedExtras;

export type DerivedExtras = {
  /** An instant at which the same evidence gives another answer, such as midnight. */
  readonly changesAt?: number;
  /** A fault that showed only while deriving. */
  readonly problem?: Problem;
};

export type Issue = { readonly message: string; readonly path?: readonly (PropertyKey | { key: PropertyKey })[] };
export type Validation<Value> = { readonly value: Value; readonly issues?: undefined } | { issues: readonly Issue[] };

/** The part of Standard Schema (standardschema.dev) that the kit uses. zod, Valibot and ArkType all have it. */
export interface StandardSchema<Value = unknown> {
  readonly '~standard': { validate(value: unknown): Validation<Value> | Promise<Validation<Value>> };
}

/** A call that a query needs. */
export interface QueryCall<Value = unknown> {
  readonly name: string;
  readonly args?: Readonly<ToolArgs>;
  /** For how many milliseconds the result may be shown; by default, for ever. A list is for parts that age differently. */
  readonly maxAge?: number | readonly number[];
  /** Any synchronous Standard Schema, such as one of zod. A result that fails it is `invalid-result`. */
  readonly schema?: StandardSchema<Value>;
  /** In the place of `schema`: makes the value from a result, once. It must copy what it keeps. To throw fails the call. */
  read?(result: Data, context: ReadContext): Value | Promise<Value>;
  /** `false` for what is the same for every visitor. Such a call is not asked again when its tab is shown again. */
  readonly personal?: boolean;
  /** Lists the call with this failure, and never makes it. */
  readonly refusal?: Failure;
}

type ValueOf<Call> = Call extends { read(...args: never[]): infer Value }
  ? Awaited<Value>
  : Call extends { schema: StandardSchema<infer Value> }
    ? Value
    : // eslint-disable-next-line @typescript-eslint/no-explicit-any -- with no schema, only the author knows a result's shape
      any;

/** The evidence of each call, in their order. It is lacking while the inputs ask nothing. */
export type EvidenceOf<Calls extends readonly QueryCall[]> = readonly (Evidence<ValueOf<Calls[number]>> | undefined)[];

export interface QuerySpec<Kind extends string, Input, Calls extends readonly QueryCall[], Result extends object> {
  /** A name of your own, which each snapshot carries. */
  readonly kind: Kind;
  /** The calls that these inputs need. With none, the query is `idle`. To throw refuses the inputs. */
  calls(input: Input): Calls;
  /** Further calls, which follow from the evidence of the first. Their evidence comes after it. */
  next?(input: Input, evidence: EvidenceOf<Calls>): readonly QueryCall[];
  /** Whether inputs that need no call are a question all the same, and any fault in them that `derive` can work around. */
  check?(input: Input): { readonly isAsked?: boolean; readonly problem?: Problem };
  /** What follows from the evidence. It may add `changesAt`, an instant at which it must be worked out again. */
  derive(input: Input, evidence: EvidenceOf<Calls>, now: number, status: QueryStatus): Result;
}

export type QuerySnapshot<Kind extends string, Result> = BaseSnapshot<Kind> &
  Readonly<Omit<Result, keyof BaseSnapshot | 'changesAt'>>;

/** A kind of query. Called with inputs, it gives the question that they ask. */
export type QueryDefinition<Input, Snapshot extends BaseSnapshot<string>> = (input: Input) => Query<Snapshot>;

/** A spec whose calls are in their clean form, each with its `read`, and whose `changesAt` is a number. */
export type CleanSpec<Input> = QuerySpec<string, Input, readonly QueryCall[], DerivedExtras>;
