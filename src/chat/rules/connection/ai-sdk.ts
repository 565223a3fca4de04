/** Builds `UIMessage`s from a stream's chunks, and sends them, as the AI SDK's own client does. */
import { asList, asText, type Data, dig, identity, isData, toId } from '../../../core/data.js';
import { toIso } from '../../../core/values/time.js';
import { CONTENT, noticeFor } from '../../protocols/ai-sdk/reader.js';
import { BAD_INPUT, CHECKED_AT, DOUBTFUL, LOCAL, NOTICE, UNSENT } from '../session/notes.js';
import { textOf, toolName } from '../session/saved.js';
import { NO_OUTCOME } from '../session/tools.js';
import type { SessionStatus } from '../session/types.js';
import type { StreamError } from './stream.js';
import { carry, lastTurn, newId, type Transcript } from './transcript.js';

type Message = Data & { parts: Data[] };

/** The chunks that are parts as they come. */
const WHOLE_PART = /^((reasoning-)?file|source-(url|document)|custom|steering-message|data-.+)$/;

const isStepStart = ({ type }: Data): boolean => type === 'step-start';
const hasEnded = ({ state, preliminary }: Data): boolean => /^output-/.test(asText(state) ?? '') && !preliminary;
const approvalId = (part: Data): string | undefined => toId(dig(part.approval, 'id'));
const denial = (part: Data): Data => merged(part, { state: 'output-denied', approval: { approved: false } }) as Data;

