import { type Data, dig, isData, toId } from '../../../core/data.js';
import { asList } from '../../rules/session/read.js';
import { NO_OUTCOME, toolName } from '../../rules/session/ui-message.js';
import { newId, type Transcript } from '../../rules/connection/transcript.js';
import { partsWriter } from './parts.js';

type Message = Data & { parts: Data[] };

const toJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** The SDK throws on a call with no result, and would run an approved one again. So each gets an ending. */
function ended(part: Data): Data[] {
  const { approval, output, preliminary, ...call } = part;
  const { state, type } = part;
  if (state === 'input-streaming' || (state === 'streaming' && type === 'reasoning')) return [];
  if (state === 'streaming') return [{ ...part, state: 'done' }];
  if (!toolName(part) || (/^output-/.test(`${state}`) && !preliminary)) return [part];
  if (dig(approval, 'approved') === false) return [{ ...part, state: 'output-denied' }];
  return [{ ...call, state: 'output-error', errorText: NO_OUTCOME }];
}

/** A conversation as `UIMessage`s, sent as `useChat` sends it. */
export class AiSdkTranscript implements Transcript {
  readonly #id = newId();
  readonly #messages: Message[];
  /** The parts that the user has decided on since the last request. */
  readonly #unsent = new Set<Data>();
  #write?: (chunk: Data) => void;

  constructor(saved: readonly Data[]) {
    this.#messages = toJson(saved).map(({ content, ...message }) => ({
      ...message,
      id: toId(message.id) ?? newId(),
      parts: asList(message.parts ?? (typeof content === 'string' && [{ type: 'text', text: content }])).filter(isData),
    }));
  }

  get messages(): Data[] {
    return toJson(this.#messages.filter(({ parts }) => parts.length));
  }

  addUserMessage(text: string): unknown[] {
    // The SDK acts on an approval only in the last message, so one that was given and not yet sent lapses too.
    const open = this.#parts.filter((part) => part.state === 'approval-requested' || this.#unsent.has(part));
    for (const part of open) part.approval = { ...(part.approval as Data), approved: false };
    for (const part of open) part.state = 'output-denied';
    this.#unsent.clear();
    this.#messages.push({ id: newId(), role: 'user', parts: [{ type: 'text', text }] });
    return open.map(({ approval }) => toId(dig(approval, 'id')));
  }

  dropUserMessage(): void {
    if (this.#messages.at(-1)?.role === 'user') this.#messages.pop();
  }

  decide(approvalId: string, approved: boolean): void {
    for (const part of this.#parts) {
      if (part.state !== 'approval-requested' || toId(dig(part.approval, 'id')) !== approvalId) continue;
      Object.assign(part, { state: 'approval-responded', approval: { ...(part.approval as Data), approved } });
      this.#unsent.add(part);
    }
  }

  read(chunk: Data): void {
    if (!this.#answer) this.#messages.push({ id: newId(), role: 'assistant', parts: [] });
    const answer = this.#answer!;
    const { type, messageId, messageMetadata: metadata } = chunk;
    if (type === 'start') answer.id = toId(messageId) ?? answer.id;
    if (metadata != null) answer.metadata = isData(metadata) ? { ...(answer.metadata as Data), ...metadata } : metadata;
    (this.#write ??= partsWriter(answer.parts))(chunk);
  }

  request(own: Data): Data {
    if (!this.#unsent.size) this.#dropUnfinishedText();
    const messages = this.#messages
      .map((message) => ({
        ...message,
        parts: message.parts.flatMap((part) => (this.#unsent.has(part) ? part : ended(part))),
      }))
      .filter(({ parts }) => parts.length);
    this.#unsent.clear();
    this.#write = undefined;
    return { id: this.#id, ...own, messages, trigger: 'submit-message', messageId: this.#answer?.id };
  }

  get #parts(): Data[] {
    return this.#messages.flatMap(({ parts }) => parts);
  }

  /** The message that a stream goes on with. */
  get #answer(): Message | undefined {
    const last = this.#messages.at(-1);
    return last?.role === 'assistant' ? last : undefined;
  }

  /** On another try, the model goes on from its last tool call. Some refuse a prompt that ends in their own words. */
  #dropUnfinishedText(): void {
    const parts = this.#answer?.parts;
    parts?.splice(parts.findLastIndex((part) => toolName(part) && part.state !== 'input-streaming') + 1);
    if (parts?.length === 0) this.#messages.pop();
  }
}
