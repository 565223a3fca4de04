import { type Fetched, identity, MAX_PRODUCTS } from '../../core/adapting.js';
import { batched, type ToolContext } from '../../core/index.js';

/** Fetches one of a shop's resources, such as a product or a page. */
export type Load<Reply> = (resource: string, signal: AbortSignal) => Promise<Fetched<Reply>>;

/** Fetches the resources that are asked for together as one. `loadAll` gives a reply or a failure for each, in order. */
export function together<Reply>(
  loadAll: (resources: string[], signal: AbortSignal) => Promise<Fetched<(Reply | Error)[]>>,
): Load<Reply> {
  const load = batched<string, Fetched<Reply>>(async (asked, { signal }) => {
    const distinct = [...new Set(asked)];
    const { value: replies, storedAt } = await loadAll(distinct, signal);
    const ordered = asked.map((resource) => replies[distinct.indexOf(resource)] as Reply | Error);
    return ordered.map((value) => (value instanceof Error ? value : { value, storedAt }));
  });
  return (resource, signal) => load(resource, { signal });
}

interface Request<Reply> {
  readonly reply: Promise<Fetched<Reply>>;
  /** Aborted once every caller has left before the end. */
  readonly controller: AbortController;
  /** The calls that it has served, each with its signal. */
  readonly callers: Map<string, AbortSignal>;
  readonly sentAt: number;
  /** It was sent for a refresh or a repeat. */
  readonly isAfresh: boolean;
  isSettled?: boolean;
  isClosed?: boolean;
}

/** The longest that a query's second call can wait in the queue and still be given the first one's reply, in ms. */
const REUSE_WITHIN = 30_000;
/** Calls that start this close together, before the reply, were asked at one moment. */
const SAME_MOMENT = 100;

/**
 * Lets the calls of one query share the request for a resource. `call` names a tool and what it was asked. A reply serves
 * each call once, so one that comes again, on a refresh or an expiry, gets a new request. Both may keep the query's id,
 * and an expiry repeats one call alone: the reply to a repeat is therefore not kept, or the next refresh would get it.
 */
export function shareRequests<Reply>(
  load: Load<Reply>,
): (resource: string, call: string, context: ToolContext) => Promise<Fetched<Reply>> {
  const requests = new Map<string, Request<Reply>>();

  function send(key: string, resource: string, isAfresh: boolean): Request<Reply> {
    const isRepeat = requests.delete(key);
    const controller = new AbortController();
    const reply = load(resource, controller.signal).finally(() => {
      request.isSettled = true;
      // Not at once: this reply frees a place in the queue, and the call that takes it may need the same reply.
      if (isRepeat) setTimeout(() => (request.isClosed = true));
    });
    const request: Request<Reply> = { reply, controller, callers: new Map(), sentAt: Date.now(), isAfresh };
    if (requests.set(key, request).size > 2 * MAX_PRODUCTS) requests.delete(requests.keys().next().value!);
    return request;
  }

  return (resource, call, { queryId, signal, maxAge }) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const key = identity([queryId, resource]);
      const last = requests.get(key);
      const isOpen = last && !last.isClosed && !last.controller.signal.aborted && !last.callers.has(call);
      const willDo = isOpen && Date.now() - last.sentAt <= REUSE_WITHIN && (maxAge !== 0 || last.isAfresh);
      const { reply, controller, callers, sentAt, isSettled } = willDo ? last : send(key, resource, maxAge === 0);
      // An undated result is dated by whoever asked, on their own clock. Only a latecomer must be told the true time.
      const madeAt = isSettled || Date.now() - sentAt > SAME_MOMENT ? sentAt : undefined;

      const leave = (): void => {
        reject(signal.reason);
        if ([...callers.values()].every(({ aborted }) => aborted)) controller.abort();
      };
      callers.set(call, signal);
      signal.addEventListener('abort', leave);
      reply
        .finally(() => signal.removeEventListener('abort', leave))
        .then(({ value, storedAt = madeAt }) => resolve({ value, storedAt }), reject);
    });
}
