import { type Data, isBlank, isData, parseIfJson, quote, toId } from '../core/data.js';

/** A call that a model proposed. A list of them is a `plan` for `<compare-table>`. */
export interface ModelToolCall {
  readonly id?: string;
  readonly name: string;
  /** For a call that is `invalid`, `{ unreadable }` with the start of what the model sent. */
  readonly args: Readonly<Data>;
  /** The arguments were no JSON object, or the SDK refused the call. A table lists it as refused and does not run it. */
  readonly invalid?: true;
}

/**
 * Where a response keeps its calls. Only the first key that is present is followed, since the AI SDK has the same calls
 * under several, and its `output` throws where there is none.
 */
const CONTAINERS = [
  'steps',
  'toolCalls',
  'tool_calls',
  'choices',
  'candidates',
  'functionCalls',
  'message',
  'output',
  'outputs',
  'content',
  'parts',
];

/** These hold alternatives, not a sequence. */
const ALTERNATIVES = ['choices', 'candidates'];

function toCall(id: unknown, name: unknown, given: unknown, refused?: unknown): ModelToolCall {
  const args = isBlank(given) ? {} : parseIfJson(given);
  const call = { ...(toId(id) && { id: toId(id) }), name: toId(name) ?? '' };
  if (isData(args) && !refused) return { ...call, args };
  return {
    ...call,
    args: { unreadable: typeof given === 'string' ? given.slice(0, 200) : quote(given) },
    invalid: true,
  };
}

function readCall(item: Data): ModelToolCall | undefined {
  const { type, function: chat, functionCall: gemini } = item;
  if (isData(chat)) return toCall(item.id, chat.name, chat.arguments);
  if (isData(gemini)) return toCall(gemini.id, gemini.name, gemini.args);
  // Gemini's SDK also lists its calls bare, as `functionCalls`.
  if (!type && item.name && Object.keys(item).every((key) => /^(id|name|args)$/.test(key))) {
    return toCall(item.id, item.name, item.args);
  }
  // OpenAI's Responses have both ids, and a result names `call_id`. Gemini's Interactions have only `id`.
  if (type === 'function_call') return toCall(item.call_id ?? item.id, item.name, item.arguments);
  if (type === 'tool_use') return toCall(item.id, item.name, item.input);
  if (item.toolName && (type ?? 'tool-call') === 'tool-call') {
    return toCall(item.toolCallId, item.toolName, item.input, item.invalid);
  }
}

function findCalls(node: unknown, seen: Set<unknown>): ModelToolCall[] {
  if (typeof node !== 'object' || !node || seen.has(node)) return [];
  seen.add(node);
  if (!isData(node)) return (node as unknown[]).flatMap((item) => findCalls(item, seen));
  const call = readCall(node);
  if (call) return [call];
  // Not `dig`: an SDK's result has these as getters on its prototype.
  const key = CONTAINERS.find((name) => node[name]);
  const inner = key && node[key];
  return findCalls(Array.isArray(inner) && ALTERNATIVES.includes(key!) ? inner[0] : inner, seen);
}

/**
 * The tool calls in a response from OpenAI (Chat or Responses), Anthropic, Gemini or the AI SDK, in order. It also takes
 * the response's JSON text, or any part of it that holds calls, such as a message.
 */
export const readToolCalls = (response: unknown): ModelToolCall[] => findCalls(parseIfJson(response), new Set());
