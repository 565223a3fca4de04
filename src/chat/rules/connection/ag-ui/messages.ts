/** Builds AG-UI's messages from a stream's events, as its own client does. */
import { asList, asText, type Data, dig, identity, isData, parseIfJson, toId } from '../../../../core/data.js';
import { CHECKED_AT, LOCAL, STREAMING } from '../../session/notes.js';
import { INTERRUPT, readMessages } from '../../session/saved.js';
import { NO_OUTCOME } from '../../session/tools.js';
import { carry, lastTurn, newId } from '../transcript.js';

type ToolCall = Data & { function: { name: unknown; arguments: string } };

/** Servers from before 1.0 call reasoning thinking, and give it no id. */
const STREAMED = /^((?:THINKING_)?TEXT_MESSAGE|REASONING_MESSAGE|TOOL_CALL)_(START|CONTENT|ARGS|CHUNK|END)$/;

export const callsOf = (message: Data): ToolCall[] => asList(message.toolCalls).filter(isData) as ToolCall[];

const hasWholeArgs = (call: ToolCall): boolean => isData(parseIfJson(dig(call, 'function', 'arguments')));

function addMetadata(target: Data | undefined, { metadata }: Data): void {
  if (target && isData(metadata)) target.metadata = { ...(target.metadata as Data), ...metadata };
}

/** Models want a result straight after its call, also where it came in a later run, and refuse one that has no call. */
function placeResult(messages: Data[], result: Data): void {
  const { id, toolCallId } = result;
  let place = messages.findLastIndex((message) => callsOf(message).some((call) => call.id === toolCallId)) + 1;
  if (!place) return void messages.push({ ...result, [LOCAL]: true });
  const isReplaced = (old: Data): boolean =>
    old.toolCallId === toolCallId && (old.id === id || old.error === NO_OUTCOME);
  while (messages[place]?.role === 'tool' && !isReplaced(messages[place]!)) place++;
  messages.splice(place, messages[place]?.role === 'tool' ? 1 : 0, result);
}

/** Known messages keep their places, and new ones follow. What servers do not keep stays: reasoning, and the kit's records. */
function takeSnapshot(messages: Data[], snapshot: Data[], now: string): void {
  const resultKey = ({ toolCallId, content }: Data): string => identity([toolCallId, content]);
  const known = new Map<string, unknown[]>();
  for (const message of messages.filter(({ role }) => role === 'tool')) {
    known.set(resultKey(message), [...(known.get(resultKey(message)) ?? []), message[CHECKED_AT]]);
  }
  const recent = new Set(lastTurn(snapshot));
  for (const message of snapshot.filter(({ role }) => role === 'tool')) {
    const times = known.get(resultKey(message));
    message[CHECKED_AT] = times?.length ? times.shift() : recent.has(message) ? now : undefined;
  }

  const added = new Set(snapshot);
  const byId = new Map(snapshot.toReversed().map((message) => [message.id, message]));
  const keepsReasoning = !snapshot.some(({ role }) => role === 'reasoning');
  const kept = messages.splice(0).flatMap<Data>((message) => {
    const same = byId.get(message.id);
    if (same && added.delete(same)) return same;
    return message.activityType === INTERRUPT || (message.role === 'reasoning' && keepsReasoning) ? message : [];
  });
  for (const message of [...kept, ...added]) {
    if (message.role === 'tool') placeResult(messages, message);
    else messages.push(message);
  }
}

