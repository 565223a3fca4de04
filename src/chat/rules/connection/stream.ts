import { createParser } from 'eventsource-parser';
import { type Data, dig, isData, parseIfJson, quote } from '../../../core/data.js';
import { AGENT_TIMEOUT, MAX_REPLY_BYTES } from '../../../core/limits.js';
import type { SessionErrorCode } from '../session/types.js';

/** Why a stream did not come to its end. */
export class StreamError extends Error {
  code: SessionErrorCode;
  /** The reply's HTTP status, where one came. */
  status?: number;
  /** The server is sure to have done nothing: it turned the request away, or the device is offline. */
  didNothing = false;

  constructor(code: SessionErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export interface StreamRequest {
  readonly url: string;
  readonly headers: Headers;
  readonly body: string;
  readonly credentials?: RequestCredentials;
  readonly signal: AbortSignal;
}

/** What servers and proxies send to keep a connection open. It is no sign that the agent is at work. */
const isPing = (name: unknown): boolean =>
  typeof name === 'string' && /^\s*(ping|heartbeat|keep-?alive)\s*$/i.test(name);

const timeout = (): StreamError => new StreamError('timeout', `Nothing came for ${AGENT_TIMEOUT / 1000} s`);

/** Waits for a host's function, but not for ever. */
export const inTime = <T>(value: T | Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timeout()), AGENT_TIMEOUT);
    void Promise.resolve(value)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

/** Adds the server's own words, where it gave them as plain text or as a JSON `message` or `error`. */
function statusError({ status, headers }: Response, start = ''): StreamError {
  const body = parseIfJson(start);
  const isPlain = headers.get('content-type')?.startsWith('text/plain');
  const words = [dig(body, 'message'), dig(body, 'error', 'message'), dig(body, 'error'), isPlain && body].find(
    (text) => typeof text === 'string' && text.trim(),
  );
  const message = `HTTP ${status}${words ? `: ${words}` : ''}`.slice(0, 300);
  return new StreamError(status === 401 || status === 403 ? 'denied' : 'status', message);
}

/**
 * Posts a request and hands on each server-sent event of the reply. Resolves with whether the server said `[DONE]`.
 * It never tries again. Unless `signal` aborts it, it rejects only with a `StreamError`.
 */
export async function postForEvents(request: StreamRequest, onEvent: (event: Data) => void): Promise<boolean> {
  const { url, signal, ...init } = request;
  const controller = new AbortController();
  const hangUp = (): void => controller.abort();
  const silence = timeout();
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => controller.abort(silence), AGENT_TIMEOUT);
  const wasOffline = globalThis.navigator?.onLine === false;
  let timer = wait();
  let status: number | undefined;
  let isDone = false;
  let hasEvents = false;

  const parser = createParser({
    maxBufferSize: MAX_REPLY_BYTES,
    onEvent({ event: name, data }) {
      isDone ||= data.trim() === '[DONE]';
      const event = parseIfJson(data);
      if (isDone || signal.aborted || !data.trim() || [name, event, dig(event, 'type')].some(isPing)) return;
      // To skip it could drop a "not" from a sentence.
      if (!isData(event)) throw new StreamError('unreadable', `An event is not JSON: ${quote(data)}`);
      hasEvents = true;
      clearTimeout(timer);
      timer = wait();
      onEvent(event);
    },
    onError({ type, message }) {
      if (type === 'max-buffer-size-exceeded') throw new StreamError('unreadable', message);
    },
  });

  signal.addEventListener('abort', hangUp);
  try {
    signal.throwIfAborted();
    const response = await fetch(url, { ...init, method: 'POST', signal: controller.signal });
    status = response.status;
    const reader = response.body?.pipeThrough(new TextDecoderStream(), { signal: controller.signal }).getReader();
    const next = async (): Promise<string | undefined> => (await reader?.read())?.value;
    if (!response.ok) throw statusError(response, await next().catch(() => ''));
    for (let text; !isDone && (text = await next()) !== undefined;) parser.feed(text);

    const type = response.headers.get('content-type');
    if (hasEvents || isDone || type?.startsWith('text/event-stream')) return isDone;
    throw new StreamError('unreadable', `Expected server-sent events, got ${type ?? 'nothing'}`);
  } catch (thrown) {
    const cause = controller.signal.reason === silence && !(thrown instanceof StreamError) ? silence : thrown;
    const error = cause instanceof StreamError ? cause : new StreamError('network', (cause as Error).message);
    const didNothing = status ? status === 503 || (status >= 400 && status < 500) : wasOffline && error !== silence;
    throw Object.assign(error, { status, didNothing });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', hangUp);
    // After `[DONE]` the server may still be saving the conversation.
    if (!isDone) hangUp();
  }
}
