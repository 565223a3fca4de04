/** Reads the parts of the AI SDK's `UIMessage`. */
import { asList, asText, type Data, dig, isData } from '../../../core/data.js';
import { CHECKED_AT, NO_OUTCOME, NOTICE, UNSENT } from './notes.js';
import { readToolOutput } from './output.js';
import type { UncheckedEvent } from './types.js';

export const toolName = ({ type, toolName }: Data): unknown =>
  type === 'dynamic-tool' ? toolName : asText(type)?.match(/^tool-(.+)/)?.[1];

export const toolError = (id: unknown, message: unknown): UncheckedEvent =>
  message === NO_OUTCOME ? { type: 'tool-error', id, reason: 'outcome-unknown' } : { type: 'tool-error', id, message };

export const textEvents = (id: unknown, text: unknown, role?: unknown): UncheckedEvent[] => [
  { type: 'message-start', id, role },
  { type: 'message-text', id, text },
];

/** How a tool part ended, if it has. */
export function readOutcome(part: Data, id: unknown): UncheckedEvent | undefined {
  const { state } = part;
  if (state === 'output-available' && !part.preliminary) return readToolOutput(id, part.output);
  if (state === 'output-error') return toolError(id, part.errorText);
  if (state === 'output-denied' || dig(part, 'approval', 'approved') === false) {
    const automatic = !part.approval || dig(part, 'approval', 'isAutomatic');
    return { type: 'tool-decision', id, approved: false, automatic, message: dig(part, 'approval', 'reason') };
  }
}

/** An approval can still be given only in the last message. In any other, the conversation has passed it over. */
function toolEvents(part: Data, isLast: boolean): UncheckedEvent[] {
  const id = part.toolCallId;
  const args = part.state === 'input-streaming' ? undefined : (part.input ?? part.rawInput ?? {});
  const events: UncheckedEvent[] = [{ type: 'tool-call', id, name: toolName(part), args }];
  const isAsking = part.state === 'approval-requested';
  if (part.approval || isAsking) {
    const [approvalId, message] = [dig(part, 'approval', 'id'), dig(part, 'approval', 'requestReason')];
    events.push({ type: 'tool-approval', id, approvalId, message });
  }
  if (isAsking) return isLast ? events : [...events, { type: 'tool-decision', id, approved: false }];
  const outcome = readOutcome(part, id);
  if (outcome) return [...events, { ...outcome, at: part[CHECKED_AT] }];
  return [...events, part[UNSENT] ? { type: 'tool-decision', id, approved: true } : toolError(id, NO_OUTCOME)];
}

/** The events that restore an assistant's message. */
export function uiMessageEvents(message: Data, isLast: boolean): UncheckedEvent[] {
  const { id, [NOTICE]: code } = message;
  const events = asList(message.parts)
    .filter(isData)
    .flatMap((part) =>
      toolName(part) ? toolEvents(part, isLast) : part.type === 'text' ? textEvents(id, part.text) : [],
    );
  return code ? [...events, { type: 'error', code, recoverable: true }] : events;
}
