import { asText, type Data, digest, identity, isBlank } from '../../../core/data.js';
import type { Clock } from '../../../core/tools/types.js';
import { readMessages } from '../session/history.js';
import { withoutNotes } from '../session/notes.js';
import { openLog, type SessionLog } from '../session/log.js';
import { fatalError, openQuestion } from '../session/timeline.js';
import type { Session, SessionErrorCode, SessionEvent, SessionTool, UncheckedEvent } from '../session/types.js';
import { type ChatRequest, exchange } from './exchange.js';
import { isRefusal, middleOf, sentFrom } from './refusal.js';
import { idOf, readSaved, type Saved, withId } from './saved.js';
import type { StreamError } from './stream.js';
import { Tabs } from './tabs.js';
import { newId, type Protocol, type Transcript } from './transcript.js';

/** Each protocol's code is fetched when a chat first speaks it. */
export const PROTOCOLS = {
  'ai-sdk': async (): Promise<Protocol> => (await import('./ai-sdk/transcript.js')).protocol,
  'ag-ui': async (): Promise<Protocol> => (await import('./ag-ui/transcript.js')).protocol,
};

export type ProtocolName = keyof typeof PROTOCOLS;

export type { ChatRequest };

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
  /** It is time to save: after what the user did, before a request, after each tool result and at a stream's end. */
  onMessages?(): void;
}

/** The events of either protocol that bring a tool's result or end a run. */
const WORTH_SAVING = /^(tool-output-.+|finish|TOOL_CALL_RESULT|MESSAGES_SNAPSHOT|RUN_FINISHED)$/;

const ENDED_EARLY = { code: 'network', message: 'The stream ended early' };

/** Whether a request brought the user nothing to read. */
const isEmpty = (before: Session, after: Session): boolean =>
  after.tools === before.tools &&
  after.errors === before.errors &&
  after.messages.every((message, index) => message === before.messages[index] || isBlank(message.text));

/**
 * One conversation with an agent over HTTP, with no DOM. Each question is one run in `store`, from the moment that it is
 * sent and through its approvals. A request that the server may have acted on is repeated only by `retry()`.
 */
export class ChatConnection {
  readonly store: SessionLog;
  readonly #options: ChatOptions;
  readonly #transcript: Transcript;
  readonly #tabs: Tabs;
  #id?: string;
  #runId: string;
  #request?: AbortController;
  /** The user has given answers, and no request has yet been made with them. */
  #hasAnswers = false;
  /** Set once a server has found the conversation too long: the id of the first message to send, or `null` for all. */
  #firstId: unknown;
  /** The message that the server refused last. Later requests would fail if they held it too. */
  #refused?: Data;
  #isDropped = false;

