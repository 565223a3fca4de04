import type { ReadContext } from '../cache/known.js';
import { copy, type Data, freeze, identity } from '../data.js';
import type { Failure } from '../states.js';
import { readThrown } from '../tools/thrown.js';
import type { ToolArgs } from '../tools/types.js';
import { attempt } from './attempt.js';
import { checkedSpec } from './checked-spec.js';
import type { StandardSchema } from './standard-schema.js';
import type { BaseSnapshot, Derived, Evidence, PlannedCall, Problem, Query, QueryStatus } from './types.js';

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

const planCall = ({ name, args, maxAge = Infinity, read, personal = true, refusal }: QueryCall): PlannedCall => ({
  name,
  args: freeze({ ...args }),
  maxAges: [maxAge].flat(),
  isInParts: Array.isArray(maxAge),
  personal,
  refusal,
  read: read!,
});

function queryOf<Input, Snapshot extends BaseSnapshot<string>>(
  spec: CleanSpec<Input>,
  given: Input,
  readInput = (input: Input): Input => input,
): Query<Snapshot> {
  function plan(): { input: Input; calls: PlannedCall[]; key: string; isAsked?: boolean } {
    const input = readInput(given);
    const calls = spec.calls(input).map(planCall);
    const key = identity([input, calls.map(({ name, args, maxAges }) => [name, args, maxAges])]);
    return { input, calls, key, ...spec.check?.(input) };
  }

  const { kind } = spec;
  const { input, calls, key, isAsked, problem } = attempt(plan, { input: given, calls: [], key: '' });
  let nextProblem: Problem | undefined;
  return {
    key: `${kind} ${key} ${problem?.message}`,
    idle: !calls.length && !isAsked && !problem,
    problem,
    calls,
    next:
      spec.next &&
      ((evidence) => {
        const next = attempt(() => ({ calls: spec.next!(input, evidence).map(planCall) }), { calls: [] });
        nextProblem = next.problem;
        return next.calls;
      }),
    derive(evidence, now, status) {
      try {
        const result = freeze(spec.derive(input, evidence, now, status));
        // An instant that has passed would have the snapshot worked out for ever.
        const changesAt = result.changesAt! > now ? result.changesAt : undefined;
        return { ...result, kind, problem: result.problem ?? nextProblem, changesAt } as Derived<Snapshot>;
      } catch (error) {
        const message = `derive: ${readThrown(error).message ?? 'it threw'}`;
        return { kind, problem: { reason: 'failed', message } } as Derived<Snapshot>;
      }
    },
  };
}

/** Defines a kind of query, for `runQuery`, `observeQuery` and elements of your own. The kit's own are made with it too. */
export function defineQuery<Kind extends string, Input, Calls extends readonly QueryCall[], Result extends object>(
  spec: QuerySpec<Kind, Input, Calls, Result>,
  /** @internal The kit's own specs are clean already, so their pages need not load the checks. */
  isKits?: boolean,
): QueryDefinition<Input, QuerySnapshot<Kind, Result>> {
  if (!isKits) {
    const checked = checkedSpec(spec as CleanSpec<Input>);
    // A copy, so that a change in place cannot put new inputs beside old evidence.
    return (input) => queryOf(checked, input, copy);
  }
  return (input) => queryOf(spec as CleanSpec<Input>, input);
}
