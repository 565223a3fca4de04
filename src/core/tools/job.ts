import { identity } from '../data.js';
import { type Outcome, readResult, readThrown } from './outcome.js';
import { enqueue, type Task, type Ticket } from './queue.js';
import { concurrencyOf, timeoutOf } from './settings.js';
import { sharingRound } from './sharing.js';
import type { Clock, ToolClient, ToolRequest } from './types.js';

/** What the one who makes a call brings to it. */
export interface Asker {
  readonly queryId: string;
  readonly clock: Clock;
  /** Notes the time now. It is read later, so that it follows a correction of the clock in between. */
  markTime(): () => number;
  readonly timeout?: unknown;
  readonly concurrency?: unknown;
}

export interface Waiter {
  /** The call has left the queue. */
  begin(): void;
  end(outcome: Outcome): void;
  /** The call that it joined may have been made for another account, so it must make its own. */
  askAgain(): void;
}

/** A client's jobs by request, and a number that tells its batches from those of other clients in its queue. */
const books = new WeakMap<ToolClient, { id: number; jobs: Map<string, Job> }>();
let clientCount = 0;

/** An identical call that is under way on `client`, or else a new one, which starts when its first waiter joins. */
export function jobFor(client: ToolClient, request: ToolRequest, asker: Asker): Job {
  const book = books.get(client) ?? { id: ++clientCount, jobs: new Map<string, Job>() };
  books.set(client, book);
  const key = identity([request.name, request.args]);
  const earlier = book.jobs.get(key);
  if (earlier && !earlier.predatesRefresh) return earlier;

  const queue = client.queue?.(request.name) ?? client.key ?? client;
  const limits = {
    limit: concurrencyOf(asker.concurrency, client.concurrency),
    timeout: timeoutOf(asker.timeout, client.timeout),
    batch: client.batches?.(request.name) ? `${book.id}:${request.name}` : undefined,
  };
  const forget = (): unknown => book.jobs.get(key) === job && book.jobs.delete(key);
  const job: Job = new Job({ client, request, asker, queue, limits, forget });
  book.jobs.set(key, job);
  return job;
}

interface Order {
  readonly client: ToolClient;
  readonly request: ToolRequest;
  readonly asker: Asker;
  readonly queue: unknown;
  readonly limits: Pick<Task, 'limit' | 'timeout' | 'batch'>;
  /** Takes the job out of its client's book. */
  forget(): void;
}

/** One call to a tool, and everyone who waits for it. */
export class Job {
  /** Set once the call has left the queue. */
  requestedAt?: () => number;
  readonly #order: Order;
  readonly #waiters = new Set<Waiter>();
  readonly #round = sharingRound();
  readonly #controller = new AbortController();
  #sender?: Waiter;
  #ticket?: Ticket;

  constructor(order: Order) {
    this.#order = order;
  }

  /** The query id that the tool is sent. */
  get queryId(): string {
    return this.#order.asker.queryId;
  }

  get predatesRefresh(): boolean {
    return this.#round < sharingRound();
  }

  join(waiter: Waiter): void {
    this.#waiters.add(waiter);
    if (this.requestedAt) waiter.begin();
    if (this.#sender) return;
    this.#sender = waiter;
    this.#ticket = enqueue(this.#order.queue, {
      ...this.#order.limits,
      start: (ticket) => this.#send(ticket),
      giveUp: (cause) => this.#finish(cause),
    });
  }

  /** The tool is aborted when nobody waits for it any more. */
  leave(waiter: Waiter): void {
    this.#waiters.delete(waiter);
    // Whoever joined did so after the call was made, and a refresh since then says that the account may have changed.
    const joiners = this.predatesRefresh ? [...this.#waiters].filter((one) => one !== this.#sender) : [];
    for (const joiner of joiners) this.#waiters.delete(joiner);
    if (!this.#waiters.size) {
      this.#order.forget();
      this.#ticket?.leave();
      this.#controller.abort();
    }
    for (const joiner of joiners) joiner.askAgain();
  }

  #send(ticket: Ticket): void {
    const { client, request, asker } = this.#order;
    this.#ticket = ticket;
    this.requestedAt = asker.markTime();
    for (const waiter of this.#waiters) waiter.begin();
    const context = { signal: this.#controller.signal, queryId: this.queryId, clock: asker.clock };
    void new Promise((resolve) => resolve(client.call(request.name, structuredClone(request.args), context)))
      .then((result) => readResult(result, request))
      .catch(readThrown)
      .then((outcome) => {
        ticket.leave(outcome.state === 'known' || outcome.reason !== 'timeout');
        this.#finish(outcome);
      });
  }

  #finish(outcome: Outcome): void {
    this.#order.forget();
    for (const waiter of this.#waiters) waiter.end(outcome);
    this.#waiters.clear();
  }
}
