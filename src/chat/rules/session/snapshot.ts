/** Brings a session in line with AG-UI's snapshot of all its messages. What agrees with it is left untouched. */
import { type Data, toId } from '../../../core/data.js';
import { agUiToolEvents, readMessages, textOf } from './history.js';
import { retractMessage } from './messages.js';
import { isRunning, type SessionState } from './state.js';
import { isOpen } from './tools.js';
import type { UncheckedEvent } from './types.js';
import { textEvents } from './ui-message.js';

/** Changes or removes the messages on show that differ from `said`, and returns those of `said` that are new. */
function reviseTexts(state: SessionState, said: Data[]): Set<Data> {
  const added = new Set(said);
  const byId = new Map(said.map((message) => [toId(message.id), message]));
  // A server may give a message another id, so the same words count as the same message.
  const byText = new Map<string, Data[]>();
  for (const message of said) {
    const key = `${message.role as string}:${textOf(message)}`;
    byText.set(key, [...(byText.get(key) ?? []), message]);
  }
  const differing = state.messages.items.flatMap((shown, index) => {
    if (!shown || shown.questionId || shown.answerTo) return [];
    return added.delete(byText.get(`${shown.role}:${shown.text}`)?.shift() ?? {}) ? [] : [{ shown, index }];
  });
  for (const { shown, index } of differing) {
    const message = byId.get(shown.id);
    if (message?.role === shown.role && added.delete(message)) {
      state.messages.set(index, Object.freeze({ ...shown, text: textOf(message) }));
    } else retractMessage(state, state.newest!, index);
  }
  return added;
}

/** `apply` is told whether its events are of an earlier turn, whose results may be of any age. Calls are never removed. */
export function takeSnapshot(
  state: SessionState,
  input: unknown,
  apply: (events: UncheckedEvent[], isEarlier: boolean) => void,
): void {
  if (!isRunning(state.newest) || !Array.isArray(input)) return;
  const { messages } = readMessages(input);
  const said = messages.filter((message) => ['user', 'assistant'].includes(message.role as string) && textOf(message));
  const added = reviseTexts(state, said);
  const turnStart = messages.findLastIndex(({ role }) => role === 'user');
  // Some models use one id for many calls, so a call is known by its id and by how often that has come.
  const uses = new Map<string, number>();

  function isNews(event: UncheckedEvent): boolean {
    const id = toId(event.id) ?? '';
    const known = state.toolIds.get(id) ?? 0;
    if (event.type === 'tool-start') return uses.set(id, (uses.get(id) ?? 0) + 1).get(id)! > known;
    const tool = state.calls.get(id)?.tool;
    return uses.get(id) === known && !!tool && (isOpen(tool) || tool.status === 'cancelled');
  }

  messages.forEach((message, index) => {
    if (added.has(message)) apply(textEvents(message.id, textOf(message), message.role), index < turnStart);
    for (const event of agUiToolEvents(message)) if (isNews(event)) apply([event], index < turnStart);
  });
}
