import { MAX_REPLY_BYTES } from '../limits.js';
import type { ClockMemory } from './clock.js';
import { ToolError } from './tool-error.js';
import type { Clock } from './types.js';

export interface HttpSettings {
  headers?: HeadersInit;
  credentials?: RequestCredentials;
}

/** `fetch` for tools: no cache, a bounded body, and failures that carry a reason or a status. */
export interface Http {
  /** The server's time, as far as its `Date` headers have told it. */
  readonly clock: Clock & { memory: ClockMemory };
  /** Sends `body`, if there is one, as a JSON POST. */
  text(url: string, signal: AbortSignal, body?: unknown): Promise<string>;
  json(url: string, signal: AbortSignal, body?: unknown): Promise<unknown>;
}

async function readBody(response: Response): Promise<string> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const declared = Number(response.headers.get('content-length'));
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
    if (Math.max((size += chunk.length), declared) > MAX_REPLY_BYTES) {
      void reader?.cancel();
      throw new ToolError('too-large', `The reply is larger than ${MAX_REPLY_BYTES} bytes`);
    }
  }
  return new Blob(chunks).text();
}

export function createHttp({ headers, credentials }: HttpSettings = {}): Http {
  const clock = Object.assign((): number => Date.now() + clock.memory.skew, { memory: { skew: 0 } });

  /** The header has whole seconds and was written some time during the request; correct only what that cannot explain. */
  function correctClock(response: Response, sentAt: number): void {
    const date = Date.parse(response.headers.get('date') ?? '');
    // Some caches keep the origin's date and others write their own, so the time is anywhere from `date` to `stamp`.
    const stamp = date + 1000 * Number(response.headers.get('age'));
    const { memory } = clock;
    if (date > clock() + 2000 || stamp < sentAt + memory.skew - 2000) memory.skew = stamp + 500 - Date.now();
  }

  async function text(url: string, signal: AbortSignal, body?: unknown): Promise<string> {
    const init = { signal, credentials, cache: 'no-store' as const, headers: new Headers(headers) };
    if (body && !init.headers.has('content-type')) init.headers.set('content-type', 'application/json');
    const sentAt = Date.now();
    const lost = (error: Error): never => {
      throw signal.aborted || error instanceof ToolError ? error : new ToolError('network', error.message);
    };
    const response = await fetch(url, body ? { ...init, method: 'POST', body: JSON.stringify(body) } : init).catch(
      lost,
    );
    correctClock(response, sentAt);
    if (response.ok) return readBody(response).catch(lost);
    // Nobody reads the error page, so a failure to discard it changes nothing.
    response.body?.cancel().catch(() => {});
    throw Object.assign(new Error(`HTTP ${response.status}`), { status: response.status });
  }

  async function json(url: string, signal: AbortSignal, body?: unknown): Promise<unknown> {
    const reply = await text(url, signal, body);
    try {
      return JSON.parse(reply);
    } catch {
      throw new ToolError('invalid-result', `The reply is not JSON: ${reply.slice(0, 40)}`);
    }
  }

  return { clock, text, json };
}

/** Encodes one value for a URL. What could lead to another path is refused before any request. */
export function urlPart(name: string, value: unknown): string {
  const text = typeof value === 'object' ? '' : String(value ?? '');
  if (/^\s*\.{0,2}\s*$/.test(text)) throw new ToolError('invalid-arguments', `${name} is absent, empty, "." or ".."`);
  return encodeURIComponent(text);
}