/** Makes a function that applies one stream's events to `messages`. `dated` gives the time of an event. */
export function messagesWriter(messages: Data[], dated: (event: Data) => string): (event: Data) => void {
  /** By their ids. Only this turn counts, as some servers use the same ids in each. */
  const texts = new Map<unknown, Data>();
  const calls = new Map<unknown, ToolCall>();
  /** The calls whose arguments have begun to come in this stream. */
  const begun = new Set<ToolCall>();
  /** A chunk with no id goes on with the last of its kind. */
  const lastIds = new Map<string, unknown>();

  function index(): void {
    texts.clear();
    calls.clear();
    for (const message of lastTurn(messages)) {
      if (message.role === 'tool') calls.delete(message.toolCallId);
      else texts.set(message.id, message);
      for (const call of callsOf(message)) if (isData(call.function)) calls.set(call.id, call);
    }
  }

  function add(id: unknown, fields: Data, event: Data): Data {
    const message = carry({ id: toId(id) ?? newId(), ...fields }, event, 'subagentRunId', 'name');
    messages.push(message);
    texts.set(id, message);
    return message;
  }

  function readText(id: unknown, role: unknown, event: Data): void {
    if (!texts.has(id) && asText(event.type)!.endsWith('END')) return;
    const message = texts.get(id) ?? add(id, { role, content: '' }, event);
    if (asText(event.delta)) message.content = (asText(message.content) ?? '') + event.delta;
    addMetadata(message, event);
  }

  function readCall(id: unknown, event: Data): void {
    const { type, toolCallName: name, parentMessageId, delta } = event;
    if (name != null && !calls.has(id)) {
      const parent = texts.get(parentMessageId);
      const parentId = parent ? undefined : parentMessageId;
      const ownId = parentId ?? (texts.has(id) ? newId() : id);
      const message = parent?.role === 'assistant' ? parent : add(ownId, { role: 'assistant' }, event);
      calls.set(id, { id, type: 'function', function: { name, arguments: '' }, [STREAMING]: true });
      message.toolCalls = [...callsOf(message), calls.get(id)];
    }
    const call = calls.get(id);
    addMetadata(call, event);
    if (call && type === 'TOOL_CALL_END') delete call[STREAMING];
    if (!call || typeof delta !== 'string') return;
    // A resumed run may tell its call again.
    call.function.arguments = (begun.has(call) ? call.function.arguments : '') + delta;
    begun.add(call);
    // Chunks have no end event: the arguments are complete when they parse.
    if (type === 'TOOL_CALL_CHUNK' && delta.includes('}') && hasWholeArgs(call)) delete call[STREAMING];
  }

  function readResult(event: Data): void {
    const result = { id: toId(event.messageId) ?? newId(), role: 'tool', [CHECKED_AT]: dated(event) };
    carry(result, event, 'toolCallId', 'content', 'isError', 'structuredContent', 'subagentRunId', 'metadata');
    placeResult(messages, { content: '', ...result });
    delete calls.get(event.toolCallId)?.[STREAMING];
    calls.delete(event.toolCallId);
  }

  index();
  return (event) => {
    const { type, messageId, toolCallId, entityId, subtype } = event;
    const [, kind, phase] = STREAMED.exec(asText(type) ?? '') ?? [];
    if (kind) {
      const given = kind === 'TOOL_CALL' ? toolCallId : messageId;
      const id = given ?? (phase === 'START' ? newId() : lastIds.get(kind));
      lastIds.set(kind, id);
      if (kind === 'TOOL_CALL') readCall(id, event);
      else readText(id, kind === 'TEXT_MESSAGE' ? (event.role ?? 'assistant') : 'reasoning', event);
    } else if (type === 'TOOL_CALL_RESULT') readResult(event);
    else if (type === 'REASONING_ENCRYPTED_VALUE') {
      const made = lastTurn(messages).flatMap(callsOf);
      const holder = subtype === 'tool-call' ? made.findLast(({ id }) => id === entityId) : texts.get(entityId);
      if (holder) carry(holder, event, 'encryptedValue');
    } else if (type === 'MESSAGES_SNAPSHOT' && Array.isArray(event.messages)) {
      takeSnapshot(messages, readMessages(event.messages).messages, dated(event));
      index();
    } else if (type === 'RUN_STARTED' && event.input) {
      // The server may have added to the request that it echoes. The only results there are those that it was sent.
      const ids = new Set(messages.map(({ id }) => id));
      const echoed = readMessages(dig(event.input, 'messages')).messages;
      messages.push(...echoed.filter(({ id, role }) => !ids.has(id) && role !== 'tool'));
    }
  };
}

/** Arguments that were cut off are no JSON, which models refuse. A call that never had any goes as it came. */
function withWholeArgs(call: ToolCall): ToolCall {
  const hadNone = dig(call, 'function', 'arguments') === '' && !call[STREAMING];
  return hadNone || hasWholeArgs(call) ? call : { ...call, function: { ...call.function, arguments: '{}' } };
}

/** Models refuse a call with no result, so each gets one, except those in `answered`, which the server is to take up. */
export function withEndings(messages: Data[], answered: Set<unknown>): Data[] {
  const declined = JSON.stringify({ ok: false, reason: 'denied', declined: true });
  const refused = new Set<unknown>();
  // From the end, as some models use one id for many calls.
  const reversed = messages.toReversed().flatMap((message): Data[] => {
    const { role, content } = message;
    if (role === 'activity' && dig(content, 'isRefused')) refused.add(dig(content, 'toolCallId'));
    if (role === 'activity' || message[LOCAL]) return [];
    if (role === 'tool') answered.add(message.toolCallId);
    const calls = callsOf(message);
    const endings = calls.flatMap(({ id }) => {
      const result = refused.delete(id) ? { content: declined } : { content: NO_OUTCOME, error: NO_OUTCOME };
      return answered.delete(id) ? [] : { id: `${message.id}:${id}`, role: 'tool', toolCallId: id, ...result };
    });
    return [...endings.reverse(), calls.length ? { ...message, toolCalls: calls.map(withWholeArgs) } : message];
  });
  return reversed.reverse();
}
