import { isBlank, isData, toId } from '../data.js';
import { AGENT_TIMEOUT } from '../limits.js';
import type { Ask } from './store.js';
import { failure, isReason } from '../states.js';
import { type Outcome, readResult, readThrown, reportedFailure, unwrap } from '../tools/outcome.js';
import { timeoutOf } from '../tools/settings.js';
import type { ToolRequest } from '../tools/types.js';

/** Stands in for a call that an agent makes. All it does is time out. */
export const waitForAgent =
  (timeout: unknown): Ask =>
  (_, { signal }) =>
    new Promise((resolve) => {
      const ms = timeoutOf(timeout, AGENT_TIMEOUT);
      const timer = setTimeout(() => resolve({ outcome: failure('timeout', `No answer within ${ms} ms`) }), ms);
      signal.addEventListener('abort', () => {
        clearTimeout(timer);
        resolve({ outcome: failure('cancelled') });
      });
    });

export const namesAnotherQuery = (result: unknown, queryId: string): boolean =>
  isData(result) && !isBlank(result.queryId) && toId(result.queryId) !== queryId;

/** Whether the caller, the result and its envelope name the current query and no other. */
export function isForQuery(result: unknown, givenId: unknown, currentId: string): boolean {
  const parts = [{ queryId: givenId }, result, unwrap(result)];
  return (
    parts.some((part) => isData(part) && toId(part.queryId) === currentId) &&
    !parts.some((part) => namesAnotherQuery(part, currentId))
  );
}

/** Nothing tells whether the agent's tool threw this or resolved with it, so its shape does. */
const looksThrown = (result: unknown): boolean =>
  result instanceof Error ||
  (isData(result) && !reportedFailure(result) && (isReason(result.reason) || Number(toId(result.status)) >= 400));

/** Judges whatever an agent's tool resolved with or threw. */
export const readApplied = (result: unknown, request: ToolRequest): Outcome =>
  looksThrown(result) ? readThrown(result) : readResult(result, request);