/** Objects merge in depth, and anything else is replaced. */
function merged(base: unknown, change: unknown): unknown {
  if (!isData(base) || !isData(change)) return change;
  const changed = Object.keys(change).map((key) => [key, merged(dig(base, key), change[key])]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** The SDK throws on a call with no result, and would run an approved one again. So each is sent with an ending. */
function ended(part: Data): Data[] {
  const { approval, output, preliminary, ...call } = part;
  const { state, type, errorText } = part;
  if (part[LOCAL] || state === 'input-streaming' || (state === 'streaming' && type === 'reasoning')) return [];
  if (state === 'streaming') return [{ ...part, state: 'done' }];
  if (!toolName(part) || part[UNSENT] || (hasEnded(part) && errorText !== NO_OUTCOME)) return [part];
  if (!errorText && (state === 'approval-requested' || dig(approval, 'approved') === false)) return [denial(part)];
  return [{ ...call, state: 'output-error', errorText: NO_OUTCOME }];
}

function readToolInput(parts: Data[], chunk: Data): void {
  const { type, toolCallId, toolName, dynamic, input, errorText, providerMetadata, inputEncoding } = chunk;
  // Some models use a call's id again in the next step.
  const step = parts.findLastIndex(isStepStart);
  let part = parts.findLast((part, index) => index > step && part.toolCallId === toolCallId);
  if (!part) {
    part = { ...(dynamic ? { type: 'dynamic-tool', toolName } : { type: `tool-${toolName}` }), toolCallId };
    parts.push(part);
  } else if (hasEnded(part) || (part.input !== undefined && identity(input) !== identity(part.input))) {
    // Within a step the SDK writes over the first call. It still shows, and if it is open, an output may be either's.
    parts.splice(parts.indexOf(part), 0, { ...part, [LOCAL]: true });
    part[DOUBTFUL] ||= !hasEnded(part);
  }
  const isRefused = type === 'tool-input-error';
  part[BAD_INPUT] = isRefused || undefined;
  carry(part, chunk, 'providerExecuted', 'toolMetadata', isRefused ? '' : 'title');
  if (providerMetadata != null) part[isRefused ? 'resultProviderMetadata' : 'callProviderMetadata'] = providerMetadata;
  const state = isRefused ? 'output-error' : type === 'tool-input-start' ? 'input-streaming' : 'input-available';
  // Version 6 would check a refused `input` against the tool's schema. Both versions take `rawInput`.
  const inputs = isRefused && !part.toolName ? { input: undefined, rawInput: input } : { input, rawInput: undefined };
  Object.assign(part, { state, ...inputs, inputEncoding, errorText, output: undefined, preliminary: undefined });
}

/** Applies a chunk about the approval or the output of a call. */
function changeToolPart(part: Data, chunk: Data): void {
  const { type, toolCallId: _, approvalId: id, approvalDescriptor: descriptor, reason, isAutomatic, ...rest } = chunk;
  const { approved, output = null, errorText, preliminary, providerMetadata } = chunk;
  const state = asText(type)!.replace('tool-', '');
  if (state === 'approval-request') {
    // The rest holds the signature by which a server knows its own request.
    const approval = { ...rest, id, descriptor, requestReason: reason, isAutomatic: isAutomatic || undefined };
    Object.assign(part, { state: 'approval-requested', approval });
  } else if (state === 'approval-response') {
    Object.assign(part, { state: 'approval-responded', approval: { ...(part.approval as Data), approved, reason } });
    part.callProviderMetadata = providerMetadata ?? part.callProviderMetadata;
  } else {
    Object.assign(part, { state, output: state === 'output-available' ? output : undefined, errorText, preliminary });
    part.resultProviderMetadata = providerMetadata ?? part.resultProviderMetadata;
  }
  carry(part, chunk, 'providerExecuted', 'toolMetadata');
}

/** Version 7 notes, on a step's start, which of its tools gave their results later. */
function finishStep(parts: Data[], { runningToolResults, lateToolCallIds }: Data): void {
  const add = (before: number, key: string, items: unknown[]): void => {
    const step = parts.slice(0, before).findLast(isStepStart);
    if (step) step[key] = [...asList(step[key]), ...items];
  };
  const placeOf = (result: unknown): number => parts.findLastIndex((it) => it.toolCallId === dig(result, 'toolCallId'));
  for (const result of asList(runningToolResults)) add(placeOf(result), 'runningToolResults', [result]);
  if (lateToolCallIds) add(parts.length, 'lateToolCallIds', asList(lateToolCallIds));
}

export class AiSdkTranscript implements Transcript {
  static readonly protocol = 'ai-sdk';
  readonly messages: Message[];
  readonly #now: () => number;
  /** The text and reasoning parts that are being written. */
  readonly #open = new Map<string, Data>();
  /** The parts whose decisions the last request had. */
  #sent: Data[] = [];
  /** The message that is being written. It joins the others with its first part. */
  #next?: Message;
  /** The id that it has until the server names it. */
  #standIn?: string;

  constructor(saved: Data[], now: () => number) {
    this.#now = now;
    this.messages = saved.map((message) => {
      const text = message.parts || message.role === 'tool' ? '' : textOf(message);
      const parts = text ? [{ type: 'text', text }] : asList(message.parts).filter(isData);
      return { ...message, ...(text && { content: undefined }), id: toId(message.id) ?? newId(), parts };
    });
  }

  get held(): Transcript['held'] {
    return this.#held.map((part) => ({ id: approvalId(part), toolCallId: part.toolCallId }));
  }

  addUserMessage(id: string, text: string): void {
    this.messages.push({ id, role: 'user', parts: [{ type: 'text', text }] });
  }

  answer(id: string, approved: unknown): boolean {
    const part = this.#held.find((part) => !part[UNSENT] && approvalId(part) === id);
    if (!part || typeof approved !== 'boolean') return false;
    changeToolPart(part, { type: 'tool-approval-response', approved });
    part[UNSENT] = true;
    return true;
  }

  /** The SDK acts on an approval only in the last message, so one that was given and not yet sent lapses too. */
  withdraw(why: 'rejected' | 'elsewhere'): void {
    for (const part of this.#held) {
      Object.assign(part, why === 'rejected' ? denial(part) : { state: 'output-error', errorText: NO_OUTCOME });
      delete part[UNSENT];
    }
  }

  request(id: string, own: Data): Data & { messages: Data[] } {
    this.#sent = this.#held;
    // On another try, the model goes on from its last tool call. Some refuse a prompt that ends in their own words.
    const parts = this.#sent.length ? undefined : this.#answer?.parts;
    const unfinished = parts?.splice(parts.findLastIndex((part) => toolName(part) && ended(part)[0]) + 1);
    // A call that was cut off is not sent, but it may have run, so it stays on the page.
    parts?.push(...unfinished!.filter(toolName));
    if (parts?.length === 0) this.messages.pop();
    const messages = this.messages
      .map((message): Message => ({ ...message, parts: message.parts.flatMap(ended) }))
      .filter((message) => message.parts.length && !message[LOCAL]);
    for (const part of this.#sent) delete part[UNSENT];
    this.#open.clear();
    this.#next = this.#answer;
    const messageId = messages.at(-1)?.role === 'assistant' ? this.#next?.id : undefined;
    return { id, ...own, messages, trigger: 'submit-message', messageId };
  }

  read(chunk: Data): SessionStatus | undefined {
    const type = asText(chunk.type) ?? '';
    const id = type === 'start' ? toId(chunk.messageId) : undefined;
    if (!this.#next || (id && ![id, this.#standIn].includes(this.#next.id as string))) {
      this.#next = { id: (this.#standIn = newId()), role: 'assistant', parts: [] };
      this.#open.clear();
    }
    const message = this.#next;
    message.id = id ?? message.id;
    if (chunk.messageMetadata != null) message.metadata = merged(message.metadata, chunk.messageMetadata);
    if (type === 'finish') message[NOTICE] ??= noticeFor(chunk);
    if (message[NOTICE] && !message.parts.length) message.parts.push({ type: 'step-start' });
    this.#write(message.parts, type, chunk);
    if (message.parts.length && message !== this.messages.at(-1)) this.messages.push(message);

    if (type === 'error' || chunk.finishReason === 'error') return 'failed';
    if (type === 'finish') return 'completed';
    if (type === 'abort') return 'cancelled';
    // A server that merges streams may write on after the first of them has finished or failed.
    if (type === 'start' || CONTENT.test(type)) return 'running';
  }

  /** The SDK runs a call each time that it is sent its approval, so that goes again only if it surely did not arrive. */
  fail({ didNothing }: StreamError): boolean {
    if (didNothing) for (const part of this.#sent) part[UNSENT] = true;
    return false;
  }

  get #parts(): Data[] {
    return lastTurn(this.messages).flatMap(({ parts }) => parts);
  }

  get #held(): Data[] {
    return this.#parts.filter((part) => part.state === 'approval-requested' || part[UNSENT]);
  }

  /** The message that a stream goes on with. */
  get #answer(): Message | undefined {
    return this.messages.slice(-1).find(({ role }) => role === 'assistant');
  }

  #write(parts: Data[], type: string, chunk: Data): void {
    const { id, toolCallId } = chunk;
    const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
    if (kind) {
      const key = kind + JSON.stringify(id);
      if (phase === 'start' || !this.#open.has(key)) {
        parts.push({ type: kind, text: '', state: 'streaming', ...(kind === 'reasoning' && { id }) });
        this.#open.set(key, parts.at(-1)!);
      }
      const part = carry(this.#open.get(key)!, chunk, 'providerMetadata', 'citations');
      part.text += asText(chunk.delta) ?? '';
      if (phase === 'end') part.state = 'done';
    } else if (/^tool-(approval-(request|response)|output-(available|error|denied))$/.test(type)) {
      const part = this.#parts.findLast((part) =>
        toolCallId == null ? approvalId(part) === toId(chunk.approvalId) : part.toolCallId === toolCallId,
      );
      if (part) changeToolPart(part, chunk);
      if (part && type === 'tool-output-available') part[CHECKED_AT] = toIso(this.#now());
    } else if (/^tool-input-(start|available|error)$/.test(type)) readToolInput(parts, chunk);
    else if (type === 'start-step') parts.push({ type: 'step-start' });
    else if (type === 'finish-step') finishStep(parts, chunk);
    else if (type === 'reset-step') {
      parts.length = parts.findLastIndex(isStepStart) + 1;
      this.#open.clear();
    } else if (WHOLE_PART.test(type) && !chunk.transient) {
      const earlier = 'data' in chunk && id != null && parts.find((part) => part.type === type && part.id === id);
      if (earlier) earlier.data = chunk.data;
      else parts.push({ ...chunk });
    }
  }
}
