import { copy, type Data, freeze, isBlank, isData, quote, toId } from '../data.js';
import { MAX_PLANNED_CALLS } from '../limits.js';
import { readThrown } from '../tools/outcome.js';
import { readInstant } from '../values/time.js';
import { checkLimit, readArgs, refuse } from './input.js';
import type { CleanSpec, Issue, Problem, QueryCall, StandardSchema, Validation } from './types.js';

/** Any result may carry these two, and a replay adds one, so a schema that allows no other keys need not list them. */
const OWN_KEYS = ['checkedAt', 'sourceId'];

const describe = ({ message, path = [] }: Issue): string =>
  `${path.map((part) => String(isData(part) ? part.key : part)).join('.') || 'result'}: ${message}`;

function validate(schema: StandardSchema, value: Data): Validation<unknown> {
  try {
    const validation = schema['~standard'].validate(copy(value));
    if (!('then' in validation)) return validation;
    // Its verdict is never read, and its failure must not go unhandled.
    validation.catch(() => {});
    throw new Error('it threw, or is not synchronous');
  } catch (error) {
    refuse(`schema: ${readThrown(error).message ?? 'it threw'}`, 'invalid-result');
  }
}

/** A result as its schema gives it back. Throws `invalid-result`, with the fields that are at fault. */
function checkSchema(schema: StandardSchema | undefined, result: Data): unknown {
  if (!schema) return result;
  const whole = validate(schema, result);
  if (!whole.issues) return whole.value;
  const bare = validate(schema, Object.fromEntries(Object.entries(result).filter(([key]) => !OWN_KEYS.includes(key))));
  return bare.issues ? refuse(whole.issues.map(describe).join('; '), 'invalid-result') : bare.value;
}

/** Other code trusts the shape of a snapshot of these kinds. */
const KIT_KINDS = ['comparison', 'delivery', 'records'];

function readCall(call: QueryCall, index: number): QueryCall {
  const { args, maxAge, schema, read, personal, refusal } = isData(call) ? call : ({} as QueryCall);
  const name = refusal ? call.name : toId(call?.name);
  if (name === undefined) refuse(`calls[${index}]: expected { name, args }, got ${quote(call)}`);
  const maxAges = [maxAge].flat().map((age) => (isBlank(age) ? Infinity : Number(age)));
  if (!maxAges.every((age) => age >= 0)) refuse(`calls[${index}].maxAge: expected milliseconds, got ${quote(maxAge)}`);
  return {
    name,
    args: refusal ? args : readArgs(args),
    maxAge: Array.isArray(maxAge) ? maxAges : maxAges[0],
    personal,
    refusal,
    read: read ?? ((result) => freeze(copy(checkSchema(schema, result)))),
  };
}

function readCalls(calls: readonly QueryCall[] | null | undefined): QueryCall[] {
  if (!Array.isArray(calls ?? [])) refuse(`calls: expected a list, got ${quote(calls)}`);
  return calls?.map(readCall) ?? [];
}

/** A copy of what `derive` gave, with `changesAt` as a number. */
function readDerived(result: unknown): { changesAt?: number; problem?: Problem } {
  if (!isData(result) || 'then' in result) refuse(`expected an object, got ${quote(result)}`);
  const { changesAt } = result;
  const time = typeof changesAt === 'number' ? changesAt : readInstant(changesAt);
  const problem: Problem | undefined =
    time === undefined && typeof changesAt === 'string' && !isBlank(changesAt)
      ? { reason: 'failed', message: `derive: changesAt needs a time and an offset, got ${quote(changesAt)}` }
      : undefined;
  return { ...copy({ ...result }), changesAt: time, problem };
}

/** An author's spec, with all that its functions return checked and put in its clean form. */
export function checkedSpec<Input>(spec: CleanSpec<Input>): CleanSpec<Input> {
  const { kind } = spec;
  if (typeof kind !== 'string' || isBlank(kind) || KIT_KINDS.includes(kind)) {
    throw new TypeError(`kind: expected a name other than ${KIT_KINDS.join(', ')}, got ${quote(kind)}`);
  }
  if (typeof spec.calls !== 'function' || typeof spec.derive !== 'function') {
    throw new TypeError('Expected the functions calls and derive');
  }
  return {
    kind,
    calls(input) {
      const calls = spec.calls(input);
      checkLimit('calls', calls?.length ?? 0, MAX_PLANNED_CALLS);
      return readCalls(calls);
    },
    next: spec.next && ((...given) => readCalls(spec.next!(...given))),
    check: spec.check?.bind(spec),
    derive: (...given) => readDerived(spec.derive(...given) ?? {}),
  };
}
