import { type Data, dig, isData, parseIfJson, toId } from '../../../core/data.js';
import { readMessages } from '../../rules/session/history.js';
import { asList, asText } from '../../rules/session/read.js';
import { NO_OUTCOME } from '../../rules/session/ui-message.js';
import { newId, type Transcript } from '../../rules/connection/transcript.js';

interface ToolCall {
  readonly id: unknown;
  readonly type: 'function';
  readonly function: { name: unknown; arguments: string };
}

/** What the last run stopped to ask. */
interface Interrupt {
  readonly id: string;
  /** Absent for a question. */
  readonly callId?: unknown;
  answer?: { status: 'resolved' | 'cancelled'; payload?: unknown };
}

const DECLINED = JSON.stringify({ ok: false, reason: 'denied', declined: true });

const callsOf = (message: Data): ToolCall[] => asList(message.toolCalls).filter(isData) as unknown as ToolCall[];

const readInterrupts = (outcome: unknown): Interrupt[] =>
  asList(dig(outcome, 'interrupts'))
    .filter(isData)
    .map(({ id, toolCallId }) => ({ id: toId(id) ?? '', callId: toolCallId }));

const isApproved = ({ answer }: Interrupt): boolean => dig(answer, 'payload', 'approved') === true;

/** A conversation as AG-UI messages, sent as a `RunAgentInput`. */
export class AgUiTranscript implements Transcript {
  readonly #threadId = newId();
  #messages: Data[];
  #interrupts: Interrupt[] = [];
  readonly #declined = new Set<unknown>();
  /** What this stream has written, by id. A chunk with no id goes on with the last. */
  readonly #texts = new Map<unknown, Data>();
  readonly #calls = new Map<unknown, ToolCall>();
  #lastText?: unknown;
  #lastCall?: unknown;

  constructor(saved: readonly Data[]) {
    this.#messages = structuredClone([...saved]);
  }

