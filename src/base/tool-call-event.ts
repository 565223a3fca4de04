import { Cache, cacheOf } from '../core/cache/cache.js';
import { concurrencyOf, timeoutOf } from '../core/cache/flight.js';
import { enqueue } from '../core/cache/queue.js';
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

/** A listener's answer is for one element alone, so it gets a cache of its own. */
const cacheOfAnswer = (answer: unknown, controller: AbortController): Cache =>
  new Cache({
    call(_name, _args, { signal }) {
      signal.addEventListener('abort', () => controller.abort());
      return answer;
    },
  });

/** A listener's answer keeps its place in the queue until it ends. */
function dispatch(host: Element, watch: Watch, leaveQueue: (answered: boolean) => void): void {
  const { call, asker, signal } = watch;
  const controller = new AbortController();
  const { queryId } = asker;
  const detail = { name: call.name, args: structuredClone(call.args), signal: controller.signal, queryId };
  const event = new CustomEvent('tool-call', { detail, bubbles: true, composed: true });
  const leave = (): void => leaveQueue(!!answer && !controller.signal.aborted);
  let found: Cache | undefined;
  let answer: Promise<unknown> | undefined;

  function respondWithCache(cache: Cache): void {
    found ??= cache;
    event.stopImmediatePropagation();
  }

  Object.assign(event, {
    respondWithCache,
    respondWithClient: (client: ToolClient) => respondWithCache(cacheOf(client)),
    respondWith(result: unknown) {
      if (!found) answer = Promise.resolve(result).then(leave, leave);
      respondWithCache(cacheOfAnswer(result, controller));
    },
  });
  host.dispatchEvent(event);
  if (answer) controller.signal.addEventListener('abort', leave);
  else leave();
  // A listener may have replaced the query.
  if (signal.aborted) controller.abort();
  else watch.askCache(found);
}

/**
 * Puts a call to whichever ancestor answers `tool-call`. A listener is at work as soon as it has heard the event, so the
 * event waits while too many of their answers are open.
 */
export function askAncestors(host: Element, watch: Watch): void {
  const { call, asker, signal } = watch;
  enqueue(providersAround(host).find((provider) => provider.takes(call.name)) ?? document, {
    signal,
    limit: concurrencyOf(asker.concurrency),
    timeout: timeoutOf(asker.timeout),
    start: (leave) => dispatch(host, watch, leave),
    giveUp: (cause) => watch.settle(cause),
  });
}
