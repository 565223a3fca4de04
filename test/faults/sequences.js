import fc from 'fast-check';
import { mostly } from './replies.js';

export const record = (fields) => fc.record(fields, { noNullPrototype: true });
export const step = (weight, type, fields) => ({ weight, arbitrary: record({ type: fc.constant(type), ...fields }) });

/** Just short of, at and just past each span that the rules name. */
const WAITS = [1, 499, 999, 1000, 4999, 5001, 7999, 8000, 10_000, 20_001, 29_999, 30_000];
const JUMPS = [1000, 5001, 21_000, 29_000, 31_000, 299_000, 300_001, 3_600_001, 86_400_000];

/** A set-up and up to 40 steps for one kind of query, as plain data: a failing sequence prints as a test. */
export function sequencesOf(kind) {
  const { reply } = kind;
  const pick = fc.nat(7);
  const patch = fc.oneof(...Object.entries(kind.inputs).map(([key, values]) => record({ [key]: values })));
  const agentSteps = [step(2, 'begin'), step(4, 'apply', { reply, back: mostly(0, 1, 2) })];
  const steps = fc.oneof(
    step(5, 'inputs', { patch }),
    step(10, 'reply', { pick, reply }),
    step(5, 'replyToAll', { reply }),
    step(2, 'lateReply', { pick, reply }),
    step(1, 'instantReply', { reply }),
    step(1, 'replyThenRefresh', { pick, reply, ticks: fc.nat(10) }),
    step(3, 'wait', { ms: fc.constantFrom(...WAITS) }),
    step(4, 'jump', { ms: fc.constantFrom(...JUMPS), back: mostly(false, true), wakes: fc.boolean() }),
    step(2, 'refresh'),
    step(1, 'retry'),
    step(1, 'reset'),
    step(2, 'client', { account: mostly('ann', 'bob', 'bob', null) }),
    step(1, 'hide'),
    step(2, 'show'),
    step(1, 'remove'),
    step(4, 'attach'),
    ...(kind.takesAgents ? agentSteps : []),
  );
  return record({
    inputs: record(kind.inputs),
    manual: mostly(false, true),
    concurrency: fc.constantFrom(6, 2, 1),
    timeout: fc.constantFrom(8000, 1000),
    /** Noon, or just before midnight. */
    start: fc.constantFrom('2026-06-15T12:00:00+08:00', '2026-06-15T23:59:55+08:00'),
    // Only elements have these two.
    route: fc.constantFrom('property', 'provider', 'listener'),
    hostId: mostly(null, 'host-id'),
    steps: fc.array(steps, { maxLength: 40, size: 'max' }),
  });
}
