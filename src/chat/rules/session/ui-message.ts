/** Reads the parts of the AI SDK's `UIMessage`. */
import { type Data, dig, isData } from '../../../core/data.js';
import { readOutput } from './output.js';
import { asList, asText } from './read.js';
import type { UncheckedEvent } from './types.js';

/** What a model is told of a call that never gave a result. A server may save it, so it is also read back. */
export const NO_OUTCOME = 'No result came. The call may or may not have taken effect: check before repeating it.';

export const toolName = ({ type, toolName }: Data): unknown =>
  type === 'dynamic-tool' ? toolName : asText(type)?.match(/^tool-(.+)/)?.[1];

export const toolError = (id: unknown, message: unknown): UncheckedEvent =>
  message === NO_OUTCOME ? { type: 'tool-error', id, reason: 'outcome-unknown' } : { type: 'tool-error', id, message };

/** How a tool part ended, if it has. */
export function readOutcome(part: Data, id: unknown): UncheckedEvent | undefined {
  const { state } = part;
  if (state === 'output-available' && !part.preliminary) return readOutput(id, part.output);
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
  return [...events, readOutcome(part, id) ?? toolError(id, NO_OUTCOME)];
}

/** The events that restore an assistant's message. */
export const uiMessageEvents = (message: Data, isLast: boolean): UncheckedEvent[] =>
  asList(message.parts)
    .filter(isData)
    .flatMap((part): UncheckedEvent[] => {
      if (toolName(part)) return toolEvents(part, isLast);
      if (part.type !== 'text') return [];
      return [
        { type: 'message-start', id: message.id },
        { type: 'message-text', id: message.id, text: part.text },
      ];
    });
