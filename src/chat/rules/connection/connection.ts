import { asText, type Data, digest, identity, isBlank } from '../../../core/data.js';
import { onUse } from '../../../core/on-use.js';
import type { Clock } from '../../../core/tools/types.js';
import { readSession, withToken } from '../session/history.js';
import { LOCAL, UNFINISHED } from '../session/notes.js';
import { readMessages, withoutLocal, withoutNotes } from '../session/saved.js';
import { awaitsApproval, fatalError, openQuestion } from '../session/timeline.js';
import type { Session, SessionError, SessionErrorCode, SessionStatus, SessionTool } from '../session/types.js';
import { isRefusal, middleOf, refusalCode, sentFrom } from './refusal.js';
import { inTime, postForEvents, StreamError } from './stream.js';
import type { Claim } from './tabs.js';
import { type Fault, idOf, newId, type Protocol, readSaved, type Saved, type Transcript } from './transcript.js';

const tabsCode = onUse(() => import('./tabs.js'));

export interface ChatRequest {
  readonly url: string;
  readonly headers?: HeadersInit;
  readonly body?: Data;
  readonly credentials?: RequestCredentials;
}

export interface ChatOptions {
  readonly protocol: Protocol;
  /** Asked before each request. */
  request(): ChatRequest | Promise<ChatRequest>;
  /** Messages in the protocol's form. */
  readonly history?: unknown;
  /** What `saved` was, or its JSON text. It takes the place of `history`. */
  readonly saved?: unknown;
  /** The page keeps `saved`, so the origin may also keep a digest of each approval that was answered. */
  readonly remember?: boolean;
  readonly clock?: Clock;
  onSession?(session: Session): void;
  /** It is time to save: after what the user did, before a request, after each tool result and at a stream's end. */
  onMessages?(): void;
}

/** The events of either protocol that bring a tool's result or end a run. */
const WORTH_SAVING = /^(tool-output-.+|finish|TOOL_CALL_RESULT|MESSAGES_SNAPSHOT|RUN_FINISHED)$/;
/** Those that come in great numbers, and change nothing that shows. */
const UNSEEN = /^(reasoning|tool-input)-delta$|^(REASONING|THINKING|STATE)_|_ARGS$/;
const ENDED_EARLY: Fault = { code: 'network', message: 'The stream ended early' };

/**
 * One conversation with an agent over HTTP, with no DOM. It keeps the protocol's own messages, and `session` is read
 * from them. A request that the server may have acted on is repeated only by `retry()`.
 */
export class ChatConnection {
  session!: Session;
  readonly #options: ChatOptions;
  readonly #transcript: Transcript;
  #status: SessionStatus;
  #errors: SessionError[];
  #id?: string;
  #firstId: unknown;
  #request?: AbortController;
  #claim?: Claim;
  /** The user has given answers, and no request has yet been made with them. */
  #hasAnswers = false;
  #isDropped = false;

  constructor(options: ChatOptions) {
    const saved = readSaved(options.saved, options.protocol, options.history);
    const { messages, errors } = readMessages(saved.messages);
    this.#options = options;
    this.#errors = errors;
    this.#id = idOf(messages);
    this.#firstId = saved.firstId;
    for (const message of messages) delete message.conversationId;
    this.#transcript = new options.protocol(messages, options.clock ?? Date.now, saved.more);
    const isAnswered = messages.some(({ role }) => role === 'assistant' || role === 'activity');
    this.#status = saved.isStopped ? 'cancelled' : isAnswered ? 'completed' : 'idle';
    if (saved.failure) this.#fail(saved.failure);
    this.#show();
    this.#closeLapsed();
  }

  /** The conversation in the protocol's own form, to be given back as `history`. */
  get messages(): Data[] {
    return JSON.parse(this.json) as Data[];
  }

