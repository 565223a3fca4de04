/** Reads what a stream or a saved message says of a tool call. Its fields may hold anything. */
import { asList, asText, type Data, dig, freeze, isData, parseIfJson } from '../../../core/data.js';
import { type Failure, failure, type Reason } from '../../../core/states.js';
import { readContent } from '../../../core/tools/content.js';
import { reportedFailure } from '../../../core/tools/outcome.js';
import { readInstant } from '../../../core/values/time.js';
import type { SessionTool, UncheckedEvent } from './types.js';

/** How a call stands. */
export type Standing = Partial<SessionTool>;

export const CANCELLED: Standing = { status: 'cancelled', reason: 'cancelled', message: undefined };
export const OUTCOME_UNKNOWN: Standing = { ...CANCELLED, reason: 'outcome-unknown' };

/** What a model is told of a call that never gave a result. A server may save it. */
export const NO_OUTCOME = 'No result came. The call may or may not have taken effect: check before repeating it.';

export const isOpen = ({ status }: Standing): boolean =>
  status === 'proposed' || status === 'awaiting-approval' || status === 'running';

/** A frozen JSON copy, so that the sender's object stays its own. There is none of a cycle or a `BigInt`. */
export function readJson(input: unknown): unknown {
  try {
    return freeze(JSON.parse(JSON.stringify([parseIfJson(input)])) as unknown[])[0];
  } catch {
    return undefined;
  }
}

/** Streams count from 1970 in milliseconds or in seconds. From 2001 to 2286 the two cannot be confused. */
export function readTime(value: unknown): number | undefined {
  const count = typeof value === 'number' ? value : Number(asText(value));
  return [count, count * 1000].find((time) => time >= 1e12 && time < 1e13) ?? readInstant(value);
}

export const failed = ({ state, reason, declined, message }: Failure): Standing => ({
  status: state === 'blocked' ? 'denied' : reason === 'outcome-unknown' ? 'cancelled' : 'failed',
  reason,
  declined,
  message,
});

export const errored = (text: unknown, reason: Reason = 'failed'): Standing =>
  text === NO_OUTCOME ? OUTCOME_UNKNOWN : failed(failure(reason, asText(text)));

/** A result may itself report a failure. */
export function resulted(given: unknown): Standing {
  const result = readJson(given);
  const problem = result === undefined ? failure('invalid-result', 'The result is not JSON') : reportedFailure(result);
  return { result, ...(problem ? failed(problem) : { status: 'completed', reason: undefined, message: undefined }) };
}

const REPLY_KEY = /^(content|structuredContent|isError|_meta)$/;
const PART_TYPE = /^(text|image|audio|video|document|resource|resource_link)$/;
const PART_KEY = /^(type|text|annotations|metadata|_meta)$/;

const hasOnly = (data: unknown, keys: RegExp): boolean => Object.keys(data as Data).every((key) => keys.test(key));

/** An output as an MCP reply, if it is one or the parts of one. A tool's own result may have some of their keys too. */
function asReply(output: unknown): Data | undefined {
  const parts = asList(output);
  const hasText = parts.some((part) => dig(part, 'type') === 'text' && hasOnly(part, PART_KEY));
  if (hasText && parts.every((part) => PART_TYPE.test(asText(dig(part, 'type')) ?? ''))) return { content: output };
  if (!isData(output) || !(Array.isArray(output.content) || output.structuredContent)) return;
  return output.isError === true || hasOnly(output, REPLY_KEY) ? output : undefined;
}

/**
 * The event for what a tool gave: a value, an MCP reply or its parts, or the JSON text of any of those.
 * `carrier` is the event or message that brought it, which may have the reply's `isError` or `structuredContent`.
 */
export function readToolOutput(id: unknown, output: unknown, carrier?: Data): UncheckedEvent {
  const given = readJson(output);
  const reply = asReply(given);
  const isError = carrier?.isError === true || reply?.isError === true;
  const structuredContent = readJson(carrier?.structuredContent) ?? reply?.structuredContent;
  if (!reply && !isError && !structuredContent) return { type: 'tool-result', id, result: output };

  const content = reply ? reply.content : [{ text: asText(given) ?? JSON.stringify(given) }];
  const { value, texts, failure } = readContent({ content, structuredContent, isError });
  if (failure) return { type: 'tool-error', id, reason: failure.reason, message: failure.message };
  return { type: 'tool-result', id, result: value !== undefined ? value : texts.length ? texts.join('') : output };
}

/** How a call stands that gave this output. */
export function readOutput(output: unknown, carrier: Data): Standing {
  const { type, result, reason, message } = readToolOutput('', output, carrier);
  return type === 'tool-error' ? errored(message, reason as Reason) : resulted(result);
}
