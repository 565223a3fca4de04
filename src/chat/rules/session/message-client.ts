import { asList, digest, dig, identity, isData, toId } from '../../../core/data.js';
import type { Clock, ToolClient } from '../../../core/tools/types.js';
import { toIso } from '../../../core/values/time.js';
import { createRunClient, type RunSource } from './client.js';
import { readSession } from './history.js';
import { matchesIn } from './match.js';
import { UNSENT } from './notes.js';
import { toolName } from './saved.js';
import { isOpen } from './tools.js';
import type { SessionTool } from './types.js';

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

function dateResult(key: string, now: number): string {
  const time = firstSeen.get(key) ?? now;
  // Entered anew, so that the result which was looked at longest ago is the one to go.
  firstSeen.delete(key);
  firstSeen.set(key, time);
  if (firstSeen.size > MAX_REMEMBERED) firstSeen.delete(firstSeen.keys().next().value!);
  return toIso(time);
}

/**
 * A client that answers from the tool parts of one `useChat` message. Make it anew on each render: its key stays the
 * same while text and arguments stream, and changes when an answer could, which makes an element ask again.
 */
export function toolClientFromMessage(
  message: { readonly id?: string; readonly parts?: readonly unknown[] } | null | undefined,
  { replay = false, streaming, clock, live }: MessageClientOptions = {},
): ToolClient {
  const id = toId(message?.id) ?? '';
  // An approved call is open until the next stream brings its result.
  const given = asList(message?.parts).filter(isData);
  const parts = given.map((part) => ({ ...part, [UNSENT]: dig(part, 'approval', 'approved') }) as typeof part);
  const toolsIf = (status: 'running' | 'cancelled'): readonly SessionTool[] =>
    readSession([{ id, role: 'assistant', parts }], { status }).tools;
  const isWorking = parts.some(toolName)
    ? toolsIf('running').some((tool) => isOpen(tool) && !tool.neededApproval)
    : parts.every(({ type, state }) => type === 'step-start' || state === 'streaming');
  const isOver = !(streaming ?? (isWorking && !replay));

  const answers: unknown[] = [];
  const tools = toolsIf(isOver ? 'cancelled' : 'running').map((tool) => {
    if (isOpen(tool) && !tool.neededApproval) return tool;
    const key = digest(identity(tool));
    answers.push(key);
    return replay || isOpen(tool) ? tool : { ...tool, checkedAt: dateResult(key, (clock ?? Date.now)()) };
  });
  const source: RunSource = {
    tools: () => tools,
    matches: (request) => matchesIn(tools, request),
    isOver: () => isOver,
    watch: () => () => {},
  };
  const key = `message:${id}:${digest(identity([answers, isOver, replay]))}`;
  return createRunClient(source, { key, ...(clock && { clock }) }, live);
}
