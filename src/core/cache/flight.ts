import { copy, dig } from '../data.js';
import { MAX_TIMER } from '../limits.js';
import { failure } from '../states.js';
import { timeOn } from '../tools/clock.js';
import { type Outcome, readResult, readThrown, unwrap } from '../tools/outcome.js';
import { traitsOf } from '../tools/traits.js';
import type { Clock, ToolClient, ToolRequest } from '../tools/types.js';
import { enqueue, type Ticket } from './queue.js';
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
  /** The call has ended, at least for this waiter. A call that was never made has only an outcome. */
  settle(outcome: Outcome, result?: Result): void;
  /** The call is given up, and the waiter needs a new one. */
  askAgain(): void;
}

interface Order {
  readonly client: ToolClient;
  readonly request: ToolRequest;
  readonly maxAge: number;
  /** Hears that the flight is over, before its waiters do. It has no result if nobody waited for one. */
  onEnd(result?: Result): void;
}

/** One call to a tool, and everyone who waits for it. Each has a timeout of their own, from when it leaves the queue. */
export class Flight {
  /** Each waiter, with its timer. */
  readonly waiters = new Map<Waiter, ReturnType<typeof setTimeout> | undefined>();
  readonly #order: Order;
  readonly #controller = new AbortController();
  #ticket?: Ticket;
  /** Set once the call has left the queue. */
  #resultOf?: (outcome: Outcome) => Result;

  constructor(order: Order) {
    this.#order = order;
  }

  /** The first to join sends the call. */
  join(waiter: Waiter): void {
    const { client, request } = this.#order;
    const { asker } = waiter;
    this.waiters.set(waiter, this.#resultOf && this.#startTimer(waiter));
    if (this.#ticket) return;
    this.#ticket = enqueue(traitsOf(client.clock).server?.queueOf(request.name) ?? client.key ?? client, {
      limit: concurrencyOf(asker.concurrency, client.concurrency),
      timeout: timeoutOf(asker.timeout, client.timeout),
      batch: traitsOf(client.has).batches?.(request.name) ? [client.call, request.name] : undefined,
      start: (ticket) => this.#send(ticket, asker),
      giveUp: (cause) => this.#end(cause),
    });
  }

  /** The tool is aborted when nobody waits for it any more. */
  leave(waiter: Waiter): void {
    clearTimeout(this.waiters.get(waiter));
    if (!this.waiters.delete(waiter) || this.waiters.size) return;
    this.#order.onEnd();
    this.#ticket?.leave();
    this.#controller.abort();
  }

  #startTimer(waiter: Waiter): ReturnType<typeof setTimeout> {
    const timeout = timeoutOf(waiter.asker.timeout, this.#order.client.timeout);
    return setTimeout(() => {
      const outcome = failure('timeout', `No answer within ${timeout} ms`);
      this.leave(waiter);
      waiter.settle(outcome, this.#resultOf!(outcome));
    }, timeout);
  }

  #send(ticket: Ticket, asker: Asker): void {
    const { client, request, maxAge } = this.#order;
    const { queryId } = asker;
    const { signal } = this.#controller;
    this.#ticket = ticket;
    this.#resultOf = requestedNow(asker.clock, queryId);
    for (const waiter of this.waiters.keys()) this.waiters.set(waiter, this.#startTimer(waiter));
    const context = { signal, queryId, maxAge, clock: () => timeOn(asker.clock) };
    void new Promise((resolve) => resolve(client.call(request.name, structuredClone(request.args), context)))
      .then((result) => readResult(detached(result), request))
      .catch(readThrown)
      .then((outcome) => {
        ticket.leave(outcome.state === 'known' || outcome.reason !== 'timeout');
        if (!signal.aborted) this.#end(outcome);
      });
  }

  #end(outcome: Outcome): void {
    const result = this.#resultOf?.(outcome);
    this.#order.onEnd(result);
    // A listener of one waiter may take the next out of this map.
    for (const [waiter, timer] of this.waiters) {
      clearTimeout(timer);
      this.waiters.delete(waiter);
      waiter.settle(outcome, result);
    }
  }
}
