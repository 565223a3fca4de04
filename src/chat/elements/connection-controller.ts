import { emit, reportProblem } from '../../base/events.js';
import { fold, identity, isBlank, isData, parseIfJson, quote } from '../../core/data.js';
import { onUse } from '../../core/on-use.js';
import { AiSdkTranscript } from '../rules/connection/ai-sdk.js';
import { ChatConnection, type ChatRequest } from '../rules/connection/connection.js';
import { readJson } from '../rules/session/tools.js';
import type { AccountKeeper } from './account-keeper.js';
import type { StoredChat, Remembered } from './stored-chat.js';
import type { ChatHost } from './settings.js';

const agUiCode = onUse(() => import('../rules/connection/ag-ui/transcript.js'));
const storedCode = onUse(() => import('./stored-chat.js'));

async function readPart(name: string, part: unknown): Promise<unknown> {
  const value = parseIfJson(typeof part === 'function' ? await part() : part);
  if (isBlank(value)) return undefined;
  if (isData(value) || (name === 'headers' && Array.isArray(value))) return value;
  // Not quoted, as it may hold a secret.
  throw new TypeError(`${name}: expected a JSON object`);
}

/** Keeps an element's own conversation: one for each `endpoint`, `protocol` and `history`. */
export class ConnectionController {
  /** Why the attributes cannot be used. */
  problem?: string;
  /** There should be a conversation, but some of its code has not come yet. */
  isWaiting = false;
  readonly #host: ChatHost;
  readonly #keeper: AccountKeeper;
  /** It holds the draft. */
  readonly #field: HTMLTextAreaElement;
  #chat?: ChatConnection;
  #stored?: StoredChat;
  /** The inputs that the conversation began with. `content` is that of `history`. */
  #began?: { target: string; history: unknown; content: string };
  /** The JSON that was last handed out to be saved. A host may well set it as `history`. */
  #handedOut?: string;

  constructor(host: ChatHost, keeper: AccountKeeper, field: HTMLTextAreaElement) {
    this.#host = host;
    this.#keeper = keeper;
    this.#field = field;
    // A move in the DOM is a removal and an insertion in one task.
    host.addController({ hostDisconnected: () => queueMicrotask(() => host.isConnected || this.#chat?.stop()) });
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
    const isKnown = before && history === before.history;
    const content = isKnown ? before.content : identity(isBlank(history) ? [] : (readJson(history) ?? 'unreadable'));
    this.#began = { target, history, content };
    if (target !== before?.target || this.isWaiting) return this.#begin(true);
    if (content !== before.content && content !== this.#handedOutContent) return this.#begin(false);
    if (!this.#chat || !this.#entry === !this.#stored?.entry) return;
    // `remember` has changed.
    if (!this.#chat.messages.length) this.#begin(true);
    else if (this.#followRemember()) this.#stored?.save();
  }

  /** Ends the conversation without a word more of it. The next `sync` begins another. Returns what was last handed out. */
  forget(): string | undefined {
    const handedOut = this.#handedOutContent;
    this.#end();
    this.#began = undefined;
    this.#field.value = '';
    this.#host.requestUpdate();
    return handedOut;
  }

  get #handedOutContent(): string | undefined {
    return this.#handedOut && identity(JSON.parse(this.#handedOut));
  }

  /** Where the conversation is to be stored, if anywhere. */
  get #entry(): StoredChat['entry'] {
    const { remember, endpoint } = this.#host;
    const owner = remember && endpoint && this.#keeper.account.owner;
    return owner ? { endpoint, owner } : undefined;
  }

  /** Returns `false` while the code for it has not come. */
  #followRemember(): boolean {
    const entry = this.#entry;
    const code = entry && this.#host.use(storedCode);
    const current = (): Remembered => ({ chat: this.#chat?.saved, draft: this.#field.value });
    if (code) this.#stored ??= new code.StoredChat(this.#host, current, () => this.forget());
    if (this.#stored) this.#stored.entry = entry;
    return !entry || !!code;
  }

  #end(): void {
    this.#chat?.drop();
    if (this.#chat) this.#host.session = undefined;
    if (this.#stored) this.#stored.entry = undefined;
    this.#chat = this.#handedOut = this.problem = undefined;
    this.isWaiting = false;
  }

  /** Begins with what is stored, if `mayRestore` and there is any, and otherwise with `history`. */
  #begin(mayRestore: boolean): void {
    const host = this.#host;
    const { endpoint, history } = host;
    this.#end();
    if (!endpoint && isBlank(history)) return;
    const name = fold(host.protocol ?? 'ai-sdk').replace(/[-_]/g, '');
    if (name !== 'aisdk' && name !== 'agui') {
      this.problem = `protocol: expected "ai-sdk" or "ag-ui", got ${quote(host.protocol)}`;
      return reportProblem(host, this.problem);
    }
    const protocol = name === 'agui' ? host.use(agUiCode)?.AgUiTranscript : AiSdkTranscript;
    this.isWaiting = !protocol || !this.#followRemember();
    if (!protocol || this.isWaiting) return;
    const { chat: saved, draft = '' } = (mayRestore && this.#stored?.read()) || {};
    this.#field.value ||= draft;
    this.#chat = new ChatConnection({
      protocol,
      history,
      saved,
      remember: !!this.#entry,
      clock: () => host.now(),
      request: () => this.#request(),
      onSession: (session) => (host.session = session),
      onMessages: () => this.#handOut(),
    });
    for (const { code, message } of this.#chat.session.errors) if (code === 'history') reportProblem(host, message);
    if (!mayRestore) this.#stored?.save();
  }

  #handOut(): void {
    const chat = this.#chat;
    if (!chat || chat !== this.chat) return;
    this.#stored?.save();
    const before = this.#handedOut;
    this.#handedOut = chat.json;
    if (this.#handedOut !== before) emit(this.#host, 'messages-change', JSON.parse(this.#handedOut));
  }

  async #request(): Promise<ChatRequest> {
    const { endpoint, headers, body, credentials } = this.#host;
    const parts = { headers: await readPart('headers', headers), body: await readPart('body', body) };
    // If the account has changed while these were made, this ends the conversation, and the request with it.
    this.#keeper.look();
    return { url: endpoint!, credentials: credentials ?? undefined, ...parts } as ChatRequest;
  }
}
