// @ts-expect-error This module, the package's only one that Node and bundlers both read, comes with no types.
import { applyPatch } from 'fast-json-patch/module/core.mjs';
import { asText, type Data, dig, identity, toId } from '../../../../core/data.js';
import { readInstant, toIso } from '../../../../core/values/time.js';
import { ask, interruptsOf } from '../../../protocols/ag-ui/interrupts.js';
import { UNSENT } from '../../session/notes.js';
import { INTERRUPT } from '../../session/saved.js';
import { readTime } from '../../session/tools.js';
import type { SessionStatus } from '../../session/types.js';
import { StreamError } from '../stream.js';
import { newId, type Transcript } from '../transcript.js';
import { answerInterrupt, cancelInterrupt, type Interrupt } from './answers.js';
import { callsOf, messagesWriter, withEndings } from './messages.js';

/** The words of a server that refuses a request for what its `resume` has or lacks. */
const ABOUT_RESUME = /interrupt|resum|pending|approv/i;

const isInterrupt = (content: unknown): content is Interrupt =>
  Array.isArray(dig(content, 'events')) && Array.isArray(dig(content, 'values'));

/**
 * A conversation as AG-UI messages, sent as a `RunAgentInput`.
 *
 * A thread is stuck until its server has had the answers to its interrupts, and AG-UI requires that they are safe to
 * send again. So they go again if their request got no stream. If it got one that broke, the server has most likely
 * acted on them: the next request is without them, and they follow only if the server refuses that one.
 */
export class AgUiTranscript implements Transcript {
  static readonly protocol = 'ag-ui';
  /** The agent's state, and the one that the host's `body` last had. */
  readonly more: { state?: unknown; given?: string };
  #write?: (event: Data) => void;
  /** The interrupts whose answers the last request was the first to have. */
  #sent: Interrupt[] = [];
  /** What the last request did with the answers, while the server has yet to go on from them. */
  #attempt?: 'with' | 'without';
  /** What the next request does with answers that were sent before. By default it leaves them out. */
  #again?: 'repeat' | 'cancel';

  constructor(
    readonly messages: Data[],
    readonly now: () => number,
    more: unknown,
  ) {
    const { state = {}, given } = Object(more) as Data;
    this.more = { state, given: asText(given) };
  }

  get held(): Interrupt[] {
    return this.#interrupts.filter((interrupt) => !interrupt.reply || interrupt[UNSENT]);
  }

