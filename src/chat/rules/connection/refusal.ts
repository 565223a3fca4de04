/** Finds a way on where a server refuses what it is sent. */
import type { Data } from '../../../core/data.js';
import { textOf } from '../session/history.js';
import type { StreamError } from './stream.js';

/** A message shorter than this is not refused for its own length. */
const SHORT = 200;

const ABOUT_LENGTH = /context|conversation|too (many|long|large|big)|length/i;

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

/** Whether the server refused the user's last message or the length of the whole, if it did either. */
export function refusalOf({ status, message }: StreamError, sent: Data[]): 'message-refused' | 'too-long' | undefined {
  if (status !== 400 && status !== 413 && status !== 422) return;
  const starts = turnStarts(sent);
  const lengths = starts.map((index) => textOf(sent[index]!).length);
  const endsInMessage = starts.at(-1) === sent.length - 1;
  const standsOut = endsInMessage && lengths.pop()! > Math.max(SHORT, 2 * Math.max(...lengths));
  const hasEarlierReplies = starts.length > 1 && sent.slice(0, starts.at(-1)).some(({ role }) => role === 'assistant');
  if (hasEarlierReplies && !standsOut && (status === 413 || ABOUT_LENGTH.test(message))) return 'too-long';
  return endsInMessage ? 'message-refused' : undefined;
}
