import { digest, identity, parseIfJson } from '../data.js';
import { MAX_REPLY_BYTES } from '../limits.js';
import { timeOn } from './clock.js';
import { readReplyAge, readRetryAfter } from './server-time.js';
import { ToolError } from './tool-error.js';
import { type Server, withTraits } from './traits.js';
import type { ClientSettings, Clock } from './types.js';

export interface HttpSettings {
  headers?: HeadersInit;
  credentials?: RequestCredentials;
}

/** `fetch` for tools: no cache, a bounded body, and failures that carry a reason or a status. */
export interface HttpRequests {
  /** A page, in the encoding that its `Content-Type` or its `<meta>` names. */
  text(url: string, signal: AbortSignal): Promise<string>;
  /** Sends `body`, if there is one, as a JSON POST. */
  json(url: string, signal: AbortSignal, body?: unknown): Promise<unknown>;
}

export interface Http {
  /** The host's settings, with the defaults of a client that uses HTTP: its key and its clock. */
  readonly settings: ClientSettings & { readonly clock: Clock };
  /**
   * Dates data that came with the page, `age` milliseconds ago. The function gives that time on the client's clock. A
   * client that takes this one's place under the same key does not make the data younger.
   */
  dateOwnData(age: number): () => number;
  /** Runs `work`, and tells how old the replies were that it rests on. */
  ask<T>(work: (requests: HttpRequests) => Promise<T>): Promise<Fetched<T>>;
}

export interface Fetched<T> {
  readonly value: T;
  /** Where a cache had kept any of the replies: when the oldest of them was made, on the device's clock. */
  readonly storedAt?: number;
}

/** What a client talks to. */
export interface HttpTarget {
  /** Whatever decides the client's answers, for its default key. */
  readonly about: unknown;
  /** A URL on the origin that a tool's requests go to. */
  urlOf(tool: string): string | undefined;
}

async function readBytes(response: Response): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  const declared = Number(response.headers.get('content-length'));
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
    if (Math.max((size += chunk.length), declared) > MAX_REPLY_BYTES) {
      void reader?.cancel();
      throw new ToolError('too-large', `The reply is larger than ${MAX_REPLY_BYTES} bytes`);
    }
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/** The part of a page in which it may declare its encoding. */
const headOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes.slice(0, 4096));

function parseJson(text: string): unknown {
  const value = parseIfJson(text);
  if (value === text) throw new ToolError('invalid-result', `The reply is not JSON: ${text.slice(0, 40)}`);
  return value;
}

function statusError({ status: given, headers }: Response, now: number): Error {
  // WooCommerce sends its rate limit as a 400 with this header.
  const limit = headers.get('ratelimit-retry-after');
  const status = limit ? 429 : given;
  const retryAfterMs = status === 429 || status === 503 ? readRetryAfter(headers, now, limit) : undefined;
  return Object.assign(new Error(`HTTP ${given}`), { status, retryAfterMs });
}

/** After a 301, 302 or 303, `fetch` sends a GET with no arguments, whose reply is about nothing that was asked. */
const redirectError = ({ url, status }: Response): Error =>
  new ToolError('failed', `The POST was redirected to ${url}, which gave HTTP ${status}. Call that address itself.`);

/** Makes a digest of a short secret useless outside this page. */
const SALT = Math.random();

/** Differs from one account to the next, and reveals nothing about either. */
export const accountKey = ({ headers, credentials }: HttpSettings): string =>
  headers || credentials ? digest(identity([SALT, [...new Headers(headers)], credentials])) : '';

/** Makes the requests of a client. They skip caches, bound the reply and learn the server's time. */
export function createHttp(options: HttpSettings & ClientSettings, target: HttpTarget): Http {
  const { headers, credentials, ...own } = options;
  const server: Server = {
    time: { skew: 0, earliestOrigin: -Infinity },
    // The host's own clock is never corrected.
    correctsClock: !own.clock,
    queueOf(tool) {
      const page = globalThis.document?.baseURI;
      // A browser has six connections for each origin. A server has no such limit, and makes a client for each visitor.
      if (page) return own.concurrency ? undefined : new URL(target.urlOf(tool) ?? '', page).origin;
      return own.concurrency || own.key ? undefined : server;
    },
  };
  const serverNow = (): number => Date.now() + server.time.skew;
  const clock = withTraits(() => (own.clock ?? serverNow)(), { server });
  const settings = { ...own, key: own.key ?? identity(target.about) + accountKey(options), clock };

  function dateOwnData(age: number): () => number {
    server.time.ownDataAt = timeOn(clock) - age;
    return () => server.time.ownDataAt! + (server.correctsClock ? server.time.skew : 0);
  }

  async function ask<T>(work: (requests: HttpRequests) => Promise<T>): Promise<Fetched<T>> {
    let storedAt: number | undefined;

    async function send(url: string, signal: AbortSignal, body?: unknown): Promise<[Uint8Array, Headers]> {
      const init: RequestInit & { headers: Headers } = {
        signal,
        credentials,
        cache: 'no-store',
        headers: new Headers(headers),
        ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
      };
      if (body && !init.headers.has('content-type')) init.headers.set('content-type', 'application/json');
      const lost = (error: Error): never => {
        throw signal.aborted || error instanceof ToolError ? error : new ToolError('network', error.message);
      };
      const sentAt = Date.now();
      const response = await fetch(url, init).catch(lost);
      const age = readReplyAge(server.time, response.headers, sentAt);
      if (age) storedAt = Math.min(storedAt ?? Infinity, sentAt - age);
      if (response.ok) return [await readBytes(response).catch(lost), response.headers];
      // Nobody reads the error page, so a failure to discard it changes nothing.
      response.body?.cancel().catch(() => {});
      const isMisled = body !== undefined && response.redirected && ![401, 403].includes(response.status);
      throw isMisled ? redirectError(response) : statusError(response, serverNow());
    }

    const value = await work({
      async text(url, signal) {
        const [bytes, headers] = await send(url, signal);
        const declared = `${headers.get('content-type')} ${/<meta[^>]+charset[^>]*/i.exec(headOf(bytes))}`;
        const charset = /charset=["']?([\w-]+)/i.exec(declared)?.[1];
        return new TextDecoder(charset).decode(bytes);
      },
      json: async (url, signal, body) => parseJson(new TextDecoder().decode((await send(url, signal, body))[0])),
    });
    return { value, storedAt };
  }

  return { settings, dateOwnData, ask };
}

/** Encodes one value for a URL. What could lead to another path is refused before any request. */
export function urlPart(name: string, value: unknown): string {
  const text = typeof value === 'object' ? '' : String(value ?? '');
  if (/^\s*\.{0,2}\s*$/.test(text)) throw new ToolError('invalid-arguments', `${name} is absent, empty, "." or ".."`);
  return encodeURIComponent(text);
}
