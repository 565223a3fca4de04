/** Reads saved messages: the AI SDK's, which have `parts`, or AG-UI's, which have `content`. */
import { asList, asText, type Data, dig, isBlank, isData, quote } from '../../../core/data.js';
import { CHECKED_AT, INTERRUPT, UNSENT } from './notes.js';
import { readToolOutput } from './output.js';
import { readJson } from './read.js';
import type { UncheckedEvent } from './types.js';
import { textEvents, toolError, uiMessageEvents } from './ui-message.js';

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

export const textOf = ({ parts, content }: Data): string =>
  asText(content) ??
  asList(parts ?? content)
    .flatMap((part) => (dig(part, 'type') === 'text' && asText(dig(part, 'text'))) || [])
    .join('\n');

/** The calls or the result in an AG-UI message. */
export function agUiToolEvents(message: Data): UncheckedEvent[] {
  const { role, toolCallId: id, content, error, [CHECKED_AT]: at } = message;
  if (role === 'tool') return [error ? toolError(id, error) : { ...readToolOutput(id, content, message), at }];
  return asList(message.toolCalls).map((call) => {
    const [name, args] = [dig(call, 'function', 'name'), dig(call, 'function', 'arguments')];
    return { type: 'tool-start', id: dig(call, 'id'), name, args: isBlank(args) ? {} : args };
  });
}

function eventsOf(message: Data, isLast: boolean): UncheckedEvent[] | undefined {
  if (message.activityType === INTERRUPT)
    return asList(dig(message.content, 'events')).filter(isData) as UncheckedEvent[];
  if (message.role === 'tool') return agUiToolEvents(message);
  if (message.role !== 'assistant') return;
  if (message.parts) return uiMessageEvents(message, isLast);
  return [...textEvents(message.id, textOf(message)), ...agUiToolEvents(message)];
}

/** The ids of the calls in a message that wait for an answer which the server has not been sent. */
const waitingCalls = (message: Data): unknown[] =>
  [message.content, ...asList(message.parts)]
    .filter((item) => dig(item, UNSENT) || (message.activityType === INTERRUPT && !dig(item, 'reply')))
    .map((item) => dig(item, 'toolCallId'));

/** Each turn is one run, whose id is that of its first answer. */
export function readHistory(input: unknown): { turns: SavedTurn[]; problem?: string } {
  const { messages, problem } = readMessages(input);
  const turns: SavedTurn[] = [{ question: '', events: [] }];
  for (const message of messages) {
    const { events } = turns.at(-1)!;
    if (message.role === 'user') turns.push({ question: textOf(message), events: [] });
    const more = eventsOf(message, message === messages.at(-1));
    if (more && !events.length) events.push({ type: 'run-start', runId: message.id });
    if (more) events.push(...more);
  }
  const pending = messages.flatMap(waitingCalls);
  for (const { events } of turns) {
    if (events.length)
      events.push({ type: 'run-end', cutOff: true, pending: events === turns.at(-1)!.events && pending });
  }
  return { turns, problem };
}
