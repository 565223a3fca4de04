import { timeoutOf } from '../../core/cache/flight.js';
import { requestedNow, type Result } from '../../core/cache/result.js';
import type { Watch } from '../../core/cache/watch.js';
import { isBlank, isData, toId } from '../../core/data.js';
import { AGENT_TIMEOUT } from '../../core/limits.js';
import { failure, isReason } from '../../core/states.js';
import { type Outcome, readResult, readThrown, reportedFailure, unwrap } from '../../core/tools/outcome.js';

export const namesAnotherQuery = (result: unknown, queryId: string): boolean =>
  isData(result) && !isBlank(result.queryId) && toId(result.queryId) !== queryId;

/** Whether the caller, the result and its envelope name the current query and no other. */
function isForQuery(result: unknown, givenId: unknown, currentId: string): boolean {
  const parts = [{ queryId: givenId }, result, unwrap(result)];
  return (
    parts.some((part) => isData(part) && toId(part.queryId) === currentId) &&
    !parts.some((part) => namesAnotherQuery(part, currentId))
  );
}

/** The host does not say whether the agent's tool threw this or returned it, so that is judged by its shape. */
const looksThrown = (result: unknown): boolean =>
  result instanceof Error ||
  (isData(result) && !reportedFailure(result) && (isReason(result.reason) || Number(toId(result.status)) >= 400));

/** When each question was put to an agent. A result that is applied twice is no younger the second time. */
const requests = new WeakMap<Watch, (outcome: Outcome) => Result>();

/** Stands in for a call that an agent makes. All it does is time out. */
export function waitForAgent(watch: Watch): void {
  const ms = timeoutOf(watch.asker.timeout, AGENT_TIMEOUT);
  const timer = setTimeout(() => watch.settle(failure('timeout', `No answer within ${ms} ms`)), ms);
  watch.signal.addEventListener('abort', () => clearTimeout(timer));
  watch.isByAgent = true;
  requests.set(watch, requestedNow(watch.asker.clock));
}

/** Takes an agent's result or failure if it names the watch's query and no other. Returns whether it did. */
export function applyResult(watch: Watch | undefined, given: unknown, givenId: unknown): boolean {
  if (!watch || watch.failed?.outcome.reason === 'cancelled') return false;
  if (!isForQuery(given, givenId, watch.asker.queryId)) return false;
  const outcome = looksThrown(given) ? readThrown(given) : readResult(given, watch.call);
  const resultOf = requests.get(watch) ?? requestedNow(watch.asker.clock);
  watch.drop(failure('stale'));
  watch.settle(outcome, resultOf(outcome));
  return true;
}
