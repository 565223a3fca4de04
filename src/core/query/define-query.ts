import type { WantedCall } from '../cache/known.js';
import { copy, freeze, identity } from '../data.js';
import { readThrown } from '../tools/outcome.js';
import { checkedSpec } from './checked-spec.js';
import { attempt } from './input.js';
import type {
  BaseSnapshot,
  CleanSpec,
  Derived,
  Problem,
  Query,
  QueryCall,
  QueryDefinition,
  QuerySnapshot,
  QuerySpec,
} from './types.js';

const planCall = ({ name, args, maxAge = Infinity, read, personal = true, refusal }: QueryCall): WantedCall => ({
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
  function plan(): { input: Input; calls: WantedCall[]; key: string; isAsked?: boolean } {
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
  if (isKits) return (input) => queryOf(spec as CleanSpec<Input>, input);
  const checked = checkedSpec(spec as CleanSpec<Input>);
  // A copy, so that a change in place cannot put new inputs beside old evidence.
  return (input) => queryOf(checked, input, copy);
}
