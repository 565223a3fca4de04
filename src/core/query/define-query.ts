import type { ReadContext } from '../cache/known.js';
import { copy, type Data, freeze, identity, isBlank, isData, quote, toId } from '../data.js';
import { MAX_PLANNED_CALLS } from '../limits.js';
import type { Failure } from '../states.js';
import { readThrown } from '../tools/thrown.js';
import type { ToolArgs } from '../tools/types.js';
import { readInstant } from '../values/time.js';
import { readArgs } from './args.js';
import { attempt } from './attempt.js';
import { checkLimit, refuse } from './input.js';
import { checkSchema, type StandardSchema } from './standard-schema.js';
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
export type QueryDefinition<Input, Snapshot extends BaseSnapshot<string>> = (input: Input) => Query<unknown, Snapshot>;

/** Other code trusts the shape of a snapshot of these kinds. */
const KIT_KINDS = ['comparison', 'delivery', 'records'];

function readCall(call: QueryCall, index: number): PlannedCall {
  const { args, maxAge, schema, read, personal = true, refusal } = isData(call) ? call : ({} as QueryCall);
  const name = refusal ? call.name : toId(call?.name);
  if (name === undefined) refuse(`calls[${index}]: expected { name, args }, got ${quote(call)}`);
  const maxAges = [maxAge].flat().map((age) => (isBlank(age) ? Infinity : Number(age)));
  if (!maxAges.every((age) => age >= 0)) refuse(`calls[${index}].maxAge: expected milliseconds, got ${quote(maxAge)}`);
  return {
    name,
    args: freeze(refusal ? { ...args } : (readArgs(args) ?? {})),
    maxAges,
    isInParts: Array.isArray(maxAge),
    personal,
    refusal,
    read: read ?? ((result) => freeze(copy(checkSchema(schema, result)))),
  };
}

function readCalls(calls: readonly QueryCall[] | null | undefined): PlannedCall[] {
  if (!Array.isArray(calls ?? [])) refuse(`calls: expected a list, got ${quote(calls)}`);
  return calls?.map(readCall) ?? [];
}

const deriveProblem = (cause = 'it threw'): Problem => ({ reason: 'failed', message: `derive: ${cause}` });

/** Only an instant that is still ahead counts. One that has passed would have the snapshot worked out for ever. */
function readChangesAt(value: unknown, now: number): { changesAt?: number; problem?: Problem } {
  const time = typeof value === 'number' ? value : readInstant(value);
  if (time !== undefined || typeof value !== 'string' || isBlank(value))
    return { changesAt: time! > now ? time : undefined };
  return { changesAt: undefined, problem: deriveProblem(`changesAt needs a time and an offset, got ${quote(value)}`) };
}

/** Defines a kind of query, for `runQuery`, `observeQuery` and elements of your own. The kit's own are made with it too. */
export function defineQuery<Kind extends string, Input, Calls extends readonly QueryCall[], Result extends object>(
  spec: QuerySpec<Kind, Input, Calls, Result>,
  /** @internal */
  { isKits = false } = {},
): QueryDefinition<Input, QuerySnapshot<Kind, Result>> {
  type Snapshot = QuerySnapshot<Kind, Result>;
  const { kind } = spec;
  if (typeof kind !== 'string' || isBlank(kind) || (KIT_KINDS.includes(kind) && !isKits)) {
    throw new TypeError(`kind: expected a name other than ${KIT_KINDS.join(', ')}, got ${quote(kind)}`);
  }
  if (typeof spec.calls !== 'function' || typeof spec.derive !== 'function') {
    throw new TypeError('Expected the functions calls and derive');
  }

  function plan(given: Input): { input: Input; calls: PlannedCall[]; key: string; isAsked?: boolean } {
    // A copy, so that a change in place cannot put new inputs beside old evidence.
    const input = isKits ? given : copy(given);
    const listed = spec.calls(input);
    if (!isKits) checkLimit('calls', listed?.length ?? 0, MAX_PLANNED_CALLS);
    const calls = readCalls(listed);
    const key = identity([input, calls.map(({ name, args, maxAges }) => [name, args, maxAges])]);
    return { input, calls, key, ...spec.check?.(input) };
  }

  return (given): Query<unknown, Snapshot> => {
    const { input, calls, key, isAsked, problem } = attempt(() => plan(given), { input: given, calls: [], key: '' });
    let nextProblem: Problem | undefined;
    return {
      key: `${kind} ${key} ${problem?.message}`,
      idle: !calls.length && !isAsked && !problem,
      problem,
      calls,
      next:
        spec.next &&
        ((evidence) => {
          const next = attempt(() => ({ calls: readCalls(spec.next!(input, evidence as EvidenceOf<Calls>)) }), {
            calls: [],
          });
          nextProblem = next.problem;
          return next.calls;
        }),
      derive(evidence, now, status) {
        try {
          const result: unknown = spec.derive(input, evidence as EvidenceOf<Calls>, now, status) ?? {};
          if (!isData(result) || 'then' in result) refuse(`expected an object, got ${quote(result)}`);
          const problem = (isKits ? result.problem : undefined) ?? nextProblem;
          const own = isKits ? result : copy({ ...result });
          return { ...freeze(own), kind, problem, ...readChangesAt(result.changesAt, now) } as Derived<Snapshot>;
        } catch (error) {
          return { kind, problem: deriveProblem(readThrown(error).message) } as Derived<Snapshot>;
        }
      },
    };
  };
}
