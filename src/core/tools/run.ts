import { failure } from '../states.js';
import { hasTool } from './client.js';
import { type Asker, jobFor, type Waiter } from './job.js';
import type { Outcome } from './outcome.js';
import { readThrown } from './thrown.js';
import { timeoutOf } from './settings.js';
import type { ToolClient, ToolRequest } from './types.js';

export interface CallOptions extends Asker {
  readonly signal: AbortSignal;
  /** A stored result will not do, where there is a way to get a new one. */
  readonly live?: boolean;
  /** Hears which client the call is put to, before it is. The reply is judged by that client's clock and news. */
  onClient(client: ToolClient): void;
}

export interface Reply {
  readonly outcome: Outcome;
  /** The query id that the tool saw, which is another element's where the call was shared. */
  readonly queryId?: string;
  /** Absent where the call was never made. */
  readonly requestedAt?: number;
  readonly durationMs?: number;
}

/**
 * Runs one call in its client's queue, sharing it with identical calls in flight. It always resolves, on a timeout or
 * an abort too, whatever the client throws and whether or not the tool honours its signal.
 */
export async function runCall(
  client: ToolClient | null | undefined,
  request: ToolRequest,
  options: CallOptions,
): Promise<Reply> {
  try {
    if (!hasTool(client, request.name)) {
      return { outcome: failure('no-client', `The client has no tool named ${request.name}`) };
    }
    options.onClient(client);
    return await followRoute(client, request, options);
  } catch (error) {
    return { outcome: readThrown(error) };
  }
}

async function followRoute(client: ToolClient, request: ToolRequest, options: CallOptions): Promise<Reply> {
  if (!client.route) return waitForJob(client, request, options);
  const first = client.route(request, options);
  const reply = await followRoute(first, request, options);
  if (!isNotPlanned(reply.outcome)) return reply;
  // That an agent never made a call is known only at the end of its run.
  const next = client.route(request, options);
  return next === first ? reply : followRoute(next, request, options);
}

const isNotPlanned = (outcome: Outcome): boolean => outcome.state === 'blocked' && outcome.reason === 'not-planned';

function waitForJob(client: ToolClient, request: ToolRequest, options: CallOptions): Promise<Reply> {
  return new Promise((resolve) => {
    const { signal } = options;
    if (signal.aborted) return resolve({ outcome: failure('cancelled') });

    const timeout = timeoutOf(options.timeout, client.timeout);
    const job = jobFor(client, request, options);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let began = performance.now();

    const stopWaiting = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
    };
    const leave = (outcome: Outcome): void => {
      waiter.end(outcome);
      job.leave(waiter);
    };
    const cancel = (): void => leave(failure('cancelled'));
    const waiter: Waiter = {
      begin() {
        began = performance.now();
        timer = setTimeout(() => leave(failure('timeout', `No answer within ${timeout} ms`)), timeout);
      },
      end(outcome) {
        stopWaiting();
        const durationMs = Math.round(performance.now() - began);
        const requestedAt = isNotPlanned(outcome) ? undefined : job.requestedAt?.();
        resolve({ outcome, queryId: job.queryId, requestedAt, durationMs });
      },
      askAgain() {
        stopWaiting();
        // Later, so that it can join the call that the refresh makes.
        resolve(Promise.resolve().then(() => waitForJob(client, request, options)));
      },
    };
    // The tool may abort this very query while it is being called.
    signal.addEventListener('abort', cancel);
    job.join(waiter);
  });
}