  constructor(options: ChatOptions) {
    const { protocol, clock = Date.now, remember = false } = options;
    const saved = readSaved(options.saved, protocol.name) ?? { messages: options.history };
    const { messages } = readMessages(saved.messages);
    this.#options = options;
    this.#id = idOf(messages);
    this.#firstId = saved.firstId;
    const copies = structuredClone(messages.map(({ conversationId: _, ...message }) => message));
    this.#transcript = new protocol.Transcript(copies, clock, saved.more);
    this.#tabs = new Tabs(remember, () => this.#closeLapsed() && this.#changed());

    // Whatever a server calls its runs, its events belong to the question that they answer.
    this.store = openLog(() => {
      const translate = protocol.reader();
      return (event) => translate(event).map((own) => ({ ...own, runId: this.#runId, resume: true }));
    }, options).log;
    this.store.load(saved.messages);
    this.#runId = (messages.at(-1)?.role !== 'user' && this.store.snapshot.runId) || newId();
    if (saved.failure || saved.isStopped) this.#apply([{ type: 'run-start', resume: true }]);
    if (saved.failure) this.#fail(saved.failure);
    else if (saved.isStopped) this.store.stop();
    this.#closeLapsed();
  }

  /** The conversation in the protocol's own form, to be given back as `history`. */
  get messages(): Data[] {
    return JSON.parse(JSON.stringify(withId(this.#transcript.messages, this.#id), withoutNotes)) as Data[];
  }

  /** All that restores the conversation, as JSON. A reply that is on its way is restored as one that broke off. */
  get saved(): Data {
    const session = this.store.snapshot;
    const { code, message } = session.status === 'running' ? ENDED_EARLY : (fatalError(session) ?? {});
    const failure = message !== undefined && !this.#refused ? { code, message } : undefined;
    const { messages, more } = this.#transcript;
    const protocol = this.#options.protocol.name;
    const saved: Saved = { protocol, messages: withId(messages, this.#id), more, firstId: this.#firstId, failure };
    const isStopped = session.status === 'cancelled' || undefined;
    return JSON.parse(JSON.stringify({ ...saved, isStopped } satisfies Saved)) as Data;
  }

  get canRetry(): boolean {
    return this.store.snapshot.status === 'failed' && this.#failure !== 'message-refused' && !this.#awaitsUser;
  }

  /**
   * Answers the first open question, if the text fits it. Otherwise it stops the run that goes on, rejects what is open,
   * and asks. Resolves when the stream has ended.
   */
  async send(text: string): Promise<void> {
    if (isBlank(text) || this.#isDropped) return;
    this.#closeLapsed();
    const question = openQuestion(this.store.snapshot);
    if (question && this.#take(question, text, text)) return this.#sendAnswers();

    this.#stop();
    if (this.#failure === 'too-long') this.#dropUserMessage();
    const key = this.#heldKey;
    if (key) this.#tabs.take(key);
    this.#apply(this.#transcript.withdraw('rejected'));
    const id = newId();
    this.#id ??= id;
    this.#transcript.addUserMessage(id, text);
    this.#runId = newId();
    this.store.addUserMessage(text);
    await this.#post();
  }

  /** Answers a question or an approval, once. `label` shows as the user's words. The server is told when none is open. */
  async answer(id: string, value: unknown, label?: string): Promise<void> {
    if (this.#isDropped) return;
    if (this.#closeLapsed()) this.#changed();
    this.#take(id, value, label);
    await this.#sendAnswers();
  }

  async decide({ key }: Pick<SessionTool, 'key'>, approved: boolean): Promise<void> {
    const tool = this.store.snapshot.tools.findLast((tool) => tool.key === key);
    if (tool?.status === 'awaiting-approval') await this.answer(tool.approvalId!, approved);
  }

  /** Asks the agent to go on after a failure. What its tools have given stays, and nothing runs twice. */
  async retry(): Promise<void> {
    if (!this.canRetry || this.#isDropped) return;
    this.#closeLapsed();
    if (this.#refused) this.#transcript.messages.push(this.#refused);
    const isTooLong = this.#failure === 'too-long';
    await this.#post(isTooLong ? middleOf(sentFrom(this.#transcript.messages, this.#firstId)) : this.#firstId);
  }

  /** Ends the run that goes on. */
  stop(): void {
    if (!this.#isDropped && this.#stop()) this.#changed();
  }

  /** Ends the conversation for good. Nothing more is sent, shown or called back. */
  drop(): void {
    this.#isDropped = true;
    this.#abort();
    this.#tabs.close();
  }

  get #failure(): SessionErrorCode | undefined {
    return fatalError(this.store.snapshot)?.code;
  }

  get #awaitsUser(): boolean {
    const session = this.store.snapshot;
    return !!openQuestion(session) || session.tools.some(({ status }) => status === 'awaiting-approval');
  }

  /** A name for what waits to be answered, which is the same in each tab that shows it. */
  get #heldKey(): string | undefined {
    const { held, messages } = this.#transcript;
    if (!held.length) return;
    return digest(identity([messages.findLast(({ role }) => role === 'user')?.id, messages.length, held]));
  }

  #apply(events: readonly UncheckedEvent[]): void {
    if (this.#isDropped) return;
    for (const event of events) this.store.dispatch({ ...event, runId: this.#runId } as SessionEvent);
  }

  #notice(code: SessionErrorCode, message: string): void {
    this.#apply([{ type: 'error', code, message, recoverable: true }]);
  }

  #changed(): void {
    if (this.#isDropped) return;
    if (this.#transcript.held.length) this.#tabs.open();
    else if (!this.#request) this.#tabs.close();
    this.#options.onMessages?.();
  }

  #abort(): boolean {
    const request = this.#request;
    this.#request = undefined;
    request?.abort();
    return !!request;
  }

  #stop(): boolean {
    const hadRequest = this.#abort();
    this.store.stop();
    return hadRequest;
  }

  #take(id: string, value: unknown, label?: string): boolean {
    const events = this.#transcript.answer(id, value, label);
    if (!events) return false;
    this.#hasAnswers = true;
    this.#apply(events);
    this.#changed();
    return true;
  }

  /** Closes what has expired, or was answered in another tab. Returns whether there was any. */
  #closeLapsed(isTaken = false): boolean {
    const key = this.#heldKey;
    if (key) this.#tabs.open();
    const isElsewhere = isTaken || (!!key && this.#tabs.isTaken(key));
    const events = isElsewhere ? this.#transcript.withdraw('elsewhere') : (this.#transcript.expire?.() ?? []);
    this.#apply(events);
    if (isElsewhere) this.#hasAnswers = false;
    if (isElsewhere) this.#notice('elsewhere', 'Another tab has answered this');
    else if (events.length) this.#notice('expired', 'The time to answer has passed');
    return isElsewhere || events.length > 0;
  }

  #dropUserMessage(): Data | undefined {
    const { messages } = this.#transcript;
    return messages.at(-1)?.role === 'user' ? messages.pop() : undefined;
  }

  async #sendAnswers(): Promise<void> {
    if (this.#hasAnswers && this.store.snapshot.status !== 'running' && !this.#awaitsUser) await this.#post();
  }

  async #post(firstId = this.#firstId): Promise<void> {
    if (this.#isDropped) return;
    this.#abort();
    const request = (this.#request = new AbortController());
    const key = this.#heldKey;
    const isMessage = this.#transcript.messages.at(-1)?.role === 'user';
    this.#hasAnswers = false;
    this.#refused = undefined;
    this.#apply([{ type: 'run-start', resume: true }]);
    const before = this.store.snapshot;
    this.#changed();

    let error: unknown = ENDED_EARLY;
    const send = (): Promise<void> =>
      this.#exchange(request.signal, firstId).catch((thrown: unknown) => void (error = thrown ?? error));
    const wasSent = key && !isMessage ? await this.#tabs.once(key, send) : await send().then(() => true);
    if (this.#request !== request) return;

    this.#request = undefined;
    const after = this.store.snapshot;
    const wantsReply = isMessage || !key;
    if (key && wasSent && key === this.#heldKey) this.#tabs.release(key);
    if (!wasSent) this.#apply([{ type: 'run-end' }]);
    else if (after.status === 'running') this.#fail(error);
    else if (after.status === 'completed' && wantsReply && isEmpty(before, after))
      this.#notice('empty', 'The reply is empty');
    this.#closeLapsed(!wasSent);
    this.#changed();
    if (this.store.snapshot.status === 'completed') await this.#sendAnswers();
  }

  #exchange(signal: AbortSignal, firstId: unknown): Promise<void> {
    return exchange(this.#transcript, firstId, {
      id: (this.#id ??= newId()),
      signal,
      request: () => this.#options.request(),
      onSend: () => this.#changed(),
      onEvent: (event, accepted) => {
        this.#firstId = accepted;
        this.store.push(event);
        if (WORTH_SAVING.test(asText(event.type) ?? '')) this.#changed();
      },
    });
  }

  #fail(error: unknown): void {
    const { code, message = String(error) } = error as Partial<StreamError>;
    if (code === 'too-long') this.#firstId ??= null;
    else if (isRefusal(error)) this.#refused = this.#dropUserMessage();
    const pending = this.#transcript.held.map(({ toolCallId }) => toolCallId);
    this.#apply([{ type: 'error', message, code, pending }]);
  }
}
