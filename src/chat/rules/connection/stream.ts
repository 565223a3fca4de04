import { createParser } from 'eventsource-parser';
import { type Data, dig, isData, parseIfJson, quote } from '../../../core/data.js';
import { AGENT_TIMEOUT, MAX_REPLY_BYTES } from '../../../core/limits.js';
import type { SessionErrorCode } from '../session/types.js';

/** Why a stream did not come to its end. */
export class StreamError extends Error {
  readonly code: SessionErrorCode;
  readonly status?: number;

  constructor(code: SessionErrorCode, message: string, status?: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export interface StreamRequest {
  readonly url: string;
  readonly headers: Headers;
  readonly body: string;
  readonly credentials?: RequestCredentials;
  readonly signal: AbortSignal;
}

/** Adds the server's own words, where it gave them as plain text or as a JSON `message` or `error`. */
function statusError({ status, headers }: Response, start = ''): StreamError {
  const body = parseIfJson(start);
  const isPlain = headers.get('content-type')?.startsWith('text/plain');
  const words = [dig(body, 'message'), dig(body, 'error', 'message'), dig(body, 'error'), isPlain && body].find(
    (text) => typeof text === 'string' && text.trim(),
  );
  const message = `HTTP ${status}${words ? `: ${words}` : ''}`.slice(0, 300);
  return new StreamError(status === 401 || status === 403 ? 'denied' : 'status', message, status);
}

/**
 * Posts a request and hands on each server-sent event of the reply. Resolves with whether the server said `[DONE]`.
 * It never tries again. Unless `signal` aborts it, it rejects only with a `StreamError`.
 */
export async function postForEvents(request: StreamRequest, onEvent: (event: Data) => void): Promise<boolean> {
  const { url, signal, ...init } = request;
  const controller = new AbortController();
  const hangUp = (): void => controller.abort();
  let isDone = false;
  let hasEvents = false;

  /** Waits for the network, but not for ever. */
  async function arrival<T>(promise: Promise<T> | undefined): Promise<T | undefined> {
    const silence = new StreamError('timeout', `Nothing came for ${AGENT_TIMEOUT / 1000} s`);
    const timer = setTimeout(() => controller.abort(silence), AGENT_TIMEOUT);
    try {
      return await promise;
    } catch (error) {
      throw controller.signal.reason === silence ? silence : new StreamError('network', (error as Error).message);
    } finally {
      clearTimeout(timer);
    }
  }

  const parser = createParser({
    maxBufferSize: MAX_REPLY_BYTES,
    onEvent({ data }) {
      isDone ||= data.trim() === '[DONE]';
      if (isDone || signal.aborted || !data.trim()) return;
      const event = parseIfJson(data);
      // To skip it could drop a "not" from a sentence.
      if (!isData(event)) throw new StreamError('unreadable', `An event is not JSON: ${quote(data)}`);
      hasEvents = true;
      onEvent(event);
    },
    onError({ type, message }) {
      if (type === 'max-buffer-size-exceeded') throw new StreamError('unreadable', message);
    },
  });

  signal.addEventListener('abort', hangUp);
  try {
    signal.throwIfAborted();
    const response = (await arrival(fetch(url, { ...init, method: 'POST', signal: controller.signal })))!;
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    const next = async (): Promise<string | undefined> => (await arrival(reader?.read()))?.value;
    if (!response.ok) throw statusError(response, await next().catch(() => ''));
    for (let text; !isDone && (text = await next()) !== undefined;) parser.feed(text);

    const type = response.headers.get('content-type');
    if (hasEvents || isDone || type?.startsWith('text/event-stream')) return isDone;
    throw new StreamError('unreadable', `Expected server-sent events, got ${type ?? 'nothing'}`);
  } finally {
    signal.removeEventListener('abort', hangUp);
    // After `[DONE]` the server may still be saving the conversation.
    if (!isDone) hangUp();
  }
}
