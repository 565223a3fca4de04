import { type Fetched, identity, MAX_PRODUCTS, onClock, toIso } from '../../core/adapting.js';
import type { Clock, ToolContext } from '../../core/index.js';

/** One tool call. `call` is the same whenever the same tool is asked the same thing. */
export interface Caller extends ToolContext {
  readonly call: string;
}

/** When a reply was made, from the device's time to that of `clock`. */
export const dateOf = (time: number | undefined, clock: Clock = Date.now): string | undefined =>
  time === undefined ? time : toIso(onClock(clock, time));

interface Request<T> {
  readonly reply: Promise<Fetched<T>>;
  /** Aborted once every caller has left before the end. */
  readonly controller: AbortController;
  /** It was sent for a refresh or a repeat. */
  readonly isAfresh: boolean;
  readonly served: Set<string>;
  readonly sentAt: number;
  waiting: number;
  /** Whether the reply may still serve a call that starts now. */
  open: boolean;
  settled?: boolean;
}

/** Waits for the reply. It rejects at once when `signal` aborts, and leaves the other callers waiting. */
const join = <T>(request: Request<T>, signal: AbortSignal): Promise<Fetched<T>> =>
  new Promise((resolve, reject) => {
    const leave = (): void => {
      reject(signal.reason);
      if (!--request.waiting) request.controller.abort();
    };
    request.waiting++;
    signal.addEventListener('abort', leave);
    request.reply.finally(() => signal.removeEventListener('abort', leave)).then(resolve, reject);
  });

/** The longest that a query's second call can wait in the queue and still be given the first one's reply, in ms. */
const REUSE_WITHIN = 30_000;
/** Calls that start this close together, before the reply, were asked at one moment. */
const SAME_MOMENT = 100;

/**
 * Lets the calls of one query share the request for a resource. A reply serves each call once, so a call that comes
 * again, on a refresh or an expiry, gets a new request. Both may keep the query's id, and an expiry repeats one call
 * alone: the reply to a repeat is therefore not kept, or the next refresh would be given it.
 */
export function shareRequests<T>(
  keeper: { readonly clock?: Clock },
  load: (resource: string, signal: AbortSignal) => Promise<Fetched<T>>,
): (resource: string, caller: Caller) => Promise<{ reply: T; checkedAt?: string }> {
  const requests = new Map<string, Request<T>>();

  function send(key: string, resource: string, isAfresh: boolean): Request<T> {
    const isRepeat = requests.delete(key);
    const controller = new AbortController();
    const reply = load(resource, controller.signal).finally(() => {
      request.settled = true;
      // Not at once: this reply frees a place in the queue, and the call that takes it may need the same reply.
      if (isRepeat) setTimeout(() => (request.open = false));
    });
    const request: Request<T> = {
      reply,
      controller,
      isAfresh,
      served: new Set(),
      sentAt: Date.now(),
      waiting: 0,
      open: true,
    };
    requests.set(key, request);
    if (requests.size > 2 * MAX_PRODUCTS) requests.delete(requests.keys().next().value!);
    return request;
  }

  return async (resource, { call, queryId, signal, maxAge, clock = keeper.clock }) => {
    signal.throwIfAborted();
    const key = identity([queryId, resource]);
    let request = requests.get(key);
    if (
      !request?.open ||
      (maxAge === 0 && !request.isAfresh) ||
      request.controller.signal.aborted ||
      request.served.has(call) ||
      Date.now() - request.sentAt > REUSE_WITHIN
    ) {
      request = send(key, resource, maxAge === 0);
    }
    request.served.add(call);
    // An undated result is dated by whoever asked, on their own clock. Only a latecomer must be told the true time.
    const isLate = request.settled || Date.now() - request.sentAt > SAME_MOMENT;
    const { value, storedAt } = await join(request, signal);
    return { reply: value, checkedAt: dateOf(storedAt ?? (isLate ? request.sentAt : undefined), clock) };
  };
}
