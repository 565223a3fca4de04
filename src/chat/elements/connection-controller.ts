import type { ReactiveController, ReactiveElement } from 'lit';
import { type Data, fold, identity, isBlank, isData, parseIfJson, quote } from '../../core/data.js';
import { readJson } from '../rules/session/read.js';
import type { Session } from '../rules/session/types.js';
import type { Clock } from '../../core/tools/types.js';
import { ChatConnection, type ChatRequest, type Protocol, PROTOCOLS } from '../rules/connection/connection.js';
import { emit, reportProblem } from '../../base/events.js';

/** A value, its JSON text, or a function that gives it for each request. */
export type RequestPart<T> = T | string | (() => T | Promise<T>) | null | undefined;

export interface ConnectionHost extends ReactiveElement {
  session: Session | null | undefined;
  endpoint: string | null | undefined;
  protocol: string | null | undefined;
  headers: RequestPart<HeadersInit>;
  body: RequestPart<Data>;
  credentials: RequestCredentials | null | undefined;
  history: unknown;
}

async function readPart(name: string, part: unknown): Promise<unknown> {
  const value = parseIfJson(typeof part === 'function' ? await part() : part);
  if (isBlank(value)) return undefined;
  if (isData(value) || (name === 'headers' && Array.isArray(value))) return value;
  // Not quoted, as it may hold a secret.
  throw new TypeError(`${name}: expected a JSON object`);
}

const plain = (name: unknown): string => fold(name).replace(/[-_]/g, '');

/** Keeps an element's own conversation: one for each `endpoint`, `protocol` and `history`. */
export class ConnectionController implements ReactiveController {
  /** Why the attributes cannot be used. */
  problem?: string;
  readonly #host: ConnectionHost;
  readonly #clock: Clock;
  #chat?: ChatConnection;
  #unsubscribe?: () => void;
  #target?: string;
  /** The `history` that was last looked at, and its value when it was last loaded. */
  #history?: { given: unknown; value: string | undefined };
  /** What was last handed out to be saved. A host may well set it as `history`. */
  #saved?: string;

  constructor(host: ConnectionHost, clock: Clock) {
    this.#host = host;
    this.#clock = clock;
    host.addController(this);
  }

  /** The connection, where there is an endpoint. */
  get chat(): ChatConnection | undefined {
    this.sync();
    return this.#host.endpoint ? this.#chat : undefined;
  }

  sync(): void {
    const { endpoint, protocol, history } = this.#host;
    const target = identity([endpoint, protocol]);
    const before = this.#history;
    if (target === this.#target && history === before?.given) return;
    const value = isBlank(history) ? '[]' : readJson(history)?.identity;
    this.#history = { given: history, value };
    if (target === this.#target && (value === before?.value || (value && value === this.#saved))) return;
    this.#target = target;
    this.restart(history);
  }

  /** Ends the conversation, and begins another from `history`. */
  restart(history?: unknown): void {
    const host = this.#host;
    const old = this.#chat;
    this.#unsubscribe?.();
    this.#chat = this.#saved = this.problem = undefined;
    old?.stop();
    if (old) host.session = undefined;
    if (!host.endpoint && isBlank(history)) return;

    const protocol = Object.keys(PROTOCOLS).find((name) => plain(name) === plain(host.protocol ?? 'ai-sdk'));
    if (!protocol) {
      this.problem = `protocol: expected "ai-sdk" or "ag-ui", got ${quote(host.protocol)}`;
      return reportProblem(host, this.problem);
    }
    const chat: ChatConnection = new ChatConnection({
      protocol: protocol as Protocol,
      history,
      clock: this.#clock,
      request: () => this.#request(),
      onMessages: () => chat === this.#chat && this.#handOut(chat.messages),
    });
    this.#chat = chat;
    for (const { code, message } of chat.store.snapshot.errors) if (code) reportProblem(host, message);
    host.session = chat.store.snapshot;
    this.#unsubscribe = chat.store.subscribe((session) => (host.session = session));
  }

  hostDisconnected(): void {
    // A move in the DOM is a removal and an insertion in one task.
    queueMicrotask(() => this.#host.isConnected || this.#chat?.stop());
  }

  #handOut(messages: Data[]): void {
    this.#saved = identity(messages);
    emit(this.#host, 'messages-change', messages);
  }

  async #request(): Promise<ChatRequest> {
    const { endpoint, headers, body, credentials } = this.#host;
    return {
      url: endpoint!,
      headers: (await readPart('headers', headers)) as HeadersInit | undefined,
      body: (await readPart('body', body)) as Data | undefined,
      credentials: credentials ?? undefined,
    };
  }
}
