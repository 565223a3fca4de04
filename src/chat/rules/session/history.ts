/** Shows messages in a protocol's own form as a session. A chat with an endpoint keeps nothing else. */
import { asList, asText, type Data, dig, freeze, isBlank, isData, isSameList, toId } from '../../../core/data.js';
import { BAD_INPUT, CHECKED_AT, DOUBTFUL, NOTICE, STREAMING, UNFINISHED, UNSENT } from './notes.js';
import { INTERRUPT, textOf, toolName } from './saved.js';
import { endsInText, uniqueId } from './timeline.js';
import { CANCELLED, errored, isOpen, OUTCOME_UNKNOWN, readJson, readOutput, type Standing } from './tools.js';
import type { Session, SessionError, SessionMessage, SessionStatus, SessionTool } from './types.js';

/** A call as the messages have it. It has no status while nothing says how it stands. */
type Call = { -readonly [Key in keyof Standing]: Standing[Key] } & {
  [Key in 'input' | 'isStreaming' | 'output' | 'isError' | 'structuredContent' | 'at']?: unknown;
};

export interface Reading {
  /** How the last turn stands. */
  readonly status: SessionStatus;
  /** Those that the messages do not hold. */
  readonly errors?: readonly SessionError[];
  /** The session that they gave last time. What has not changed is the same object. Without it, all is replay. */
  readonly before?: Session;
  /** The message whose id a turn's run takes. By default it is the turn's first. */
  namesRun?(message: Data): boolean;
}

const denied = (declined?: true, text?: unknown): Standing => ({ ...errored(text, 'denied'), declined });

/** An AI SDK tool part. An approval can still be given only in the last turn. In any other, it was passed over. */
function readPart(part: Data, isLast: boolean): Call {
  const { state, input, rawInput, output = null, errorText } = part;
  const { id, approved, isAutomatic, reason, requestReason } = (part.approval ?? {}) as Data;
  const isAsked = state === 'approval-requested' && !isAutomatic;
  const call: Call = {
    name: toolName(part),
    input: input ?? rawInput,
    isStreaming: state === 'input-streaming',
    neededApproval: isAsked || part.approval ? true : undefined,
    approvalId: toId(id),
    doubtful: part[DOUBTFUL] ? true : undefined,
  };
  if (state === 'output-available' && !part.preliminary) return { ...call, output, at: part[CHECKED_AT] };
  if (state === 'output-error')
    return { ...call, ...errored(errorText, part[BAD_INPUT] ? 'invalid-arguments' : 'failed') };
  if (state === 'output-denied' || approved === false || (isAsked && !isLast)) {
    return { ...call, ...denied(isAutomatic || approved ? undefined : call.neededApproval, reason) };
  }
  if (isAsked) return { ...call, status: 'awaiting-approval', message: asText(requestReason) };
  return part[UNSENT] ? { ...call, status: 'proposed' } : call;
}

/** An AG-UI tool message. */
const readResult = ({ content: output = null, error, isError, structuredContent, [CHECKED_AT]: at }: Data): Call =>
  error ? errored(error) : { output, isError, structuredContent, at };

/** What an event in the record of an AG-UI interrupt makes of its call. */
function readStep({ type, approvalId, approved, reason, message }: Data): Call {
  if (type === 'tool-error') return reason === 'cancelled' ? CANCELLED : OUTCOME_UNKNOWN;
  if (type === 'tool-decision') return approved ? { status: undefined, message: undefined } : denied(true);
  return { status: 'awaiting-approval', neededApproval: true, approvalId: toId(approvalId), message: asText(message) };
}

export function questionOf({ id, text, confirm, choices }: Data): Omit<SessionMessage, 'runId'> {
  const questionId = toId(id) ?? 'message';
  const labels = asList(choices).flatMap((choice) => toId(choice) ?? []);
  const answers = { confirm: confirm === true || undefined, choices: labels.length ? labels : undefined };
  return { id: questionId, questionId, role: 'assistant', text: asText(text) ?? '', ...answers };
}

/** Reads a call's arguments and output. A denial stands, whatever result follows it. */
function toTool({ input, isStreaming, output, isError, structuredContent, at, ...call }: Call): SessionTool {
  const args = isStreaming || isBlank(input) ? {} : (readJson(input) ?? {});
  if (output === undefined || call.status === 'denied') return { ...call, args } as SessionTool;
  return { ...call, args, ...readOutput(output, { isError, structuredContent }), checkedAt: asText(at) } as SessionTool;
}

/** What each item of a session was made from. */
const origins = new WeakMap<object, unknown[]>();

/** Makes the items of a list, but for those that are in `before` and have the same origin. */
function keep<From extends object, Item extends object>(
  before: readonly Item[] = [],
  all: readonly From[],
  make: (from: From) => Item,
): readonly Item[] {
  const items = all.map((from, index) => {
    const origin = Object.values(from);
    if (isSameList(origins.get(before[index]!), origin)) return before[index]!;
    const item = freeze(make({ ...from }));
    origins.set(item, origin);
    return item;
  });
  return isSameList(before, items) ? before : Object.freeze(items);
}

