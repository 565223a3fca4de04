import { type Failure, failure } from '../states.js';

export interface Task {
  /** Each task brings its own limit on work in flight, as elements that share a queue may differ. */
  readonly limit: number;
  /** The task's own timeout, which sets how long it waits in a queue that gets no answers. */
  readonly timeout: number;
  /** Tasks for one batched tool of one client share a place, if they come together. */
  readonly batch?: readonly [client: unknown, tool: string];
  start(ticket: Ticket): void;
  /** Called in place of `start` when the queue has had no answer for too long. */
  giveUp(cause: Failure): void;
}

export interface Ticket {
  /** Frees the task's place, or withdraws it if it has not started. `answered` says that the other side is alive. */
  leave(answered?: boolean): void;
}

/** The tasks in flight that count as one. */
type Place = Set<Task>;

/** A queue gives up on a server that has answered nothing for this long. */
const PATIENCE = 20_000;

/** A call whose timeout is longer than `PATIENCE` waits two and a half times its timeout. */
const patienceOf = ({ timeout }: Task): number => (timeout > PATIENCE ? 2.5 * timeout : PATIENCE);

/** Only queues with work are kept. */
const queues = new Map<unknown, Queue>();

/** Starts `task` when the queue called `name` has room, which may be at once. */
export function enqueue(name: unknown, task: Task): Ticket {
  const queue = queues.get(name) ?? new Queue(() => queues.delete(name));
  queues.set(name, queue);
  return queue.add(task);
}

class Queue {
  readonly #waiting = new Map<Task, Ticket>();
  readonly #places = new Set<Place>();
  /** The places of the batches that are still being gathered. */
  readonly #gathering = new Map<NonNullable<Task['batch']>, Place>();
  #isAdmitting = false;
  #silenceTimer?: ReturnType<typeof setTimeout>;
  readonly #onEmpty: () => void;

  constructor(onEmpty: () => void) {
    this.#onEmpty = onEmpty;
  }

  add(task: Task): Ticket {
    let hasLeft = false;
    const ticket: Ticket = {
      leave: (answered) => {
        if (!hasLeft) this.#remove(task, answered);
        hasLeft = true;
      },
    };
    this.#waiting.set(task, ticket);
    this.#admit();
    return ticket;
  }

  #remove(task: Task, answered?: boolean): void {
    this.#waiting.delete(task);
    for (const place of this.#places) if (place.delete(task) && !place.size) this.#places.delete(place);
    if (answered || !this.#waiting.size) this.#stopCountingSilence();
    if (!this.#waiting.size && !this.#places.size) this.#onEmpty();
    // Later, so that aborting a whole query does not start the calls that are about to be aborted too.
    else queueMicrotask(() => this.#admit());
  }

  #admit(): void {
    if (this.#isAdmitting) return;
    this.#isAdmitting = true;
    let isFull = false;
    for (const [task, ticket] of this.#waiting) {
      const batch = task.batch && this.#placeOfBatch(task.batch);
      if (!batch) isFull ||= this.#places.size >= task.limit;
      if (!batch && isFull) continue;
      this.#waiting.delete(task);
      this.#places.add((batch ?? this.#newPlace(task)).add(task));
      task.start(ticket);
    }
    this.#isAdmitting = false;
    if (!this.#waiting.size) this.#stopCountingSilence();
    else if (!this.#silenceTimer) this.#countSilence(PATIENCE);
  }

  #placeOfBatch([client, tool]: NonNullable<Task['batch']>): Place | undefined {
    for (const [batch, place] of this.#gathering) if (batch[0] === client && batch[1] === tool) return place;
  }

  #newPlace({ batch }: Task): Place {
    const place: Place = new Set();
    if (batch) {
      this.#gathering.set(batch, place);
      // `batched` sends what it has gathered on a timer like this one.
      setTimeout(() => this.#gathering.delete(batch));
    }
    return place;
  }

  /** Gives up on the waiting tasks that have no more patience than `silence`, once that much has passed. */
  #countSilence(silence: number): void {
    this.#silenceTimer = setTimeout(() => {
      this.#countSilence(silence + PATIENCE);
      for (const [task, ticket] of [...this.#waiting]) {
        if (patienceOf(task) > silence) continue;
        ticket.leave();
        task.giveUp(failure('timeout', `Never sent: no call before it was answered for ${silence} ms`));
      }
    }, PATIENCE);
  }

  #stopCountingSilence(): void {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = undefined;
  }
}
