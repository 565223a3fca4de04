/** Finds a way on where a server refuses what it is sent. */
import type { Data } from '../../../core/data.js';
import { textOf } from '../session/saved.js';
import type { SessionErrorCode } from '../session/types.js';
import type { StreamError } from './stream.js';

/** A message shorter than this is refused for its own length only where the server says so. */
const SHORT = 200;

const ABOUT_LENGTH = /context|conversation|too (many|long|large|big)|length/i;
const ABOUT_ONE_TEXT = /character|string/i;

/** The index of each user's message. */
const turnStarts = (messages: readonly Data[]): number[] =>
  messages.flatMap(({ role }, index) => (role === 'user' ? index : []));

/** Leaves out what came before the user's message with that id, except for the host's instructions. */
export function sentFrom(messages: readonly Data[], firstId: unknown): Data[] {
  const start = firstId ? messages.findLastIndex(({ role, id }) => role === 'user' && id === firstId) : 0;
  return messages.filter(({ role }, index) => index >= start || role === 'system' || role === 'developer');
}

/** The id of the user's message that begins the later half of the turns. */
export function middleOf(messages: readonly Data[]): unknown {
  const starts = turnStarts(messages);
  return messages[starts[starts.length >> 1]!]?.id;
}

/** Whether the server refused the request for what it holds. */
export const isRefusal = (error: unknown): boolean => [400, 413, 422].includes((error as StreamError).status!);

/** Tells a refusal of the user's last message for its length from one of the whole conversation. */
export function refusalCode({ code, status, message }: StreamError, sent: Data[]): SessionErrorCode {
  const starts = turnStarts(sent);
  const lengths = starts.map((index) => textOf(sent[index]!).length);
  const length = starts.at(-1) === sent.length - 1 ? lengths.pop()! : 0;
  const longest = Math.max(0, ...lengths);
  const isAboutLength = status === 413 || ABOUT_LENGTH.test(message);
  const standsOut = length > (isAboutLength && ABOUT_ONE_TEXT.test(message) ? longest : Math.max(SHORT, 2 * longest));
  const hasEarlierReplies = starts.length > 1 && sent.slice(0, starts.at(-1)).some(({ role }) => role === 'assistant');
  if (isAboutLength && hasEarlierReplies && !standsOut) return 'too-long';
  return length > (isAboutLength ? 0 : SHORT) ? 'message-refused' : code;
}
