import { copy, freeze, identity, isBlank, isData, quote, toId } from '../data.js';
import { MAX_PLANNED_CALLS } from '../limits.js';
import type { Reason, State } from '../states.js';
import { readThrown } from '../tools/thrown.js';
import type { ToolArgs } from '../tools/types.js';
import { readInstant } from '../values/time.js';
import { readArgs } from './args.js';
import { isStale } from './freshness.js';
import { attempt } from './attempt.js';
import { checkLimit, refuse } from './input.js';
import { checkSchema, type StandardSchema } from './standard-schema.js';
import type { BaseSnapshot, DatedEvidence, Derived, PlannedCall, Problem, Query } from './types.js';

/** A call that a query needs. */
export interface QueryCall<Value = unknown> {
  readonly name: string;
  readonly args?: Readonly<ToolArgs>;
  /** For how many milliseconds the result may be shown. With none, it never expires. */
  readonly maxAge?: number;
  /** Any synchronous Standard Schema, such as one of zod. A result that fails it is `invalid-result`. */
  readonly schema?: StandardSchema<Value>;
}

/** What one call gave. `value` is there only while it is fresh. */
export interface Evidence<Value = unknown> {
  readonly state: State;
  readonly reason?: Reason;
  readonly value?: Value;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- with no schema, only the author knows a result's shape
type ValueOf<Call> = Call extends { schema: StandardSchema<infer Value> } ? Value : any;

/** The evidence of each call, in their order. It is lacking while the inputs ask nothing. */
export type EvidenceOf<Calls extends readonly QueryCall[]> = readonly (Evidence<ValueOf<Calls[number]>> | undefined)[];

export interface QuerySpec<Kind extends string, Input, Calls extends readonly QueryCall[], Result extends object> {
  /** A name of your own, which each snapshot carries. */
  readonly kind: Kind;
  /** The calls that these inputs need. With none, the query is `idle`. To throw refuses the inputs. */
  calls(input: Input): Calls;
  /** What follows from the evidence. It may add `changesAt`, an instant at which it must be worked out again. */
  derive(input: Input, evidence: EvidenceOf<Calls>, now: number): Result;
}

export type QuerySnapshot<Kind extends string, Result> = BaseSnapshot<Kind> &
  Readonly<Omit<Result, keyof BaseSnapshot | 'changesAt'>>;

/** A kind of query. Called with inputs, it gives the question that they ask. */
export type QueryDefinition<Input, Snapshot extends BaseSnapshot<string>> = (input: Input) => Query<unknown, Snapshot>;

type OwnCall = PlannedCall & Pick<QueryCall, 'schema'>;

const KIT_KINDS = ['comparison', 'delivery', 'records'];

function readCall(call: QueryCall, index: number): OwnCall {
  const name = isData(call) ? toId(call.name) : undefined;
  if (!name) refuse(`calls[${index}]: expected { name, args }, got ${quote(call)}`);
  const maxAge = isBlank(call.maxAge) ? Infinity : Number(call.maxAge);
  if (!(maxAge >= 0)) refuse(`calls[${index}].maxAge: expected milliseconds, got ${quote(call.maxAge)}`);
  return { name, args: freeze(readArgs(call.args) ?? {}), maxAges: [maxAge], schema: call.schema };
}

function readCalls(calls: readonly QueryCall[] | null | undefined): OwnCall[] {
  if (!Array.isArray(calls ?? [])) refuse(`calls: expected a list, got ${quote(calls)}`);
  checkLimit('calls', calls?.length ?? 0, MAX_PLANNED_CALLS);
  return calls?.map(readCall) ?? [];
}

function evidenceOf(dated: DatedEvidence<{ value: unknown }> | undefined, planned: PlannedCall, now: number): Evidence {
  if (!dated) return { state: 'idle' };
  const { call, reading } = dated;
  if (reading && !isStale(dated, planned.maxAges[0], now)) return { state: 'known', value: reading.value };
  return call.state === 'known' ? { state: 'unknown', reason: 'stale' } : { state: call.state, reason: call.reason };
}

const deriveProblem = (cause = 'it threw'): Problem => ({ reason: 'failed', message: `derive: ${cause}` });

/** Only an instant that is still ahead counts. One that has passed would have the snapshot worked out for ever. */
function readChangesAt(value: unknown, now: number): { changesAt?: number; problem?: Problem } {
  const time = typeof value === 'number' ? value : readInstant(value);
  const isUnreadable = time === undefined && typeof value === 'string' && !isBlank(value);
  return {
    changesAt: time! > now ? time : undefined,
    problem: isUnreadable ? deriveProblem(`changesAt needs a time and an offset, got ${quote(value)}`) : undefined,
  };
}

/** Defines a kind of query, for `runQuery`, `observeQuery` and elements of your own. */
export function defineQuery<Kind extends string, Input, Calls extends readonly QueryCall[], Result extends object>(
  spec: QuerySpec<Kind, Input, Calls, Result>,
): QueryDefinition<Input, QuerySnapshot<Kind, Result>> {
  type Snapshot = QuerySnapshot<Kind, Result>;
  const { kind } = spec;
  if (typeof kind !== 'string' || isBlank(kind) || KIT_KINDS.includes(kind)) {
    throw new TypeError(`kind: expected a name other than ${KIT_KINDS.join(', ')}, got ${quote(kind)}`);
  }
  if (typeof spec.calls !== 'function' || typeof spec.derive !== 'function') {
    throw new TypeError('Expected the functions calls and derive');
  }

  function plan(given: Input): { input: Input; calls: OwnCall[]; key: string } {
    // A copy, so that a change in place cannot put new inputs beside old evidence.
    const input = copy(given);
    const calls = readCalls(spec.calls(input));
    return { input, calls, key: identity([input, calls.map(({ name, args, maxAges }) => [name, args, maxAges])]) };
  }

  function derive(input: Input, evidence: Evidence[], now: number): Derived<Snapshot> {
    try {
      const result: unknown = spec.derive(input, freeze(evidence) as EvidenceOf<Calls>, now) ?? {};
      if (!isData(result) || 'then' in result) refuse(`expected an object, got ${quote(result)}`);
      return { ...freeze(copy({ ...result })), kind, ...readChangesAt(result.changesAt, now) } as Derived<Snapshot>;
    } catch (error) {
      return { kind, problem: deriveProblem(readThrown(error).message) } as Derived<Snapshot>;
    }
  }

  return (given): Query<{ value: unknown }, Snapshot> => {
    const { input, calls, key, problem } = attempt(() => plan(given), { input: given, calls: [], key: '' });
    return {
      key: identity([kind, key, problem]),
      idle: !calls.length && !problem,
      personal: true,
      problem,
      calls,
      read: (call: OwnCall, result) => ({ reading: { value: freeze(copy(checkSchema(call.schema, result))) } }),
      derive(dated, now) {
        const evidence = calls.map((call, index) => evidenceOf(dated?.[index], call, now));
        return derive(input, evidence, now);
      },
    };
  };
}
