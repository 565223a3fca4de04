import { type Data, freeze, toId } from '../../../core/data.js';
import { asText } from './read.js';
import { isRunning, lastMessageId, type Run, type SessionState, uniqueId } from './state.js';
import { changeTool } from './tools.js';
import type { SessionMessage } from './types.js';

/** Returns the message's index. */
export function addMessage(state: SessionState, message: SessionMessage): number {
  if (message.role === 'user' && !isRunning(state.newest)) state.asked = true;
  return state.messages.add(freeze({ ...message, id: uniqueId(state.messageIds, message.id) }));
}

function retract(state: SessionState, run: Run, index: number): void {
  const { items } = state.messages;
  const { id } = items[index]!;
  state.messages.set(index, undefined);
  const after = items.findLast((item, at) => item && at < index)?.id ?? null;
  for (const entry of run.tools.values()) if (entry.tool.after === id) changeTool(state, entry, { after });
}

export function reduceMessage(state: SessionState, run: Run, event: Data): void {
  const { type } = event;
  const id = toId(event.id) ?? run.lastMessageId ?? 'message';
  const text = asText(event.text);
  const known = type === 'message-start' ? undefined : run.messages.get(id);
  const slot = known ?? { role: asText(event.role) ?? 'assistant' };
  const message = state.messages.items[slot.index ?? -1];

  if (type === 'message-retract') {
    if (message) retract(state, run, slot.index!);
    return;
  }
  // What an agent still says after its run was stopped is not shown.
  if (!isRunning(run) && slot.role !== 'user') return;
  run.messages.set(id, slot);
  if (type === 'question') {
    if (!message?.questionId) {
      slot.index = addMessage(state, { id, runId: run.id, role: 'assistant', text: text ?? '', questionId: id });
    }
    return;
  }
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
