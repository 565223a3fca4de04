import { Cache, cacheOf } from '../core/cache/cache.js';
import { concurrencyOf, timeoutOf } from '../core/cache/flight.js';
import { enqueue, type Ticket } from '../core/cache/queue.js';
import type { Watch } from '../core/cache/watch.js';
import type { ToolClient, ToolContext, ToolRequest } from '../core/tools/types.js';
import { providersAround } from './providers.js';

export type ToolCallDetail = ToolRequest & ToolContext;

/** Asks the page for a tool. An ancestor answers during dispatch, and the nearest wins. */
export interface ToolCallEvent extends CustomEvent<ToolCallDetail> {
  /** Answers with the tool's result, or a promise of it. */
  respondWith(result: unknown): void;
  /** Answers with a client, whose queue, timeout and shared calls then apply. */
  respondWithClient(client: ToolClient): void;
  /** @internal */
  respondWithCache(cache: Cache): void;
}

/** A listener's answer is for one element alone, so it gets a cache of its own. It holds `ticket` until it ends. */
function cacheOfAnswer(answer: unknown, controller: AbortController, ticket: Ticket): Cache {
  const leave = (): void => ticket.leave(!controller.signal.aborted);
  Promise.resolve(answer).then(leave, leave);
  controller.signal.addEventListener('abort', leave);
  return new Cache({
    call(_name, _args, { signal }) {
      signal.addEventListener('abort', () => controller.abort());
      return answer;
    },
  });
}

function dispatch(host: Element, watch: Watch, ticket: Ticket): void {
  const { call, asker, signal } = watch;
  const controller = new AbortController();
  const detail = {
    name: call.name,
    args: structuredClone(call.args),
    signal: controller.signal,
    queryId: asker.queryId,
  };
  const event = new CustomEvent('tool-call', { detail, bubbles: true, composed: true });
  let found: Cache | undefined;
  let isAtWork = false;
  const respondWithCache = (cache: Cache): void => {
    found ??= cache;
    event.stopImmediatePropagation();
  };
  Object.assign(event, {
    respondWithCache,
    respondWithClient: (client: ToolClient) => respondWithCache(cacheOf(client)),
    respondWith(result: unknown) {
      isAtWork ||= !found;
      respondWithCache(found ?? cacheOfAnswer(result, controller, ticket));
    },
  });
  host.dispatchEvent(event);
  if (!isAtWork) ticket.leave();
  // A listener may have replaced the query.
  if (signal.aborted) controller.abort();
  else watch.askCache(found);
}

/**
 * Puts a call to whichever ancestor answers `tool-call`. A listener is at work as soon as it has heard the event, so the
 * event waits while too many of their answers are open. A provider's answer takes no such place.
 */
export function askAncestors(host: Element, watch: Watch): void {
  const { call, asker, signal } = watch;
  const ticket = enqueue(providersAround(host).find((provider) => provider.takes(call.name)) ?? document, {
    limit: concurrencyOf(asker.concurrency),
    timeout: timeoutOf(asker.timeout),
    start: (place) => dispatch(host, watch, place),
    giveUp: (cause) => watch.settle(cause),
  });
  signal.addEventListener('abort', () => ticket.leave());
}
