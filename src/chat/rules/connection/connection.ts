import { type Data, isBlank } from '../../../core/data.js';
import { readMessages } from '../session/history.js';
import { createSessionStore, type SessionStore } from '../session/store.js';
import { openQuestion } from '../session/timeline.js';
import type { SessionReader, SessionTool } from '../session/types.js';
import type { Clock } from '../../../core/tools/types.js';
import { agUi } from '../../protocols/ag-ui/index.js';
import { AgUiTranscript } from '../../protocols/ag-ui/transcript.js';
import { aiSdk } from '../../protocols/ai-sdk/reader.js';
import { AiSdkTranscript } from '../../protocols/ai-sdk/transcript.js';
import { postForEvents, StreamError } from './stream.js';
import { newId, type Transcript } from './transcript.js';

export const PROTOCOLS = {
  'ai-sdk': { reader: aiSdk, Transcript: AiSdkTranscript },
  'ag-ui': { reader: agUi, Transcript: AgUiTranscript },
};

export type Protocol = keyof typeof PROTOCOLS;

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
  readonly history?: unknown;
  readonly clock?: Clock;
  /** `messages` has changed: a request is about to go, or its stream has ended. */
  onMessages?(): void;
}

/** With these a server refuses the message itself, so each later request would fail if it held that message too. */
const REFUSALS = [400, 413, 422];

/**
 * One conversation with an agent over HTTP, with no DOM. Each question is one run in `store`, from the moment that it is
 * sent and through its approvals. Nothing is ever sent again unless `retry()` is called.
 */
export class ChatConnection {
  readonly store: SessionStore;
  readonly #options: ChatOptions;
  readonly #transcript: Transcript;
  #runId: string;
  #request?: AbortController;
  /** The user has decided on approvals, and the server has yet to be told. */
  #hasDecisions = false;
  #wasRefused = false;

  constructor(options: ChatOptions) {
    const { reader, Transcript } = PROTOCOLS[options.protocol];
    this.#options = options;
    this.#transcript = new Transcript(readMessages(options.history).messages);
    this.store = createSessionStore(this.#inOwnRun(reader()), options);
    this.store.load(options.history);
    this.#runId = this.store.snapshot.runId ?? newId();
  }

  /** The conversation in the protocol's own form, to be saved and given back as `history`. */
  get messages(): Data[] {
    return this.#transcript.messages;
  }

  get canRetry(): boolean {
    return this.store.snapshot.status === 'failed' && !this.#openApprovals.length;
  }

  /** Stops the run that goes on, rejects the approvals that are open, and asks. Resolves when the stream has ended. */
  async send(text: string): Promise<void> {
    if (isBlank(text)) return;
    this.stop();
    if (this.#wasRefused) this.#transcript.dropUserMessage();
    const rejected = this.#transcript.addUserMessage(text);
    for (const tool of this.store.snapshot.tools) {
      const isRejected = tool.runId === this.#runId && rejected.includes(tool.approvalId);
      if (isRejected || tool.status === 'awaiting-approval') this.#record(tool, false);
    }
    this.store.addUserMessage(text);
    this.#runId = newId();
    await this.#post();
  }

  /** Answers an approval, once. The server is told when none is open any more. */
  async decide({ key }: Pick<SessionTool, 'key'>, approved: boolean): Promise<void> {
    const tool = this.#openApprovals.find((open) => open.key === key);
    if (!tool) return;
    this.#transcript.decide(tool.approvalId!, approved);
    this.#hasDecisions = true;
    this.#record(tool, approved);
    await this.#sendDecisions();
  }

  /** Asks the agent to go on after a failure. What its tools have given stays, and no approval is sent again. */
  async retry(): Promise<void> {
    if (this.canRetry) await this.#post();
  }

  stop(): void {
    const request = this.#request;
    this.#request = undefined;
    request?.abort();
    this.store.stop();
    if (request) this.#options.onMessages?.();
  }

  get #openApprovals(): SessionTool[] {
    return this.store.snapshot.tools.filter(({ status }) => status === 'awaiting-approval');
  }

  /** Whatever a server calls its runs, its events belong to the question that they answer. */
  #inOwnRun(reader: SessionReader): SessionReader {
    return () => {
      const read = reader();
      return (event) => read(event).map((own) => ({ ...own, runId: this.#runId, resume: true }));
    };
  }

  #record({ id, runId }: SessionTool, approved: boolean): void {
    this.store.dispatch({ type: 'tool-decision', id, runId, approved });
  }

  async #sendDecisions(): Promise<void> {
    const session = this.store.snapshot;
    const isReady = session.status !== 'running' && !this.#openApprovals.length && !openQuestion(session);
    if (this.#hasDecisions && isReady) await this.#post();
  }

  async #post(): Promise<void> {
    this.#request?.abort();
    const request = (this.#request = new AbortController());
    this.#hasDecisions = this.#wasRefused = false;
    this.store.dispatch({ type: 'run-start', runId: this.#runId, resume: true });
    const error = await this.#stream(request.signal).catch((error: unknown) => error ?? new Error());
    if (this.#request !== request) return;

    this.#request = undefined;
    if (this.store.snapshot.status === 'running') this.#fail(error);
    this.#options.onMessages?.();
    if (this.store.snapshot.status === 'completed') await this.#sendDecisions();
  }

  async #stream(signal: AbortSignal): Promise<void> {
    const { url, credentials, ...own } = await this.#options.request();
    signal.throwIfAborted();
    const headers = new Headers({ 'content-type': 'application/json', accept: 'text/event-stream' });
    new Headers(own.headers).forEach((value, name) => headers.set(name, value));
    const body = JSON.stringify(this.#transcript.request(own.body ?? {}));
    this.#options.onMessages?.();
    const isDone = await postForEvents({ url, headers, body, credentials, signal }, (event) => {
      this.#transcript.read(event);
      this.store.push(event);
    });
    // A stream that the AI SDK's writer made by hand has no `finish` of its own.
    if (isDone && !signal.aborted) this.store.push({ type: 'finish' });
  }

  #fail(error: unknown = new StreamError('network', 'The stream ended early')): void {
    const { code, status = 0 } = error instanceof StreamError ? error : ({} as Partial<StreamError>);
    this.#wasRefused = REFUSALS.includes(status);
    const message = error instanceof Error ? error.message : String(error);
    this.store.dispatch({ type: 'error', runId: this.#runId, message, code });
  }
}
