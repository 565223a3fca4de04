import { asList, asText, type Data, freeze, toId } from '../../../core/data.js';
import { isRunning, lastMessageId, type Run, type SessionState, uniqueId } from './state.js';
import { changeTool } from './tools.js';
import type { SessionMessage } from './types.js';

/** Returns the message's index. */
export function addMessage(state: SessionState, message: SessionMessage): number {
  const goesOn = message.answerTo && message.runId;
  if (message.role === 'user' && !goesOn && !isRunning(state.newest)) state.asked = true;
  return state.messages.add(freeze({ ...message, id: uniqueId(state.messageIds, message.id) }));
}

export function retractMessage(state: SessionState, run: Run, index: number): void {
  const { items } = state.messages;
  const { id } = items[index]!;
  state.messages.set(index, undefined);
  const after = items.findLast((item, at) => item && at < index)?.id ?? null;
  for (const entry of run.tools.values()) if (entry.tool.after === id) changeTool(state, entry, { after });
}

/** Returns whether it was open. */
export function closeQuestion(state: SessionState, id: string): boolean {
  const index = state.questions.get(id) ?? -1;
  const question = state.messages.items[index];
  if (question) state.messages.set(index, freeze({ ...question, closed: true }));
  return state.questions.delete(id);
}

function addQuestion(state: SessionState, run: Run, id: string, event: Data): void {
  if (state.questions.has(id) || state.asked || run.status === 'cancelled' || run !== state.newest) return;
  const choices = asList(event.choices).flatMap((choice) => toId(choice) ?? []);
  const index = addMessage(state, {
    id,
    runId: run.id,
    role: 'assistant',
    text: asText(event.text) ?? '',
    questionId: id,
    confirm: event.confirm === true || undefined,
    choices: choices.length ? choices : undefined,
  });
  state.questions.set(id, index);
  run.messages.set(id, { role: 'assistant' });
}

export function reduceMessage(state: SessionState, run: Run, event: Data): void {
  const { type } = event;
  const id = toId(event.id) ?? run.lastMessageId ?? 'message';
  const text = asText(event.text);
  if (type === 'question') return addQuestion(state, run, id, event);
  if (type === 'answer') {
    if (closeQuestion(state, id) && text)
      addMessage(state, { id: 'user', runId: run.id, role: 'user', text, answerTo: id });
    return;
  }
  const known = type === 'message-start' ? undefined : run.messages.get(id);
  const slot = known ?? { role: asText(event.role) ?? 'assistant' };
  const message = state.messages.items[slot.index ?? -1];

  if (type === 'message-retract') {
    if (message) retractMessage(state, run, slot.index!);
    return;
  }
  // What an agent still says after its run was stopped is not shown.
  if (!isRunning(run) && slot.role !== 'user') return;
  run.messages.set(id, slot);
  run.lastMessageId = id;
  if (!text) return;
  // Text with no id goes on in the last message only while nothing else has come between.
  const interrupted =
    message && (lastMessageId(state) !== message.id || state.tools.items.at(-1)?.after === message.id);
  if (message && !(interrupted && event.id == null)) {
    state.messages.set(slot.index!, Object.freeze({ ...message, text: message.text + text }));
  } else {
    slot.index = addMessage(state, { id, runId: run.id, role: slot.role, text });
  }
}
