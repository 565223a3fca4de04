import { type Failure, failure } from '../states.js';

export interface Task {
  /** Each task brings its own limit on work in flight, as elements that share a queue may differ. */
  readonly limit: number;
  /** The task's own timeout, which sets how long it waits in a queue that gets no answers. */
  readonly timeout: number;
  /** Withdraws the task, or frees its place. */
  readonly signal: AbortSignal;
  /** Names the batch that the task would join if it started now. The tasks of one batch share a place. */
  batch?(): unknown;
  /** Its place stays taken until `leave` is called. `answered` says that the other side is alive. */
  start(leave: (answered?: boolean) => void): void;
  /** Called in place of `start` when the queue has had no answer for too long. */
  giveUp(cause: Failure): void;
}

/** A queue gives up on a server that has answered nothing for this long. */
const PATIENCE = 20_000;

/** Only queues with work are kept. */
const queues = new Map<unknown, (task: Task) => void>();

/** Starts `task` when the queue called `name` has room, which may be at once. */
export function enqueue(name: unknown, task: Task): void {
  if (!queues.has(name)) queues.set(name, createQueue(name));
  queues.get(name)!(task);
}

function createQueue(name: unknown): (task: Task) => void {
  const waiting = new Set<Task>();
  const places = new Map<unknown, Set<Task>>();
  let silenceTimer: ReturnType<typeof setTimeout> | undefined;

  function admit(): void {
    let isFull = false;
    for (const task of waiting) {
      const place = task.batch?.() ?? task;
      if (!places.has(place) && (isFull ||= places.size >= task.limit)) continue;
      waiting.delete(task);
      places.set(place, (places.get(place) ?? new Set<Task>()).add(task));
      task.start((answered) => remove(task, answered));
    }
    if (!waiting.size) endSilence();
    else if (!silenceTimer) countSilence(PATIENCE);
  }

  function remove(task: Task, answered?: boolean): void {
    const [place, tasks] = [...places].find(([, own]) => own.has(task)) ?? [task, waiting];
    if (!tasks.delete(task)) return;
    if (!tasks.size) places.delete(place);
    if (answered || !waiting.size) endSilence();
    // Later, so that aborting a whole query does not start the calls that are about to be aborted too.
    if (waiting.size) queueMicrotask(admit);
    else if (!places.size) queues.delete(name);
  }

  /** A task whose timeout is longer than `PATIENCE` waits two and a half times its timeout. */
  function countSilence(silence: number): void {
    silenceTimer = setTimeout(() => {
      countSilence(silence + PATIENCE);
      for (const task of [...waiting]) {
        if (task.timeout > PATIENCE && 2.5 * task.timeout > silence) continue;
        remove(task);
        task.giveUp(failure('timeout', `Never sent: no call before it was answered for ${silence} ms`));
      }
    }, PATIENCE);
  }

  function endSilence(): void {
    clearTimeout(silenceTimer);
    silenceTimer = undefined;
  }

  return (task) => {
    task.signal.addEventListener('abort', () => remove(task));
    waiting.add(task);
    admit();
  };
}
