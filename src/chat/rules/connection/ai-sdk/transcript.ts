import { asList, asText, type Data, dig, isData, toId } from '../../../../core/data.js';
import { toIso } from '../../../../core/values/time.js';
import { aiSdk, noticeFor } from '../../../protocols/ai-sdk/reader.js';
import { CHECKED_AT, NO_OUTCOME, NOTICE, UNSENT } from '../../session/notes.js';
import type { UncheckedEvent } from '../../session/types.js';
import { toolError, toolName } from '../../session/ui-message.js';
import type { StreamError } from '../stream.js';
import { lastTurn, newId, type Protocol, type Transcript } from '../transcript.js';
import { changeToolPart, partsWriter } from './parts.js';

type Message = Data & { parts: Data[] };

/** Objects merge in depth, and anything else is replaced. */
function merged(base: unknown, change: unknown): unknown {
  if (!isData(base) || !isData(change)) return change;
  return {
    ...base,
    ...Object.fromEntries(Object.keys(change).map((key) => [key, merged(dig(base, key), change[key])])),
  };
}

const denial = ({ approval }: Data): Data => ({
  state: 'output-denied',
  approval: { ...(approval as Data), approved: false },
});

/** The SDK throws on a call with no result, and would run an approved one again. So each gets an ending. */
function ended(part: Data): Data[] {
  const { approval, output, preliminary, ...call } = part;
  const { state, type } = part;
  if (state === 'input-streaming' || (state === 'streaming' && type === 'reasoning')) return [];
  if (state === 'streaming') return [{ ...part, state: 'done' }];
  if (!toolName(part) || part[UNSENT] || (asText(state)?.startsWith('output-') && !preliminary)) return [part];
  if (state === 'approval-requested' || dig(approval, 'approved') === false) return [{ ...part, ...denial(part) }];
  return [{ ...call, state: 'output-error', errorText: NO_OUTCOME }];
}

const approvalId = (part: Data): string | undefined => toId(dig(part.approval, 'id'));

/** A conversation as `UIMessage`s, sent as `useChat` sends it. */
class AiSdkTranscript implements Transcript {
  readonly messages: Message[];
  readonly #now: () => number;
  /** The parts whose decisions the last request had. */
  #sent: Data[] = [];
  #write?: (chunk: Data) => void;
  /** The message that is being written. It joins the others with its first part. */
  #next?: Message;
  /** The id that it has until the server names it. */
  #standIn?: string;

  constructor(saved: Data[], now: () => number) {
    this.#now = now;
    this.messages = saved.map(({ content, ...message }) => ({
      ...message,
      id: toId(message.id) ?? newId(),
      parts: asList(message.parts ?? (typeof content === 'string' && [{ type: 'text', text: content }])).filter(isData),
    }));
  }

  get held(): Transcript['held'] {
    return this.#heldParts.map((part) => ({ id: approvalId(part), toolCallId: part.toolCallId }));
  }

  addUserMessage(id: string, text: string): void {
    this.messages.push({ id, role: 'user', parts: [{ type: 'text', text }] });
  }

  answer(id: string, approved: unknown): UncheckedEvent[] | undefined {
    const part = this.#heldParts.find((part) => !part[UNSENT] && approvalId(part) === id);
    if (!part || typeof approved !== 'boolean') return;
    changeToolPart(part, { type: 'tool-approval-response', approved });
    part[UNSENT] = true;
    return [{ type: 'tool-decision', id: part.toolCallId, approved }];
  }

  /** The SDK acts on an approval only in the last message, so one that was given and not yet sent lapses too. */
  withdraw(why: 'rejected' | 'elsewhere'): UncheckedEvent[] {
    return this.#heldParts.map((part) => {
      delete part[UNSENT];
      if (why === 'elsewhere') {
        Object.assign(part, { state: 'output-error', errorText: NO_OUTCOME, approval: undefined });
        return toolError(part.toolCallId, NO_OUTCOME);
      }
      Object.assign(part, denial(part));
      return { type: 'tool-decision', id: part.toolCallId, approved: false };
    });
  }

  request(id: string, own: Data): Data & { messages: Data[] } {
    this.#sent = this.#heldParts;
    if (!this.#sent.length) this.#dropUnfinishedText();
    const messages = this.messages
      .map((message) => ({ ...message, parts: message.parts.flatMap(ended) }))
      .filter(({ parts }) => parts.length);
    for (const part of this.#sent) delete part[UNSENT];
    this.#write = undefined;
    this.#next = this.#answer;
    return { id, ...own, messages, trigger: 'submit-message', messageId: this.#answer?.id };
  }

  read(chunk: Data): void {
    const { type, toolCallId, messageMetadata } = chunk;
    const id = type === 'start' ? toId(chunk.messageId) : undefined;
    if (!this.#next || (id && ![id, this.#standIn].includes(this.#next.id as string))) {
      this.#next = { id: (this.#standIn = newId()), role: 'assistant', parts: [] };
      this.#write = undefined;
    }
    const message = this.#next;
    message.id = id ?? message.id;
    if (messageMetadata != null) message.metadata = merged(message.metadata, messageMetadata);
    if (type === 'finish') message[NOTICE] ??= noticeFor(chunk);
    if (/^tool-(approval-(request|response)|output-(available|error|denied))$/.test(asText(type) ?? '')) {
      const part = this.#parts.findLast((part) =>
        toolCallId == null ? approvalId(part) === toId(chunk.approvalId) : part.toolCallId === toolCallId,
      );
      if (part) changeToolPart(part, chunk);
      if (part && type === 'tool-output-available') part[CHECKED_AT] = toIso(this.#now());
    } else (this.#write ??= partsWriter(message.parts))(chunk);
    if (message.parts.length && message !== this.messages.at(-1)) this.messages.push(message);
  }

  /** The SDK runs a call each time that it is sent its approval, so that goes again only if it surely did not arrive. */
  fail({ didNothing }: StreamError): boolean {
    if (didNothing) for (const part of this.#sent) part[UNSENT] = true;
    return false;
  }

  get #parts(): Data[] {
    return lastTurn(this.messages).flatMap(({ parts }) => parts);
  }

  get #heldParts(): Data[] {
    return this.#parts.filter((part) => part.state === 'approval-requested' || part[UNSENT]);
  }

  /** The message that a stream goes on with. */
  get #answer(): Message | undefined {
    const last = this.messages.at(-1);
    return last?.role === 'assistant' ? last : undefined;
  }

  /** On another try, the model goes on from its last tool call. Some refuse a prompt that ends in their own words. */
  #dropUnfinishedText(): void {
    const parts = this.#answer?.parts;
    parts?.splice(parts.findLastIndex((part) => toolName(part) && part.state !== 'input-streaming') + 1);
    if (parts?.length === 0) this.messages.pop();
  }
}

export const protocol: Protocol = { name: 'ai-sdk', reader: aiSdk(), Transcript: AiSdkTranscript };
