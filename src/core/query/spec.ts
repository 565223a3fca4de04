import type { ReadContext } from '../cache/known.js';
import type { Data } from '../data.js';
import type { Failure } from '../states.js';
import type { ToolArgs } from '../tools/types.js';
import type { StandardSchema } from './standard-schema.js';
import type { BaseSnapshot, Evidence, Problem, Query, QueryStatus } from './types.js';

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
export type CleanSpec<Input> = QuerySpec<
  string,
  Input,
  readonly QueryCall[],
  { changesAt?: number; problem?: Problem }
>;
