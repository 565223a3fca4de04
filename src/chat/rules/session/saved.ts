/** Saved messages: the AI SDK's, which have `parts`, or AG-UI's, which have `content`. */
import { asList, asText, type Data, dig, isBlank, isData, quote } from '../../../core/data.js';
import { LOCAL, NOTES } from './notes.js';
import { readJson } from './tools.js';
import type { SessionError } from './types.js';

/** The `activityType` of the AG-UI message that records an interrupt and its answer. Such messages are never sent. */
export const INTERRUPT = 'grounded-elements:interrupt';

/** For `JSON.stringify`, as is `withoutNotes`. */
export const withoutLocal = (_key: string, value: unknown): unknown =>
  Array.isArray(value) ? value.filter((item) => !dig(item, LOCAL)) : value;

export const withoutNotes = (key: string, value: unknown): unknown =>
  NOTES.includes(key) ? undefined : withoutLocal(key, value);

const isMessage = (item: unknown): item is Data =>
  isData(item) &&
  typeof item.role === 'string' &&
  (Array.isArray(item.parts) || (item.parts === undefined && ('content' in item || 'toolCalls' in item)));

/** Copies of the messages that can be read, and an error that says what is wrong with the rest. */
export function readMessages(input: unknown): { messages: Data[]; errors: SessionError[] } {
  const list = isBlank(input) ? [] : readJson(input);
  const bad = asList(list).findIndex((item) => !isMessage(item));
  const message = Array.isArray(list)
    ? bad >= 0 && `history[${bad}]: expected a message with a role, and parts or content, got ${quote(list[bad])}`
    : `history: expected a list of messages, got ${quote(input)}`;
  return {
    messages: structuredClone(asList(list).filter(isMessage)),
    errors: message ? [{ runId: '', message, code: 'history', recoverable: true, after: null }] : [],
  };
}

export const textOf = ({ parts, content }: Data): string =>
  asText(content) ??
  asList(parts ?? content)
    .flatMap((part) => (dig(part, 'type') === 'text' && asText(dig(part, 'text'))) || [])
    .join('\n');

export const toolName = ({ type, toolName }: Data): string | undefined =>
  type === 'dynamic-tool' ? asText(toolName) : asText(type)?.match(/^tool-(.+)/)?.[1];