/** Each turn, from a user's message to the next, is one run. */
export function readSession(saved: readonly Data[], { status, errors = [], before, namesRun }: Reading): Session {
  const messages: SessionMessage[] = [];
  const calls: Call[] = [];
  const notices: SessionError[] = [];
  const latest = new Map<unknown, Call>();
  const [runIds, messageIds, callIds] = [new Map(), new Map(), new Map()];
  const lastTurn = saved.findLastIndex(({ role }) => role === 'user');
  let runId = '';
  let isNamed = false;
  const place = (): { runId: string; after: string | null } => ({ runId, after: messages.at(-1)?.id ?? null });

  function addMessage(message: Partial<SessionMessage>): void {
    const shown = before?.messages[messages.length];
    // A server may give a message another id, so the same words in the same place keep theirs.
    const id = shown && shown.text === message.text ? shown.id : (message.id ?? 'message');
    if (message.text || message.questionId)
      messages.push({ runId, ...message, id: uniqueId(messageIds, id) } as SessionMessage);
  }

  function addCall(given: unknown, call: Call): Call {
    const id = toId(given) ?? '';
    calls.push({ id, key: uniqueId(callIds, id), name: '', ...place(), ...call });
    return latest.set(id, calls.at(-1)!).get(id)!;
  }

  function breakOff(): void {
    if (endsInText(messages.at(-1), calls.at(-1))) Object.assign(messages.at(-1)!, { unfinished: true });
  }

  function addInterrupt(interrupt: Data): void {
    const call = latest.get(toId(interrupt.toolCallId)) ?? {};
    const events = asList(interrupt.events).filter(isData);
    for (const [index, event] of events.entries()) {
      const { type, id, text } = event;
      const closed = events.slice(index).some((later) => later.type === 'answer') || undefined;
      if (type === 'question') addMessage({ ...questionOf(event), closed });
      else if (type === 'answer') addMessage({ id: 'user', role: 'user', text: asText(text), answerTo: toId(id) });
      else Object.assign(call, readStep(event));
    }
    if (!interrupt.reply || interrupt[UNSENT]) call.status ??= 'proposed';
  }

  function addReply(message: Data, isLast: boolean): void {
    const { parts, toolCalls, [NOTICE]: code } = message;
    const say = (text: unknown): void => addMessage({ id: toId(message.id), role: 'assistant', text: asText(text) });
    if (!parts) say(textOf(message));
    for (const part of asList(parts).filter(isData)) {
      if (part.type === 'text') say(part.text);
      else if (toolName(part)) addCall(part.toolCallId, readPart(part, isLast));
    }
    for (const { id, function: called, [STREAMING]: isStreaming } of asList(toolCalls).filter(isData)) {
      addCall(id, { name: asText(dig(called, 'name')) ?? '', input: dig(called, 'arguments'), isStreaming });
    }
    if (code) notices.push({ ...place(), code, message: code, recoverable: true } as SessionError);
    if (code || message[UNFINISHED]) breakOff();
  }

  saved.forEach((message, index) => {
    const { role, content, toolCallId } = message;
    if (role === 'user') isNamed = false;
    if (!isNamed && (namesRun?.(message) ?? true)) {
      runId = uniqueId(runIds, toId(message.id) ?? 'run');
      isNamed = true;
    }
    if (role === 'user') addMessage({ id: 'user', runId: null, role, text: textOf(message) });
    else if (role === 'assistant') addReply(message, index > lastTurn);
    else if (message.activityType === INTERRUPT && isData(content)) addInterrupt(content);
    else if (role === 'tool') {
      const call = latest.get(toId(toolCallId));
      Object.assign(call && call.output === undefined ? call : addCall(toolCallId, {}), readResult(message));
    }
  });

  if (status === 'cancelled' || status === 'failed') breakOff();

  const known = new Map(before?.tools.map((tool) => [tool.key, tool]));
  /** A call with no outcome is at work if this stream began it. If the stream finished, it is left to the host. */
  function standingOf({ key, runId: own, isStreaming, neededApproval }: Call): Standing {
    const shown = known.get(key!);
    if (own !== runId || shown?.status === 'cancelled') return OUTCOME_UNKNOWN;
    if (status === 'running') return { status: isStreaming ? 'proposed' : 'running' };
    const isLeftToHost = status === 'completed' && shown && isOpen(shown) && !neededApproval;
    return isLeftToHost ? { status: 'proposed' } : OUTCOME_UNKNOWN;
  }
  for (const call of calls) if (!call.status && call.output === undefined) Object.assign(call, standingOf(call));

  const isReplay = (call: Call): true | undefined => !before || call.runId !== runId || undefined;
  const session: Session = {
    status,
    runId: status === 'idle' ? null : runId,
    messages: keep(before?.messages, messages, (message) => message),
    tools: keep(before?.tools, calls, (call) => ({ ...toTool(call), replayed: isReplay(call) })),
    errors: keep(before?.errors, [...notices, ...errors], (error) => error),
  };
  return before && isSameList(Object.values(before), Object.values(session)) ? before : Object.freeze(session);
}

/** The session after a token for its last message, if `delta` is one. It costs the same however long the session is. */
export function withToken(session: Session, last: unknown, delta: unknown): Session | undefined {
  const shown = session.messages.at(-1);
  const text = dig(asList(dig(last, 'parts')).at(-1), 'text') ?? dig(last, 'content');
  if (!shown || !asText(delta) || text !== shown.text + delta) return;
  const messages = Object.freeze(session.messages.with(-1, Object.freeze({ ...shown, text: text as string })));
  return Object.freeze({ ...session, messages });
}
