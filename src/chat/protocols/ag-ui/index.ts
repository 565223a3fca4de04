import { asList, asText, type Data, dig, isData, parseIfJson } from '../../../core/adapting.js';
import { readToolOutput, type SessionReader, type UncheckedEvent } from '../../rules/index.js';
import { ask, interruptsOf } from './interrupts.js';

/** Reads AG-UI events, raw from the wire or as `@ag-ui/client` hands them on. */
export const agUi = (): SessionReader => () => {
  /** The text so far of arguments that are not complete. */
  const partialArgs = new Map<unknown, string>();
  /** What the last run left to the host: call ids by interrupt id, and the calls that the host is to run. */
  const approvals = new Map<unknown, unknown>();
  let handedOver: unknown[] = [];
  /** The calls of this run whose arguments are complete, and that have no result. */
  const unanswered = new Set<unknown>();
  let chunkedId: unknown;

  function completeArgs(id: unknown): UncheckedEvent[] {
    const text = partialArgs.get(id);
    if (!partialArgs.delete(id)) return [];
    unanswered.add(id);
    return [{ type: 'tool-start', id, args: text!.trim() || {} }];
  }

  function readChunk({ toolCallId, toolCallName: name, delta }: Data): UncheckedEvent[] {
    const id = (chunkedId = toolCallId ?? chunkedId);
    const opens = !partialArgs.has(id);
    if (opens && (name == null || toolCallId == null)) return [];
    const piece = asText(delta) ?? '';
    const text = (partialArgs.get(id) ?? '') + piece;
    partialArgs.set(id, text);
    // Chunks have no end event: the arguments are complete when they parse.
    const complete = piece.includes('}') && isData(parseIfJson(text));
    return [...(opens ? [{ type: 'tool-call', id, name } as const] : []), ...(complete ? completeArgs(id) : [])];
  }

  /** A start may echo its request, which holds the host's answers to the run before. */
  function readAnswers(input: unknown): UncheckedEvent[] {
    const decisions = asList(dig(input, 'resume')).map((entry): UncheckedEvent => {
      const payload = dig(entry, 'payload');
      const approved = dig(entry, 'status') === 'cancelled' ? false : (dig(payload, 'approved') ?? payload);
      return { type: 'tool-decision', id: approvals.get(dig(entry, 'interruptId')), approved };
    });
    const results = handedOver.flatMap((id): UncheckedEvent[] => {
      const reply = asList(dig(input, 'messages')).findLast((message) => dig(message, 'toolCallId') === id);
      if (!isData(reply)) return [];
      const { error: message, content } = reply;
      return [message ? { type: 'tool-error', id, message } : readToolOutput(id, content, reply)];
    });
    approvals.clear();
    handedOver = [];
    return [...decisions, ...results];
  }

  function readFinish({ runId, outcome }: Data): UncheckedEvent[] {
    const interrupts = interruptsOf(outcome);
    const asked = interrupts.flatMap((interrupt) => {
      const event = ask(interrupt);
      if (event.type === 'tool-approval') approvals.set(interrupt.id, interrupt.toolCallId);
      return [...completeArgs(interrupt.toolCallId), { ...event, runId }];
    });
    const status = dig(outcome, 'type') ?? outcome ?? 'success';
    // Most servers do not list the calls that they leave to the host.
    handedOver = asList(dig(outcome, 'pendingToolCallIds') ?? (status === 'success' && [...unanswered]));
    const pending = [...handedOver, ...interrupts.map(({ toolCallId }) => toolCallId)];
    return [...asked, ...handedOver.flatMap(completeArgs), { type: 'run-end', runId, status, pending }];
  }

  return (event) => {
    const { messageId, toolCallId: id, delta } = event;
    switch (event.type) {
      case 'RUN_STARTED':
        partialArgs.clear();
        unanswered.clear();
        return [...readAnswers(event.input), { type: 'run-start', runId: event.runId }];
      case 'RUN_FINISHED':
        return readFinish(event);
      case 'RUN_ERROR':
        // The client library reports the host's own `abortRun()` this way.
        if (event.code === 'abort') return [{ type: 'run-end', status: 'cancelled', cutOff: true }];
        return [{ type: 'error', message: event.message }];
      case 'MESSAGES_SNAPSHOT':
        return [{ type: 'snapshot', messages: event.messages }];
      case 'TEXT_MESSAGE_START':
        return [{ type: 'message-start', id: messageId, role: event.role }];
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_CHUNK':
        return [{ type: 'message-text', id: messageId, role: event.role, text: delta }];
      case 'TOOL_CALL_START':
        partialArgs.set(id, partialArgs.get(id) ?? '');
        return [{ type: 'tool-call', id, name: event.toolCallName }];
      case 'TOOL_CALL_ARGS':
        if (partialArgs.has(id)) partialArgs.set(id, partialArgs.get(id) + (asText(delta) ?? ''));
        return [];
      case 'TOOL_CALL_END':
        return completeArgs(id);
      case 'TOOL_CALL_CHUNK':
        return readChunk(event);
      case 'TOOL_CALL_RESULT': {
        const args = partialArgs.get(id) ? completeArgs(id) : [];
        partialArgs.delete(id);
        unanswered.delete(id);
        return [...args, { ...readToolOutput(id, event.content, event), at: event.timestamp }];
      }
      default:
        return [];
    }
  };
};
