import { identity } from '../data.js';
import { failure } from '../states.js';
import { markTime } from './clock.js';
import { type Outcome, readResult, readThrown } from './outcome.js';
import { Queue } from './queue.js';
import type { Clock, ToolClient, ToolContext, ToolRequest } from './types.js';

export interface RunOptions extends ToolContext {
  clock: Clock;
  timeout?: number | null;
  concurrency?: number | null;
  /** Never join a call that is already in flight. */
  fresh?: boolean;
}

export interface Reply {
  readonly outcome: Outcome;
  /** The query id that the tool saw, which is another element's where the call was shared. */
  readonly queryId?: string;
  readonly requestedAt?: number;
  readonly durationMs?: number;
}

/** One call to a tool, and everyone who waits for it. */
interface Job {
  readonly waiters: Set<{ begin(): void; end(outcome: Outcome): void }>;
  readonly queryId: string;
  /** Set once the call has left the queue. */
  requestedAt?: () => number;
  close(abort: boolean): void;
}

const DEFAULT_TIMEOUT = 8000;
const DEFAULT_CONCURRENCY = 6;
/** A longer timer would fire at once. */
const MAX_TIMER = 2 ** 31 - 1;

const lanes = new WeakMap<ToolClient, { queue: Queue; jobs: Map<string, Job> }>();

/** The first setting that makes sense, as a number. */
const setting = (...values: unknown[]): number => values.map(Number).find((value) => value > 0)!;

export const timeoutOf = (...values: unknown[]): number => Math.min(setting(...values, DEFAULT_TIMEOUT), MAX_TIMER);
export const concurrencyOf = (...values: unknown[]): number => setting(...values, DEFAULT_CONCURRENCY);

function openJob(client: ToolClient, request: ToolRequest, options: RunOptions): Job {
  const lane = lanes.get(client) ?? { queue: new Queue(), jobs: new Map<string, Job>() };
  lanes.set(client, lane);
  const key = identity([request.name, request.args]);
  const earlier = lane.jobs.get(key);
  if (earlier && !options.fresh) return earlier;

  const controller = new AbortController();
  const job: Job = {
    waiters: new Set(),
    queryId: options.queryId,
    close(abort) {
      if (lane.jobs.get(key) === job) lane.jobs.delete(key);
      release();
      if (abort) controller.abort();
    },
  };
  lane.jobs.set(key, job);
  const release = lane.queue.add(concurrencyOf(options.concurrency, client.concurrency), () => {
    job.requestedAt = markTime(options.clock);
    job.waiters.forEach((waiter) => waiter.begin());
    const context = { signal: controller.signal, queryId: job.queryId };
    void new Promise((resolve) => resolve(client.call(request.name, structuredClone(request.args), context)))
      .then((result) => readResult(result, request))
      .catch(readThrown)
      .then((outcome) => {
        job.close(false);
        job.waiters.forEach((waiter) => waiter.end(outcome));
      });
  });
  return job;
}

/**
 * Runs one call in its client's queue, sharing it with identical calls in flight. It always resolves, on a timeout or
 * an abort too, whether or not the tool honours its signal. The tool is aborted when nobody waits for it any more.
 */
export function runCall(client: ToolClient, request: ToolRequest, options: RunOptions): Promise<Reply> {
  return new Promise((resolve) => {
    const { signal } = options;
    if (signal.aborted) return resolve({ outcome: failure('cancelled') });

    const timeout = timeoutOf(options.timeout, client.timeout);
    const job = openJob(client, request, options);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let began = performance.now();
    const leave = (outcome: Outcome): void => {
      waiter.end(outcome);
      if (!job.waiters.size) job.close(true);
    };
    const cancel = (): void => leave(failure('cancelled'));
    const waiter = {
      begin(): void {
        began = performance.now();
        timer = setTimeout(() => leave(failure('timeout', `No answer within ${timeout} ms`)), timeout);
      },
      end(outcome: Outcome): void {
        clearTimeout(timer);
        signal.removeEventListener('abort', cancel);
        job.waiters.delete(waiter);
        const durationMs = Math.round(performance.now() - began);
        resolve({ outcome, queryId: job.queryId, requestedAt: job.requestedAt?.(), durationMs });
      },
    };
    job.waiters.add(waiter);
    if (job.requestedAt) waiter.begin();
    // The tool may have aborted this very query while it was being called.
    if (signal.aborted) cancel();
    else signal.addEventListener('abort', cancel);
  });
}
