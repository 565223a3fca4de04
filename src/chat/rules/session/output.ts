import { asList, asText, type Data, dig, isData } from '../../../core/data.js';
import { readContent } from '../../../core/tools/content.js';
import { readJson } from './read.js';
import type { UncheckedEvent } from './types.js';

const REPLY_KEY = /^(content|structuredContent|isError|_meta)$/;
const PART_TYPE = /^(text|image|audio|video|document|resource|resource_link)$/;
const PART_KEY = /^(type|text|annotations|metadata|_meta)$/;

/** A list of records may have a `type` and a `text` too, among other keys. */
function isParts(value: unknown): boolean {
  const parts = asList(value);
  const isText = (part: unknown): boolean =>
    dig(part, 'type') === 'text' && Object.keys(part as Data).every((key) => PART_KEY.test(key));
  return parts.some(isText) && parts.every((part) => PART_TYPE.test(asText(dig(part, 'type')) ?? ''));
}

/** An output as an MCP reply, if it is one or the parts of one. A tool's own result may have a `content` list too. */
function asReply(output: unknown): Data | undefined {
  if (isParts(output)) return { content: output };
  if (!isData(output) || !(Array.isArray(output.content) || output.structuredContent)) return;
  return output.isError === true || Object.keys(output).every((key) => REPLY_KEY.test(key)) ? output : undefined;
}

/**
 * The event for what a tool gave: a value, an MCP reply or its parts, or the JSON text of any of those.
 * `carrier` is the event or message that brought it, which may have the reply's `isError` or `structuredContent`.
 */
export function readToolOutput(id: unknown, output: unknown, carrier?: Data): UncheckedEvent {
  const given = readJson(output)?.value;
  const reply = asReply(given);
  const isError = carrier?.isError === true || reply?.isError === true;
  const structuredContent = readJson(carrier?.structuredContent)?.value ?? reply?.structuredContent;
  if (!reply && !isError && !structuredContent) return { type: 'tool-result', id, result: output };

  const content = reply ? reply.content : [{ text: asText(given) ?? JSON.stringify(given) }];
  const { value, texts, failure } = readContent({ content, structuredContent, isError });
  if (failure) return { type: 'tool-error', id, reason: failure.reason, message: failure.message };
  return { type: 'tool-result', id, result: value !== undefined ? value : texts.length ? texts.join('') : output };
}
