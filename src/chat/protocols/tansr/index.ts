import { type Data, dig, parseIfJson, toId } from '../../../core/data.js';
import { readOutput } from '../../rules/session/output.js';
import { asText } from '../../rules/session/read.js';
import type { SessionReader, UncheckedEvent } from '../../rules/session/types.js';
import type { Reason } from '../../../core/states.js';
import { reportedFailure } from '../../../core/tools/outcome.js';

const ERROR_REASONS: Record<string, Reason> = {
  invalid_args: 'invalid-arguments',
  timeout: 'timeout',
  aborted: 'cancelled',
};

function readCompleted({ toolCallId: id, data, content, isError }: Data): UncheckedEvent {
  const fromContent = readOutput(id, content, { isError: !!isError });
  // The content is what the model was shown, and may be cut short.
  const reportsFailure = fromContent.type === 'tool-error' || reportedFailure(parseIfJson(fromContent.result));
  if (data === undefined || (data === null && reportsFailure)) return fromContent;
  if (!isError) return { type: 'tool-result', id, result: data };
  const value = parseIfJson(data);
  const reported = reportedFailure(value);
  return {
    type: 'tool-error',
    id,
    reason: reported?.reason ?? dig(value, 'reason'),
    message: reported?.message ?? fromContent.message,
  };
}

/** `asked` holds the calls that were put to the user. Any other decision is a policy's. */
function translate(event: Data, asked: Set<unknown>): UncheckedEvent | undefined {
  const { toolCallId: id, index, message, decision } = event;
  switch (event.type) {
    case 'turn.started':
      return { type: 'run-start' };
    case 'turn.completed':
      return { type: 'run-end' };
    case 'turn.aborted':
      return { type: 'run-end', status: 'cancelled' };
    case 'turn.error':
      return { type: 'error', message, recoverable: event.recoverable };
    case 'msg.block.start':
      return { type: 'message-start', id: index };
    case 'msg.text.delta':
      return { type: 'message-text', id: index, text: event.text };
    case 'msg.retracted':
      return { type: 'message-retract', id: index };
    case 'tool.proposed':
      return { type: 'tool-call', id, name: event.name, args: event.args ?? {} };
    case 'tool.permission.requested':
      return { type: 'tool-approval', id };
    case 'tool.permission.decided':
      if (decision === 'ask') {
        asked.add(id);
        return { type: 'tool-approval', id };
      }
      if (decision === 'allow' || decision === 'deny')
        return { type: 'tool-decision', id, approved: decision === 'allow', automatic: !asked.delete(id) };
      return;
    case 'tool.started':
    case 'tool.progress':
      return { type: 'tool-start', id, message };
    case 'tool.completed':
      return readCompleted(event);
    case 'tool.failed':
      return { type: 'tool-error', id, message, reason: dig(ERROR_REASONS, asText(event.errorType) ?? '') };
  }
}

/** Reads Tansr's session events. They are numbered, so one that comes again counts once. */
export const tansr = (): SessionReader => () => {
  const sessions = new Map<unknown, { seen: Set<number>; turnSeq: number; turnId?: string }>();
  const asked = new Set<unknown>();

  return (event) => {
    const translated = translate(event, asked);
    if (!translated) return [];
    const runId = toId(event.turnId);
    const read = { ...translated, runId, at: event.ts };
    const seq = Number(toId(event.seq));
    if (Number.isNaN(seq)) return [read];

    const session = sessions.get(event.sessionId) ?? { seen: new Set(), turnSeq: -Infinity };
    sessions.set(event.sessionId, session);
    if (session.seen.has(seq)) return [];
    session.seen.add(seq);

    const ofNewestTurn = runId !== undefined && runId === session.turnId;
    if (seq < session.turnSeq && !ofNewestTurn) {
      // It is from a turn before the newest. That turn is over, and must not take the newest one's place.
      return runId === undefined ? [] : [{ type: 'run-end', runId, status: 'cancelled' }, read];
    }
    if (!ofNewestTurn && (runId !== undefined || read.type === 'run-start')) {
      session.turnSeq = seq;
      session.turnId = runId;
      // A turn's end may be the first that is heard of it, and is still the end of the turn before.
      if (read.type === 'run-end') return [{ type: 'run-start', runId }, read];
    }
    return [read];
  };
};
