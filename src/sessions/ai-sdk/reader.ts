import type { SessionReader, UncheckedEvent } from '../../core/session/types.js';
import { readOutput } from './output.js';

/** Reads the chunks of a Vercel AI SDK UI message stream. A run's id is its message's id, where the stream gives one. */
export const aiSdk = (): SessionReader => () => {
  /** The calls of this step that a host could be left to run. */
  const hostCalls = new Set<unknown>();
  /** Call ids by approval id. */
  const approvals = new Map<unknown, unknown>();
  /** What takes this step back, should the SDK retry it. */
  let undoStep: UncheckedEvent[] = [];
  let finished = false;

  return (chunk) => {
    const { toolCallId: id, toolName: name, input: args, approvalId, errorText: message } = chunk;
    switch (chunk.type) {
      case 'start':
        hostCalls.clear();
        finished = false;
        // After an approval or a host's tool, the next stream goes on with the same message.
        return [{ type: 'run-start', runId: chunk.messageId, resume: true }];
      case 'start-step': {
        // A server may leave `start` out.
        const opens = finished;
        hostCalls.clear();
        undoStep = [];
        finished = false;
        return opens ? [{ type: 'run-start' }] : [];
      }
      case 'reset-step':
        return undoStep.splice(0);
      case 'finish': {
        const { finishReason } = chunk;
        finished = true;
        const pending = finishReason === 'tool-calls' ? [...hostCalls] : [];
        return [{ type: 'run-end', status: finishReason === 'error' ? 'failed' : 'completed', pending }];
      }
      case 'abort':
        finished = true;
        return [{ type: 'run-end', status: 'cancelled' }];
      case 'error':
        return [{ type: 'error', message }];
      case 'text-start':
        undoStep.push({ type: 'message-retract', id: chunk.id });
        return [{ type: 'message-start', id: chunk.id }];
      case 'text-delta':
        return [{ type: 'message-text', id: chunk.id, text: chunk.delta }];
      case 'tool-input-start':
        undoStep.push({ type: 'tool-error', id, reason: 'cancelled' });
        return [{ type: 'tool-call', id, name }];
      case 'tool-input-available':
        undoStep.push({ type: 'tool-error', id, reason: 'cancelled' });
        if (!chunk.providerExecuted) hostCalls.add(id);
        return [{ type: 'tool-start', id, name, args: args ?? {} }];
      case 'tool-input-error':
        return [{ type: 'tool-error', id, name, args, reason: 'invalid-arguments', message }];
      case 'tool-approval-request':
        approvals.set(approvalId, id);
        return [{ type: 'tool-approval', id, approvalId }];
      case 'tool-approval-response':
        return [{ type: 'tool-decision', id: approvals.get(approvalId), approved: chunk.approved }];
      case 'tool-output-available':
        return chunk.preliminary ? [] : [readOutput(id, chunk.output)];
      case 'tool-output-error':
        return [{ type: 'tool-error', id, message }];
      case 'tool-output-denied':
        return [{ type: 'tool-error', id, reason: 'denied' }];
      default:
        return [];
    }
  };
};
