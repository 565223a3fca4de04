import type { Data } from '../../../core/data.js';
import { readOutput } from '../../rules/session/output.js';
import type { SessionReader, UncheckedEvent } from '../../rules/session/types.js';

/** The chunks that show a stream to be going on. */
const CONTENT = /^(text-(start|delta)|tool-input-(start|available)|(start|reset)-step)$/;

/** Reads the chunks of a Vercel AI SDK UI message stream. A run's id is its message's id, where the stream gives one. */
export const aiSdk = (): SessionReader => () => {
  /** The calls of this step that a host could be left to run. */
  const hostCalls = new Set<unknown>();
  /** By approval id: the call, and whether a policy decides in place of the user. */
  const approvals = new Map<unknown, { id: unknown; automatic: unknown }>();
  /** What takes this step back, should the SDK retry it. */
  let undoStep: UncheckedEvent[] = [];
  let finished = false;
  /** The last error of this stream, and whether the stream has gone on since. */
  let error: { message: unknown; isPast?: boolean } | undefined;

  function translate(chunk: Data): UncheckedEvent[] {
    const { toolCallId: id, toolName: name, input: args, approvalId, errorText: message } = chunk;
    switch (chunk.type) {
      case 'start':
        hostCalls.clear();
        finished = false;
        error = undefined;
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
        hostCalls.clear();
        return undoStep.splice(0);
      case 'finish': {
        const last = error;
        error = undefined;
        finished = true;
        if (chunk.finishReason !== 'error') return [{ type: 'run-end', pending: [...hostCalls] }];
        return [last?.isPast ? { type: 'error', message: last.message } : { type: 'run-end', status: 'failed' }];
      }
      case 'abort':
        finished = true;
        return [{ type: 'run-end', status: 'cancelled' }];
      case 'error':
        error = { message };
        return [{ type: 'error', message }];
      case 'text-start':
        undoStep.push({ type: 'message-retract', id: chunk.id });
        return [{ type: 'message-start', id: chunk.id }];
      case 'text-delta':
        return [{ type: 'message-text', id: chunk.id, text: chunk.delta }];
      case 'tool-input-start':
        undoStep.push({ type: 'tool-retract', id });
        return [{ type: 'tool-call', id, name }];
      case 'tool-input-available':
        undoStep.push({ type: 'tool-retract', id });
        if (!chunk.providerExecuted) hostCalls.add(id);
        return [{ type: 'tool-start', id, name, args: args ?? {} }];
      case 'tool-input-error':
        return [{ type: 'tool-error', id, name, args, reason: 'invalid-arguments', message }];
      case 'tool-approval-request':
        approvals.set(approvalId, { id, automatic: chunk.isAutomatic });
        return chunk.isAutomatic ? [] : [{ type: 'tool-approval', id, approvalId, message: chunk.reason }];
      case 'tool-approval-response':
        return [
          { type: 'tool-decision', ...approvals.get(approvalId), approved: chunk.approved, message: chunk.reason },
        ];
      case 'tool-output-available':
        return chunk.preliminary ? [] : [readOutput(id, chunk.output)];
      case 'tool-output-error':
        return [{ type: 'tool-error', id, message }];
      case 'tool-output-denied':
        return [{ type: 'tool-error', id, reason: 'denied' }];
      default:
        return [];
    }
  }

  return (chunk) => {
    if (!error || error.isPast || typeof chunk.type !== 'string' || !CONTENT.test(chunk.type)) return translate(chunk);
    error.isPast = true;
    return [{ type: 'run-recover' }, ...translate(chunk)];
  };
};
