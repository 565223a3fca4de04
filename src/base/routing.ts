import type { Ask } from '../core/query/store.js';
import { failure } from '../core/states.js';
import { enqueue, type Ticket } from '../core/tools/queue.js';
import { type CallOptions, type Reply, runCall } from '../core/tools/run.js';
import { concurrencyOf, timeoutOf } from '../core/tools/settings.js';
import type { Clock, ToolClient, ToolRequest } from '../core/tools/types.js';
import { expectedSupplier, takesCall } from './providers.js';
import { dispatchToolCall } from './tool-call-event.js';

/** An element with tool settings of its own. */
export interface ToolUser extends Element {
  toolClient?: ToolClient | null;
  timeout?: number | string | null;
  concurrency?: number | string | null;
  clock?: Clock | null;
}

/** Dispatches `tool-call`, and waits for whoever answers it. `ticket` is its place in the queue for listeners. */
async function dispatch(host: Element, request: ToolRequest, options: CallOptions, ticket: Ticket): Promise<Reply> {
  const { signal, queryId } = options;
  const controller = new AbortController();
  const requestedAt = options.markTime();
  const args = structuredClone(request.args);
  const answer = dispatchToolCall(host, { name: request.name, args, signal: controller.signal, queryId });
  if (!answer || 'client' in answer) {
    ticket.leave();
    const noClient = { outcome: failure('no-client', `Nothing provides ${request.name}`) };
    return answer ? runCall(answer.client, request, options) : noClient;
  }

  // If the listener replaced the query, nobody is left to hear of a rejection.
  Promise.resolve(answer.result).catch(() => {});
  if (signal.aborted) controller.abort();
  const listener: ToolClient = {
    call(_name, _args, context) {
      context.signal.addEventListener('abort', () => controller.abort());
      return answer.result;
    },
  };
  const reply = await runCall(listener, request, { ...options, markTime: () => requestedAt });
  ticket.leave(!controller.signal.aborted);
  return reply;
}

/**
 * Nothing tells which listener will answer a `tool-call`, so calls wait in one queue for each provider that could
 * answer them, and one for the rest of the page.
 */
function askAncestors(host: Element, request: ToolRequest, options: CallOptions): Promise<Reply> {
  return new Promise((resolve) => {
    const ticket = enqueue(expectedSupplier(host, request.name)?.owner ?? document, {
      limit: concurrencyOf(options.concurrency),
      timeout: timeoutOf(options.timeout),
      start: (place) => resolve(dispatch(host, request, options, place)),
      giveUp: (outcome) => resolve({ outcome }),
    });
    options.signal.addEventListener('abort', () => {
      ticket.leave();
      resolve({ outcome: failure('cancelled') });
    });
  });
}

/** Sends each call to the element's own client, or else to whichever ancestor answers `tool-call`. */
export const routeCalls =
  (host: ToolUser): Ask =>
  (request, call) => {
    const options = { ...call, timeout: host.timeout, concurrency: host.concurrency };
    const client = host.toolClient;
    return takesCall(client, request.name) ? runCall(client, request, options) : askAncestors(host, request, options);
  };
