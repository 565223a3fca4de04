import type { Data } from '../../../core/adapting.js';
import { readToolOutput, type SessionReader, type UncheckedEvent } from '../../rules/index.js';

/** The chunks that show a stream to be going on. */
export const CONTENT = /^(text-(start|delta)|tool-input-(start|available)|(start|reset)-step)$/;

/** The code of the notice for a reply that the model did not bring to its end. */
export const noticeFor = ({ finishReason }: Data): string | undefined =>
  finishReason === 'length' ? 'cut-short' : finishReason === 'content-filter' ? 'filtered' : undefined;

/** Reads the chunks of a Vercel AI SDK UI message stream. A run's id is its message's id, where the stream gives one. */
export const aiSdk = (): SessionReader => () => {
  /** The calls of this step that a host could be left to run. */
  const hostCalls = new Set<unknown>();
  /** By approval id: the call, and whether a policy decides in place of the user. */
  const approvals = new Map<unknown, { id: unknown; automatic: unknown }>();
  /** What takes this step back, should the SDK retry it. */
  let undoStep: UncheckedEvent[] = [];
  let runId: unknown;
  let ending: 'finish' | 'abort' | undefined;
  /** The last error of this stream, and whether the stream has gone on since. */
  let error: { message: unknown; isPast?: boolean } | undefined;

  function translate(chunk: Data): UncheckedEvent[] {
    const { toolCallId: id, toolName: name, input: args, approvalId, approved, reason, errorText: message } = chunk;
    switch (chunk.type) {
      case 'start':
        hostCalls.clear();
        ending = error = undefined;
        runId = chunk.messageId;
        // After an approval or a host's tool, the next stream goes on with the same message.
        return [{ type: 'run-start', runId, resume: true }];
      case 'start-step':
        hostCalls.clear();
        undoStep = [];
        if (!ending) return [];
        // A server may leave `start` out.
        runId = ending = undefined;
        return [{ type: 'run-start' }];
      case 'reset-step':
        hostCalls.clear();
        return undoStep.splice(0);
      case 'finish': {
        const last = error;
        error = undefined;
        ending ??= 'finish';
        if (chunk.finishReason === 'error') {
          return [last?.isPast ? { type: 'error', message: last.message } : { type: 'run-end', status: 'failed' }];
        }
        const code = noticeFor(chunk);
        const notice = { type: 'error', code, message: chunk.finishReason, recoverable: true } as const;
        return [...(code ? [notice] : []), { type: 'run-end', pending: [...hostCalls] }];
      }
      case 'abort':
        ending = 'abort';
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
        return chunk.isAutomatic ? [] : [{ type: 'tool-approval', id, approvalId, message: reason }];
      case 'tool-approval-response':
        return [{ type: 'tool-decision', ...approvals.get(approvalId), approved, message: reason }];
      case 'tool-output-available':
        return chunk.preliminary ? [] : [readToolOutput(id, chunk.output)];
      case 'tool-output-error':
        return [{ type: 'tool-error', id, message }];
      case 'tool-output-denied':
        return [{ type: 'tool-error', id, reason: 'denied' }];
      default:
        return [];
    }
  }

  return (chunk) => {
    if (typeof chunk.type !== 'string' || !CONTENT.test(chunk.type)) return translate(chunk);
    // A server that merges streams may write on after the first of them has finished.
    if (ending === 'finish' && chunk.type !== 'start-step') {
      ending = undefined;
      return [{ type: 'run-start', runId, resume: true }, ...translate(chunk)];
    }
    if (!error || error.isPast) return translate(chunk);
    error.isPast = true;
    return [{ type: 'run-recover' }, ...translate(chunk)];
  };
};
