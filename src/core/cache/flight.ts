import { copy, dig } from '../data.js';
import { MAX_TIMER } from '../limits.js';
import { failure } from '../states.js';
import { timeOn } from '../tools/clock.js';
import { type Outcome, readResult, readThrown, unwrap } from '../tools/outcome.js';
import { traitsOf } from '../tools/traits.js';
import type { Clock, ToolClient, ToolRequest } from '../tools/types.js';
import { enqueue } from './queue.js';
import { requestedNow, type Result } from './result.js';

/** The first setting that makes sense, as a number. */
const setting = (...values: unknown[]): number => values.map(Number).find((value) => value > 0)!;

export const timeoutOf = (...values: unknown[]): number => Math.min(setting(...values, 8000), MAX_TIMER);
export const concurrencyOf = (...values: unknown[]): number => setting(...values, 6);

/** A tool may use its object again, and the cache reads a result for each query that comes. A list is read only once. */
function detached(result: unknown): unknown {
  try {
    return dig(unwrap(result), 'recordIds') ? result : copy(result);
  } catch {
    // It is circular, or a getter throws. The fields that can be read still count.
    return result;
  }
}

/** Whoever asks. Its settings come before the client's. */
export interface Asker {
  readonly queryId: string;
  readonly clock: Clock;
  readonly timeout?: unknown;
  readonly concurrency?: unknown;
}

export interface Waiter {
  readonly asker: Asker;
  /** Aborted when it stops waiting. */
  readonly signal: AbortSignal;
  /** The call has ended, at least for this waiter. A call that was never made has only an outcome. */
  settle(outcome: Outcome, result?: Result): void;
}

/** One call to a tool, and everyone who waits for it. Each has a timeout of their own, from when it leaves the queue. */
export interface Flight {
  /** Each waiter, with its timer. */
  readonly waiters: Map<Waiter, ReturnType<typeof setTimeout> | undefined>;
  /** The first to join sends the call, and the last to leave aborts it. */
  join(waiter: Waiter): void;
}

/** `onEnd` hears that the flight is over before its waiters do. It gets no result if nobody waited for one. */
export function createFlight(
  client: ToolClient,
  request: ToolRequest,
  maxAge: number,
  onEnd: (result?: Result) => void,
): Flight {
  const { name, args } = request;
  const waiters: Flight['waiters'] = new Map();
  const controller = new AbortController();
  const { signal } = controller;
  /** Set once the call has left the queue. */
  let resultOf: ((outcome: Outcome) => Result) | undefined;

  function join(waiter: Waiter): void {
    const { asker } = waiter;
    wait(waiter);
    waiter.signal.addEventListener('abort', () => leave(waiter));
    if (waiters.size > 1) return;
    enqueue(traitsOf(client.clock).server?.queueOf(name) ?? client.key ?? client, {
      signal,
      limit: concurrencyOf(asker.concurrency, client.concurrency),
      timeout: timeoutOf(asker.timeout, client.timeout),
      batch: () => traitsOf(client.has).batchOf?.(name),
      start: (leaveQueue) => send(asker, leaveQueue),
      giveUp: end,
    });
  }

  function wait(waiter: Waiter): void {
    const timeout = timeoutOf(waiter.asker.timeout, client.timeout);
    const giveUp = (): void => {
      const outcome = failure('timeout', `No answer within ${timeout} ms`);
      leave(waiter);
      waiter.settle(outcome, resultOf!(outcome));
    };
    waiters.set(waiter, resultOf && setTimeout(giveUp, timeout));
  }

  function leave(waiter: Waiter): void {
    clearTimeout(waiters.get(waiter));
    if (!waiters.delete(waiter) || waiters.size) return;
    onEnd();
    controller.abort();
  }

  function send(asker: Asker, leaveQueue: (answered: boolean) => void): void {
    const { queryId } = asker;
    resultOf = requestedNow(asker.clock, queryId);
    for (const waiter of waiters.keys()) wait(waiter);
    const context = { signal, queryId, maxAge, clock: () => timeOn(asker.clock) };
    void new Promise((resolve) => resolve(client.call(name, structuredClone(args), context)))
      .then((result) => readResult(detached(result), request))
      .catch(readThrown)
      .then((outcome) => {
        leaveQueue(outcome.state === 'known' || outcome.reason !== 'timeout');
        end(outcome);
      });
  }

  function end(outcome: Outcome): void {
    const result = resultOf?.(outcome);
    onEnd(result);
    // A listener of one waiter may take the next out of this map.
    for (const [waiter, timer] of waiters) {
      clearTimeout(timer);
      waiters.delete(waiter);
      waiter.settle(outcome, result);
    }
  }

  return { waiters, join };
}
