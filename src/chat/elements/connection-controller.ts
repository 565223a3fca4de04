import type { ReactiveController } from 'lit';
import { emit, reportProblem } from '../../base/events.js';
import { type Data, fold, identity, isBlank, isData, parseIfJson, quote } from '../../core/data.js';
import { onUse } from '../../core/on-use.js';
import { ChatConnection, type ChatRequest, PROTOCOLS } from '../rules/connection/connection.js';
import { StoredChat } from '../rules/memory/stored-chat.js';
import { readJson } from '../rules/session/read.js';
import type { AccountKeeper } from './account-keeper.js';
import type { ChatHost } from './settings.js';

const plain = (name: unknown): string => fold(name).replace(/[-_]/g, '');

const protocols = new Map(Object.entries(PROTOCOLS).map(([name, load]) => [plain(name), onUse(load)]));

async function readPart(name: string, part: unknown): Promise<unknown> {
  const value = parseIfJson(typeof part === 'function' ? await part() : part);
  if (isBlank(value)) return undefined;
  if (isData(value) || (name === 'headers' && Array.isArray(value))) return value;
  // Not quoted, as it may hold a secret.
  throw new TypeError(`${name}: expected a JSON object`);
}

/** Keeps an element's own conversation: one for each `endpoint`, `protocol` and `history`. With `remember`, it stores it. */
export class ConnectionController implements ReactiveController {
  /** Why the attributes cannot be used. */
  problem?: string;
  /** There should be a conversation, but its protocol's code has not come yet. */
  isWaiting = false;
  readonly #host: ChatHost;
  readonly #keeper: AccountKeeper;
  readonly #composer: { draft: string };
  #chat?: ChatConnection;
  #stored?: StoredChat;
  #listening?: AbortController;
  #hasLeft = false;
  /** The inputs that the conversation began with. `content` is that of `history`. */
  #began?: { target: string; history: unknown; content?: string };
  /** What was last handed out to be saved. A host may well set it as `history`. */
  #handedOut?: string;

  constructor(host: ChatHost, keeper: AccountKeeper, composer: { draft: string }) {
    this.#host = host;
    this.#keeper = keeper;
    this.#composer = composer;
    host.addController(this);
  }

  /** The connection, where there is an endpoint. */
  get chat(): ChatConnection | undefined {
    this.sync();
    return this.#host.endpoint ? this.#chat : undefined;
  }

  /** Whether `session` is the element's own, and not the host's. */
  get isOwn(): boolean {
    return !!this.#chat || this.isWaiting;
  }

  sync(): void {
    this.#keeper.look();
    const { endpoint, protocol, history } = this.#host;
    const target = identity([endpoint, protocol]);
    const before = this.#began;
    const isSameTarget = target === before?.target;
    if (!isSameTarget || history !== before.history) {
      const content = isBlank(history) ? '[]' : readJson(history)?.identity;
      this.#began = { target, history, content };
      if (!isSameTarget) return this.#begin(true);
      if (content !== before.content && !(content && content === this.#handedOut)) return this.#begin(false);
    }
    if (this.isWaiting) return this.#begin(true);
    if (!this.#chat || !!this.#stored === !!this.#storage()) return;
    // `remember` has changed.
    if (!this.#chat.messages.length) return this.#begin(true);
    this.#stored = this.#storage();
    this.#save();
  }

  /** Ends the conversation without a word more of it. The next `sync` begins another. Returns what was last handed out. */
  forget(): string | undefined {
    const handedOut = this.#handedOut;
    this.#end();
    this.#began = undefined;
    return handedOut;
  }

  hostConnected(): void {
    const page = this.#host.ownerDocument;
    const { signal } = (this.#listening = new AbortController());
    page.defaultView?.addEventListener('pageshow', this.#catchUp, { signal });
    page.defaultView?.addEventListener('pagehide', this.#leave, { signal });
    // A phone may end a hidden page with no other warning.
    page.addEventListener('visibilitychange', () => page.hidden && this.#save(true), { signal });
    this.#catchUp();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#leave();
    // A move in the DOM is a removal and an insertion in one task.
    queueMicrotask(() => this.#host.isConnected || this.#chat?.stop());
  }

  #storage(): StoredChat | undefined {
    const { remember, endpoint } = this.#host;
    const owner = remember && endpoint && this.#keeper.owner;
    return owner ? new StoredChat(endpoint, owner) : undefined;
  }

  #end(): void {
    this.#chat?.drop();
    if (this.#chat) this.#host.session = undefined;
    this.#chat = this.#stored = this.#handedOut = this.problem = undefined;
    this.isWaiting = false;
  }

  /** Begins with what is stored, if `mayRestore` and there is any, and otherwise with `history`. */
  #begin(mayRestore: boolean): void {
    const host = this.#host;
    const { endpoint, history } = host;
    this.#end();
    if (!endpoint && isBlank(history)) return;
    const code = protocols.get(plain(host.protocol ?? 'ai-sdk'));
    if (!code) {
      this.problem = `protocol: expected "ai-sdk" or "ag-ui", got ${quote(host.protocol)}`;
      return reportProblem(host, this.problem);
    }
    const protocol = host.use(code);
    this.isWaiting = !protocol;
    if (!protocol) return;

    this.#stored = this.#storage();
    const { chat: saved, draft = '' } = (mayRestore && this.#stored?.read()) || {};
    this.#composer.draft ||= draft;
    const chat: ChatConnection = new ChatConnection({
      protocol,
      history,
      saved,
      remember: !!this.#stored,
      clock: () => host.now(),
      request: () => this.#request(),
      onMessages: () => this.#handOut(chat),
    });
    this.#chat = chat;
    const { errors } = chat.store.snapshot;
    for (const { code, message } of errors) if (code === 'history') reportProblem(host, message);
    host.session = chat.store.snapshot;
    chat.store.subscribe((session) => chat === this.#chat && (host.session = session));
    if (!mayRestore) this.#save();
  }

  /** With `isLeaving`, an entry that the host has removed, as at sign-out, or that the next page has written, stays so. */
  #save(isLeaving = this.#hasLeft): void {
    const chat = this.#chat;
    if (!this.#stored || (isLeaving && this.#stored.hasChanged)) return;
    this.#stored.write({ chat: chat?.messages.length ? chat.saved : undefined, draft: this.#composer.draft });
  }

  /** Adds the draft, and the text that has streamed so far. */
  readonly #leave = (): void => {
    this.#hasLeft = true;
    this.#save();
  };

  /** The conversation may have gone on, or ended, on a later page. */
  readonly #catchUp = (): void => {
    this.#hasLeft = false;
    if (!this.#stored?.hasChanged) return;
    this.forget();
    this.#composer.draft = '';
    this.#host.requestUpdate();
  };

  #handOut(chat: ChatConnection): void {
    if (chat !== this.chat) return;
    this.#save();
    const { messages } = chat;
    const before = this.#handedOut;
    this.#handedOut = identity(messages);
    if (this.#handedOut !== before) emit(this.#host, 'messages-change', messages);
  }

  async #request(): Promise<ChatRequest> {
    const { endpoint, headers, body, credentials } = this.#host;
    const request = {
      url: endpoint!,
      headers: (await readPart('headers', headers)) as HeadersInit | undefined,
      body: (await readPart('body', body)) as Data | undefined,
      credentials: credentials ?? undefined,
    };
    // If the account has changed while these were made, this ends the conversation, and the request with it.
    this.#keeper.look();
    return request;
  }
}