  get json(): string {
    return JSON.stringify(this.#kept, withoutNotes);
  }

  /** All that restores the conversation, as JSON. A reply that is on its way is restored as one that broke off. */
  get saved(): Data {
    const fault = this.#status === 'running' ? ENDED_EARLY : !this.#last?.[LOCAL] && fatalError(this.session);
    const saved: Saved = {
      protocol: this.#options.protocol.protocol,
      messages: this.#kept,
      more: this.#transcript.more,
      firstId: this.#firstId,
      failure: fault ? { code: fault.code, message: fault.message } : undefined,
      isStopped: this.#status === 'cancelled' || undefined,
    };
    return JSON.parse(JSON.stringify(saved, withoutLocal)) as Data;
  }

  get canRetry(): boolean {
    return this.#status === 'failed' && this.#failure !== 'message-refused' && !this.#awaitsUser;
  }

  /**
   * Answers the first open question, if the text fits it. Otherwise it stops the run that goes on, rejects what is open,
   * and asks. Resolves when the stream has ended.
   */
  async send(text: string): Promise<void> {
    if (isBlank(text) || this.#isDropped) return;
    this.#closeLapsed();
    const question = openQuestion(this.session);
    if (question && this.#take(question, text, text)) return this.#sendAnswers();

    if (this.#failure === 'too-long') this.#leaveOutQuestion();
    if (this.#status !== 'completed' && this.#last?.role === 'assistant') this.#last[UNFINISHED] = true;
    this.#claim?.take();
    this.#transcript.withdraw('rejected');
    this.#show();
    const id = newId();
    this.#id ??= id;
    this.#transcript.addUserMessage(id, text);
    await this.#post(this.#firstId);
  }

  /** Answers a question or an approval, once. `label` shows as the user's words. The server is told when none is open. */
  async answer(id: string, value: unknown, label?: string): Promise<void> {
    if (this.#isDropped) return;
    this.#closeLapsed();
    this.#take(id, value, label);
    await this.#sendAnswers();
  }

  async decide({ key }: Pick<SessionTool, 'key'>, approved: boolean): Promise<void> {
    const tool = this.session.tools.find((tool) => tool.key === key);
    if (tool?.status === 'awaiting-approval') await this.answer(tool.approvalId!, approved);
  }

  /** Asks the agent to go on after a failure. What its tools have given stays, and nothing runs twice. */
  async retry(): Promise<void> {
    if (!this.canRetry || this.#isDropped) return;
    this.#closeLapsed();
    const firstId = this.#failure === 'too-long' ? middleOf(sentFrom(this.#kept, this.#firstId)) : this.#firstId;
    if (this.#last?.role === 'user') delete this.#last[LOCAL];
    await this.#post(firstId);
  }

  /** Ends the run that goes on. */
  stop(): void {
    if (!this.#abort()) return;
    this.#setStatus('cancelled');
    this.#changed();
  }

  /** Ends the conversation for good. Nothing more is sent, shown or called back. */
  drop(): void {
    this.#isDropped = true;
    this.#abort();
    this.#claim?.close();
  }

  get #last(): Data | undefined {
    return this.#transcript.messages.at(-1);
  }

  /** Where the user's first message was refused, or a server gave it another id, the first says the conversation's id. */
  get #kept(): Data[] {
    const messages = this.#transcript.messages.filter((message) => !message[LOCAL]);
    if (messages[0] && idOf(messages) !== this.#id) messages[0] = { ...messages[0], conversationId: this.#id };
    return messages;
  }

  get #failure(): SessionErrorCode | undefined {
    return fatalError(this.session)?.code;
  }

  get #awaitsUser(): boolean {
    return !!openQuestion(this.session) || awaitsApproval(this.session.tools);
  }

  /** A name for what waits to be answered, which is the same in each tab that shows it. */
  get #heldKey(): string | undefined {
    const [held, kept] = [this.#transcript.held.map(({ id, toolCallId }) => ({ id, toolCallId })), this.#kept];
    if (held.length) return digest(identity([kept.findLast(({ role }) => role === 'user')?.id, kept.length, held]));
  }

  #show(session?: Session): void {
    if (this.#isDropped) return;
    const reading = { status: this.#status, errors: this.#errors, before: this.session };
    this.session = session ?? readSession(this.#transcript.messages, reading);
    if (this.session !== reading.before) this.#options.onSession?.(this.session);
  }

  #changed(): void {
    this.#show();
    this.#followClaim();
    if (!this.#isDropped) this.#options.onMessages?.();
  }

  #addError({ code, message = `${code}` }: Partial<Fault>, recoverable: boolean): void {
    this.#show();
    const { runId, messages } = this.session;
    this.#errors.push({ runId: runId ?? '', message, code, recoverable, after: messages.at(-1)?.id ?? null });
  }

  #fail(fault: Fault): void {
    this.#status = 'failed';
    this.#addError(fault, false);
  }

  /** Only a run that goes on can end. An error after which it goes on turns out to have been a notice. */
  #setStatus(status: SessionStatus, message?: string): void {
    const [before, last] = [this.#status, this.#errors.at(-1)];
    if (status === 'running' && before === 'failed') this.#errors.splice(-1, 1, { ...last!, recoverable: true });
    if (status === 'running' || before === 'running') this.#status = status;
    if (status === 'failed' && (before === 'running' || (before === 'completed' && message))) {
      this.#fail({ message: message ?? ((last?.runId === this.session.runId && !last.code && last.message) || '') });
    }
  }

  #abort(): boolean {
    const request = this.#request;
    this.#request = undefined;
    request?.abort();
    return !!request;
  }

  #take(id: string, value: unknown, label?: string): boolean {
    if (!this.#transcript.answer(id, value, label)) return false;
    this.#hasAnswers = true;
    this.#changed();
    return true;
  }

  /** Listens to the other tabs for as long as something is held. If their code fails to load, an answer says so. */
  #followClaim(): Claim | undefined {
    const key = this.#isDropped ? undefined : this.#heldKey;
    if (key === this.#claim?.key) return this.#claim;
    const { module } = tabsCode;
    this.#claim?.close();
    this.#claim = key && module ? new module.Claim(key, this.#options.remember, this.#closeLapsed) : undefined;
    if (!module) tabsCode.load().then(this.#closeLapsed, () => {});
    return this.#claim;
  }

  /** Closes what has expired, or was answered in another tab. */
  readonly #closeLapsed = (): void => {
    if (this.#followClaim()?.isTaken) {
      this.#transcript.withdraw('elsewhere');
      this.#hasAnswers = false;
      this.#addError({ code: 'elsewhere' }, true);
    } else if (this.#transcript.expire?.()) this.#addError({ code: 'expired' }, true);
    else return;
    this.#changed();
  };

  /** Later requests would fail too if they held a message that was refused. It stays on the page. */
  #leaveOutQuestion(): void {
    if (this.#last?.role === 'user') this.#last[LOCAL] = true;
  }

  async #sendAnswers(): Promise<void> {
    if (this.#hasAnswers && this.#status !== 'running' && !this.#awaitsUser) await this.#post(this.#firstId);
  }

  async #post(firstId: unknown): Promise<void> {
    if (this.#isDropped) return;
    this.#abort();
    const { signal } = (this.#request = new AbortController());
    const key = this.#last?.role === 'user' ? undefined : this.#heldKey;
    this.#hasAnswers = false;
    this.#status = 'running';
    this.#show();
    this.#errors = this.#errors.filter(({ runId, recoverable }) => recoverable || runId !== this.session.runId);
    this.#changed();

    const send = (): Promise<void> => this.#exchange(signal, firstId, !key);
    let fault = ENDED_EARLY;
    let claim: Claim | undefined;
    let isElsewhere = false;
    try {
      if (key) {
        await tabsCode.load().catch((error: Error) => Promise.reject(new StreamError('network', error.message)));
        claim = this.#followClaim();
        isElsewhere = !(await claim?.once(send, signal));
      } else await send();
    } catch (error) {
      if (signal.aborted) return;
      fault = error instanceof StreamError ? error : { message: String(Object(error).message ?? error) };
      if (fault.code === 'too-long') this.#firstId ??= null;
      else if (isRefusal(fault)) this.#leaveOutQuestion();
    }
    if (signal.aborted) return;
    this.#request = undefined;
    if (isElsewhere) this.#status = 'completed';
    else if (claim?.key === this.#heldKey) claim?.release();
    if (this.#status === 'running') this.#fail(fault);
    this.#closeLapsed();
    this.#changed();
    if (this.#status === 'completed') await this.#sendAnswers();
  }

  /** Sends the messages from `firstId` on, and reads the reply. It asks again only after a refusal that it can mend. */
  async #exchange(signal: AbortSignal, firstId: unknown, wantsReply: boolean): Promise<void> {
    const transcript = this.#transcript;
    const { url, credentials, ...own } = await inTime(this.#options.request());
    signal.throwIfAborted();
    const headers = new Headers({ 'content-type': 'application/json', accept: 'text/event-stream' });
    new Headers(own.headers).forEach((value, name) => headers.set(name, value));
    const whole = transcript.request((this.#id ??= newId()), own.body ?? {});
    const messages = sentFrom(whole.messages, firstId);
    const body = JSON.stringify({ ...whole, messages }, withoutNotes);
    this.#changed();

    const before = this.session;
    let hasFinished = false;
    const read = (event: Data): void => {
      const type = asText(event.type) ?? '';
      const status = transcript.read(event) ?? this.#status;
      const isSame = status === this.#status;
      hasFinished = type === 'finish' || (hasFinished && type !== 'start');
      this.#firstId = firstId;
      if (!isSame) this.#setStatus(status, asText(event.errorText ?? event.message));
      if (WORTH_SAVING.test(type)) this.#changed();
      else if (!UNSEEN.test(type)) this.#show(isSame ? withToken(this.session, this.#last, event.delta) : undefined);
    };
    try {
      const isDone = await postForEvents(url, { headers, body, credentials, signal }, read);
      signal.throwIfAborted();
      // What the AI SDK's writer adds by hand has no `finish` of its own.
      if (isDone || hasFinished) read({ type: 'finish' });
    } catch (thrown) {
      signal.throwIfAborted();
      const error = thrown as StreamError;
      if (transcript.fail(error)) return this.#exchange(signal, firstId, wantsReply);
      if (isRefusal(error)) error.code = refusalCode(error, messages);
      // With a `firstId`, the user was told once that the conversation is too long, and has gone on with it.
      if (error.code === 'too-long' && firstId !== undefined)
        return this.#exchange(signal, middleOf(messages), wantsReply);
      if (this.#status === 'running') throw error;
    }
    const { messages: said, tools, errors } = this.session;
    const isEmpty = said.every(({ text }, index) => text === before.messages[index]?.text || isBlank(text));
    if (wantsReply && this.#status === 'completed' && isEmpty && tools === before.tools && errors === before.errors)
      this.#addError({ code: 'empty' }, true);
  }
}
