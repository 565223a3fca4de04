import { type Data, dig, isData, parseIfJson, quote } from '../../../core/data.js';
import { AGENT_TIMEOUT, MAX_REPLY_BYTES } from '../../../core/limits.js';
import type { SessionErrorCode } from '../session/types.js';

/** Why a stream did not come to its end. */
export class StreamError extends Error {
  /** The reply's HTTP status, where one came. */
  status?: number;
  /** The server is sure to have done nothing: it turned the request away, or the device is offline. */
  didNothing?: boolean;

  constructor(
    public code: SessionErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const silence = (): StreamError => new StreamError('timeout', `Nothing came for ${AGENT_TIMEOUT / 1000} s`);

/** Waits for a host's function, but not for ever. */
export function inTime<T>(value: T | Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  const limit = new Promise<T>((_, reject) => (timer = setTimeout(reject, AGENT_TIMEOUT, silence())));
  return Promise.race([value, limit]).finally(() => clearTimeout(timer));
}

/** What servers and proxies send to keep a connection open. It is no sign that the agent is at work. */
const isPing = (name: unknown): boolean =>
  typeof name === 'string' && /^\s*(ping|heartbeat|keep-?alive)\s*$/i.test(name);

/** Adds the server's own words, where it gave them as plain text or as a JSON `message` or `error`. */
function statusError({ status, headers }: Response, start = ''): StreamError {
  const body = parseIfJson(start);
  const isPlain = headers.get('content-type')?.startsWith('text/plain');
  const places = [dig(body, 'message'), dig(body, 'error', 'message'), dig(body, 'error'), isPlain && body];
  const words = places.find((text) => typeof text === 'string' && text.trim());
  const message = `HTTP ${status}${words ? `: ${words}` : ''}`.slice(0, 300);
  return new StreamError(status === 401 || status === 403 ? 'denied' : 'status', message);
}

/** Makes a function that takes a stream's text piece by piece, and calls back with each server-sent event. */
export function eventReader(onEvent: (name: string, data: string) => void): (piece: string) => void {
  let [name, data, rest, last] = ['', '', '', ''];
  return (piece) => {
    // A line break of two characters may be split between two pieces.
    const lines = (last.endsWith('\r') ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    last = piece;
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    for (const line of lines) {
      const [, field, value] = /^([^:]*):? ?(.*)/s.exec(line)!;
      if (field === 'event') name = value!;
      if (field === 'data') data += `${value}\n`;
      if (line) continue;
      if (data) onEvent(name, data.slice(0, -1));
      name = data = '';
    }
    if (rest.length + data.length > MAX_REPLY_BYTES)
      throw new StreamError('unreadable', `An event is longer than ${MAX_REPLY_BYTES} characters`);
  };
}

/**
 * Posts a request and hands on each server-sent event of the reply. Resolves with whether the server said `[DONE]`.
 * It never tries again, and rejects only with a `StreamError`.
 */
export async function postForEvents(url: string, init: RequestInit, onEvent: (event: Data) => void): Promise<boolean> {
  const own = new AbortController();
  const signal = AbortSignal.any([init.signal!, own.signal]);
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => own.abort(silence()), AGENT_TIMEOUT);
  const wasOffline = globalThis.navigator?.onLine === false;
  let timer = wait();
  let status: number | undefined;
  let isDone = false;
  let hasEvents = false;
  let hasEnded = false;

  const feed = eventReader((name, data) => {
    isDone ||= data.trim() === '[DONE]';
    const event = parseIfJson(data);
    if (isDone || signal.aborted || !data.trim() || [name, event, dig(event, 'type')].some(isPing)) return;
    if (hasEnded && !isData(event)) return;
    // To skip it could drop a "not" from a sentence.
    if (!isData(event)) throw new StreamError('unreadable', `An event is not JSON: ${quote(data)}`);
    hasEvents = true;
    clearTimeout(timer);
    timer = wait();
    onEvent(event);
  });

  try {
    signal.throwIfAborted();
    const response = await fetch(url, { ...init, method: 'POST', signal });
    status = response.status;
    const reader = response.body?.pipeThrough(new TextDecoderStream(), { signal }).getReader();
    const next = async (): Promise<string | undefined> => (await reader?.read())?.value;
    if (!response.ok) throw statusError(response, await next().catch(() => ''));
    for (let text; !isDone && (text = await next()) !== undefined;) feed(text);
    // Some servers end without the last blank line. That event counts if it is whole.
    hasEnded = true;
    feed('\n\n\n');

    const type = response.headers.get('content-type');
    if (hasEvents || isDone || type?.startsWith('text/event-stream')) return isDone;
    throw new StreamError('unreadable', `Expected server-sent events, got ${type ?? 'nothing'}`);
  } catch (thrown) {
    const known = [thrown, own.signal.reason].find((cause) => cause instanceof StreamError);
    const didNothing = status ? status === 503 || (status >= 400 && status < 500) : wasOffline && !known;
    throw Object.assign(known ?? new StreamError('network', (thrown as Error).message), { status, didNothing });
  } finally {
    clearTimeout(timer);
    // After `[DONE]` the server may still be saving the conversation.
    if (!isDone) own.abort();
  }
}