  addUserMessage(id: string, text: string): void {
    // The user has moved on, so a yes that the server may still lack must not take effect now.
    for (const interrupt of this.#interrupts)
      if (interrupt.values.includes(true)) interrupt.reply = { status: 'cancelled' };
    this.messages.push({ id, role: 'user', content: text });
  }

  answer(id: string, value: unknown, label?: string): boolean {
    const interrupt = this.held.find((open) => !open.reply && toId(open.id) === id);
    return !!interrupt && answerInterrupt(interrupt, value, label);
  }

  withdraw(why: 'rejected' | 'elsewhere'): void {
    for (const interrupt of this.held) {
      const { reply, values } = interrupt;
      const isYes = reply?.status === 'resolved' && values.includes(true);
      if (why === 'elsewhere' || !reply || isYes) cancelInterrupt(interrupt, why);
    }
  }

  expire(): boolean {
    const expired = this.held.filter((open) => open.reply?.status !== 'cancelled' && this.#isExpired(open));
    for (const interrupt of expired) cancelInterrupt(interrupt, 'expired');
    return expired.length > 0;
  }

  request(threadId: string, own: Data): Data & { messages: Data[] } {
    const { messages, more } = this;
    const interrupts = this.#interrupts;
    this.#sent = this.held;
    const resumed = this.#sent.length || this.#again ? interrupts : [];
    const resume = resumed.map((interrupt) => ({
      interruptId: interrupt.id,
      ...(this.#again === 'cancel' || this.#isExpired(interrupt) ? { status: 'cancelled' } : interrupt.reply),
    }));
    for (const interrupt of this.#sent) interrupt[UNSENT] = false;
    this.#attempt = resumed.length ? 'with' : interrupts.length ? 'without' : undefined;
    this.#again = this.#write = undefined;

    // On another try, the model goes on from its last tool call. Some refuse a prompt that ends in their own words.
    const isOwnWords = (last: Data = {}): boolean =>
      (last.role === 'assistant' && !callsOf(last).length) || last.role === 'reasoning';
    while (!resume.length && isOwnWords(messages.at(-1))) messages.pop();

    // The host's state counts when the host changes it. In between, the agent's does.
    if (own.state !== undefined && identity(own.state) !== more.given) {
      Object.assign(more, { state: own.state, given: identity(own.state) });
    }
    return {
      ...{ threadId, protocolVersion: '1.0', tools: [], context: [], forwardedProps: {} },
      ...own,
      runId: newId(),
      state: more.state ?? undefined,
      messages: withEndings(messages, new Set(resumed.map(({ toolCallId }) => toolCallId))),
      ...(resume.length > 0 && { resume }),
    };
  }

  read(event: Data): SessionStatus | undefined {
    const { type, outcome } = event;
    if (type === 'RUN_ERROR' && this.#attempt === 'without') {
      const message = asText(event.message) ?? '';
      if (ABOUT_RESUME.test(message)) throw new StreamError('status', message);
      this.#again = 'cancel';
    }
    if (type !== 'RUN_STARTED') this.#attempt = undefined;

    const dated = ({ timestamp }: Data): string => toIso(Math.min(readTime(timestamp) ?? Infinity, this.now()));
    (this.#write ??= messagesWriter(this.messages, dated))(event);
    if (type === 'STATE_SNAPSHOT') this.more.state = event.snapshot;
    if (type === 'STATE_DELTA') this.#patch(event.delta);
    if (type === 'RUN_STARTED') return 'running';
    if (type === 'RUN_ERROR') return event.code === 'abort' ? 'cancelled' : 'failed';
    if (type !== 'RUN_FINISHED') return;

    for (const interrupt of this.#interrupts) interrupt.isSettled = true;
    for (const interrupt of interruptsOf(outcome)) {
      const content: Interrupt = { ...interrupt, events: [ask(interrupt)], values: [] };
      this.messages.push({ id: newId(), role: 'activity', activityType: INTERRUPT, content });
    }
    return (dig(outcome, 'type') ?? outcome) === 'cancelled' ? 'cancelled' : 'completed';
  }

  fail({ code, status, message, didNothing }: StreamError): boolean {
    const isAboutResume = code === 'status' && (status ?? 0) < 500 && ABOUT_RESUME.test(message);
    if (this.#attempt === 'without') {
      this.#again = isAboutResume ? 'repeat' : status === 409 ? 'cancel' : undefined;
      return isAboutResume;
    }
    if (this.#attempt !== 'with' || isAboutResume || (status && status < 300)) return false;
    this.#again = 'repeat';
    if (didNothing) for (const interrupt of this.#sent) interrupt[UNSENT] = true;
    return false;
  }

  /** Those that the server may still wait for. */
  get #interrupts(): Interrupt[] {
    const all = this.messages.map(({ activityType, content }) => activityType === INTERRUPT && content);
    return all.filter(isInterrupt).filter(({ isSettled }) => !isSettled);
  }

  #isExpired({ expiresAt }: Interrupt): boolean {
    return (readInstant(expiresAt) ?? Date.parse(asText(expiresAt) ?? '')) <= this.now();
  }

  /** The library and its options are those of AG-UI's own client. */
  #patch(delta: unknown): void {
    try {
      this.more.state = (applyPatch(this.more.state, delta, true, false) as Data).newDocument;
    } catch {
      // A change that does not fit leaves the state as it was.
    }
  }
}
