import { asList, isData, toId } from '../../../core/data.js';
import { readOutcome, toolName } from './ui-message.js';
import { readJson } from './read.js';
import { createSessionStore } from './store.js';
import type { UncheckedEvent } from './types.js';
import { deriveSourceId } from '../../../core/tools/source-id.js';
import type { Clock, ToolClient } from '../../../core/tools/types.js';

export interface MessageClientOptions {
  /** The message is restored history, so a result with no `checkedAt` of its own is too old for any age limit. */
  replay?: boolean;
  /** Whether the message is still being written. A message does not say; by default this is judged from its parts. */
  streaming?: boolean;
  clock?: Clock;
  /** Once the message is complete, takes other calls, expired ones, `refresh()` and `retry()`. */
  live?: ToolClient | null;
}

const MAX_REMEMBERED = 10_000;

/** When each result was first seen. It is kept by value, as `useChat` makes new objects for each chunk. */
const firstSeen = new Map<string, number>();

function dateResult(key: string, now: number): number {
  const time = firstSeen.get(key) ?? now;
  // Entered anew, so that the result which was looked at longest ago is the one to go.
  firstSeen.delete(key);
  firstSeen.set(key, time);
  if (firstSeen.size > MAX_REMEMBERED) firstSeen.delete(firstSeen.keys().next().value!);
  return time;
}

const digest = (value: unknown): string => deriveSourceId({ name: '', args: { text: readJson(value)?.identity } });

/**
 * A client that answers from the tool parts of one `useChat` message. Make it anew on each render: its key stays the
 * same while text and arguments stream, and changes when an answer could, which makes an element ask again.
 */
export function toolClientFromMessage(
  message: { readonly id?: string; readonly parts?: readonly unknown[] } | null | undefined,
  { replay = false, streaming, clock, live }: MessageClientOptions = {},
): ToolClient {
  const messageId = toId(message?.id) ?? '';
  const parts = asList(message?.parts).filter(isData);
  const calls = parts.filter(toolName);
  const events: UncheckedEvent[] = [{ type: 'run-start' }];
  const settled: string[] = [];
  const approved: number[] = [];
  let working = !calls.length && parts.every(({ type, state }) => type === 'step-start' || state === 'streaming');

  // A call's place is its id here, as the stream's own may be used again in each step.
  calls.forEach((part, id) => {
    const outcome = readOutcome(part, id);
    const args = part.state === 'input-streaming' ? undefined : (part.input ?? part.rawInput ?? {});
    events.push({ type: 'tool-call', id, name: toolName(part), args });
    if (part.approval || part.state === 'approval-requested') events.push({ type: 'tool-approval', id });
    if (outcome) {
      const key = digest([messageId, part.toolCallId, toolName(part), args, outcome]);
      settled.push(key);
      events.push({ ...outcome, at: replay ? undefined : new Date(dateResult(key, (clock ?? Date.now)())) });
    } else if (part.approval) approved.push(id);
    else working = true;
  });

  const ended = !(streaming ?? (working && !replay));
  if (ended) events.push({ type: 'run-end', pending: approved, cutOff: true });
  const store = createSessionStore(null, { clock });
  for (const event of events) store.push(event, { replay: true });
  const key = `message:${messageId}${digest([settled, approved, ended, replay, live?.key])}`;
  return Object.freeze({ ...store.toolClient(null, { live }), key });
}