  get messages(): Data[] {
    return structuredClone(this.#withEndings());
  }

  addUserMessage(text: string): unknown[] {
    const question = this.#interrupts.findLast(({ callId, answer }) => callId == null && !answer);
    if (question) question.answer = { status: 'resolved', payload: text };
    // An approval that was given and not yet sent holds only where it waited for this answer.
    const rejected = this.#interrupts.filter((interrupt) => !interrupt.answer || (isApproved(interrupt) && !question));
    for (const interrupt of rejected) {
      interrupt.answer = { status: 'cancelled' };
      this.#declined.add(interrupt.callId);
    }
    this.#messages.push({ id: newId(), role: 'user', content: text });
    return rejected.map(({ id }) => id);
  }

  dropUserMessage(): void {
    if (this.#messages.at(-1)?.role === 'user') this.#messages.pop();
  }

  decide(approvalId: string, approved: boolean): void {
    const interrupt = this.#interrupts.find(({ id }) => id === approvalId);
    if (interrupt) interrupt.answer = { status: 'resolved', payload: { approved } };
    if (!approved) this.#declined.add(interrupt?.callId);
  }

  read(event: Data): void {
    const { type, messageId, toolCallId, delta } = event;
    if (type === 'RUN_STARTED') this.#interrupts = [];
    else if (type === 'RUN_FINISHED') this.#interrupts = readInterrupts(event.outcome);
    else if (type === 'MESSAGES_SNAPSHOT') this.#replace(readMessages(event.messages).messages);
    else if (/^TEXT_MESSAGE_(START|CONTENT|CHUNK)$/.test(asText(type) ?? '')) {
      const message = this.#message((this.#lastText = messageId ?? this.#lastText), event.role);
      message.content = (asText(message.content) ?? '') + (asText(delta) ?? '');
    } else if (/^TOOL_CALL_(START|ARGS|CHUNK)$/.test(asText(type) ?? '')) {
      const id = (this.#lastCall = toolCallId ?? this.#lastCall);
      if (event.toolCallName != null && !this.#calls.has(id)) this.#addCall(id, event);
      if (this.#calls.has(id)) this.#calls.get(id)!.function.arguments += asText(delta) ?? '';
    } else if (type === 'TOOL_CALL_RESULT') this.#addResult(event);
  }

  request(own: Data): Data {
    const last = this.#messages.at(-1);
    const resume = this.#interrupts.flatMap(({ id, answer }) => (answer ? { interruptId: id, ...answer } : []));
    // On another try, the model goes on from its last tool call. Some refuse a prompt that ends in their own words.
    if (!resume.length && last?.role === 'assistant' && !callsOf(last).length) this.#messages.pop();
    const messages = this.#withEndings(this.#interrupts.map(({ callId }) => callId));
    // If this request is lost, the next carries its rejections and answers again, but never an approval.
    this.#interrupts = this.#interrupts.filter((interrupt) => !isApproved(interrupt));
    this.#texts.clear();
    this.#calls.clear();
    const defaults = { threadId: this.#threadId, state: {}, tools: [], context: [], forwardedProps: {} };
    return { ...defaults, ...own, runId: newId(), messages, ...(resume.length > 0 && { resume }) };
  }

  #message(id: unknown, role?: unknown): Data {
    if (!this.#texts.has(id)) {
      this.#messages.push({ id: toId(id) ?? newId(), role: role ?? 'assistant' });
      this.#texts.set(id, this.#messages.at(-1)!);
    }
    return this.#texts.get(id)!;
  }

  #addCall(id: unknown, { toolCallName: name, parentMessageId }: Data): void {
    const call: ToolCall = { id, type: 'function', function: { name, arguments: '' } };
    const message = this.#message(parentMessageId ?? newId());
    message.toolCalls = [...callsOf(message), call];
    this.#calls.set(id, call);
  }

  /** Models want a result straight after its call, also where it came in a later run. */
  #addResult({ messageId, toolCallId, content, isError, structuredContent }: Data): void {
    const messages = this.#messages;
    let place = messages.findLastIndex((message) => callsOf(message).some(({ id }) => id === toolCallId)) + 1;
    if (!place) return;
    while (messages[place]?.role === 'tool') place++;
    const result = { id: toId(messageId) ?? newId(), role: 'tool', toolCallId, content, isError, structuredContent };
    messages.splice(place, 0, JSON.parse(JSON.stringify(result)) as Data);
    this.#calls.delete(toolCallId);
  }

  #replace(messages: readonly Data[]): void {
    this.#messages = structuredClone([...messages]);
    this.#texts.clear();
    for (const message of this.#messages) this.#texts.set(message.id, message);
  }

  /** Models refuse a call with no result, so each gets one, except those that the server is about to take up. */
  #withEndings(resumed: readonly unknown[] = []): Data[] {
    // From the end, as some models use one id for many calls.
    const answered = new Set(resumed);
    return this.#messages
      .toReversed()
      .flatMap((message): Data[] => {
        if (message.role === 'tool') answered.add(message.toolCallId);
        const calls = callsOf(message);
        if (!calls.length) return [message];
        const endings = calls
          .filter(({ id }) => !answered.delete(id))
          .map(({ id }) => ({
            id: `${message.id}:${id}`,
            role: 'tool',
            toolCallId: id,
            ...(this.#declined.has(id) ? { content: DECLINED } : { content: NO_OUTCOME, error: NO_OUTCOME }),
          }));
        return [...endings, { ...message, toolCalls: calls.map(withWholeArgs) }];
      })
      .reverse();
  }
}

/** Arguments that were cut off are no JSON, which models refuse too. */
function withWholeArgs(call: ToolCall): ToolCall {
  const isWhole = isData(parseIfJson(dig(call, 'function', 'arguments')));
  return isWhole ? call : { ...call, function: { ...call.function, arguments: '{}' } };
}
