/** Reads saved messages: the AI SDK's, which have `parts`, or AG-UI's, which have `content`. */
import { type Data, dig, isBlank, isData, quote } from '../../../core/data.js';
import { readOutput } from './output.js';
import { asList, asText, readJson } from './read.js';
import type { UncheckedEvent } from './types.js';
import { toolError, uiMessageEvents } from './ui-message.js';

/** What the user wrote, and the run that answered it. */
export interface SavedTurn {
  readonly question: string;
  readonly events: UncheckedEvent[];
}

const isMessage = (item: unknown): item is Data =>
  isData(item) &&
  typeof item.role === 'string' &&
  (Array.isArray(item.parts) || (item.parts === undefined && ('content' in item || 'toolCalls' in item)));

/** The messages that can be read, as frozen copies, and what is wrong with the rest. */
export function readMessages(input: unknown): { messages: Data[]; problem?: string } {
  const list = isBlank(input) ? [] : readJson(input)?.value;
  if (!Array.isArray(list))
    return { messages: [], problem: `history: expected a list of messages, got ${quote(input)}` };
  const bad = list.findIndex((item) => !isMessage(item));
  const problem = `history[${bad}]: expected a message with a role, and parts or content, got ${quote(list[bad])}`;
  return { messages: list.filter(isMessage), problem: bad < 0 ? undefined : problem };
}

const textOf = ({ parts, content }: Data): string =>
  asText(content) ??
  asList(parts ?? content)
    .flatMap((part) => (dig(part, 'type') === 'text' && asText(dig(part, 'text'))) || [])
    .join('\n');

function agUiMessageEvents(message: Data): UncheckedEvent[] {
  const { id, role, toolCallId, content, error } = message;
  if (role === 'tool') return [error ? toolError(toolCallId, error) : readOutput(toolCallId, content, message)];
  const calls = asList(message.toolCalls).map((call): UncheckedEvent => {
    const [name, args] = [dig(call, 'function', 'name'), dig(call, 'function', 'arguments')];
    return { type: 'tool-start', id: dig(call, 'id'), name, args: isBlank(args) ? {} : args };
  });
  return [{ type: 'message-start', id }, { type: 'message-text', id, text: textOf(message) }, ...calls];
}

/** Each turn is one run, whose id is that of its first answer. */
export function readHistory(input: unknown): { turns: SavedTurn[]; problem?: string } {
  const { messages, problem } = readMessages(input);
  const turns: SavedTurn[] = [{ question: '', events: [] }];
  for (const message of messages) {
    const { events } = turns.at(-1)!;
    if (message.role === 'user') turns.push({ question: textOf(message), events: [] });
    if (message.role !== 'assistant' && message.role !== 'tool') continue;
    if (!events.length) events.push({ type: 'run-start', runId: message.id });
    events.push(
      ...(message.parts ? uiMessageEvents(message, message === messages.at(-1)) : agUiMessageEvents(message)),
    );
  }
  for (const { events } of turns) if (events.length) events.push({ type: 'run-end', cutOff: true });
  return { turns, problem };
}
