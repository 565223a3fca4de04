import { asList, asText, type Data, dig, parseIfJson, reportedFailure, toId } from '../../../core/adapting.js';
import type { Reason } from '../../../core/index.js';
import { readToolOutput, type SessionReader, type UncheckedEvent } from '../../rules/index.js';

const ERROR_REASONS: Record<string, Reason> = {
  invalid_args: 'invalid-arguments',
  timeout: 'timeout',
  aborted: 'cancelled',
};

/** The reasons that say that somebody stopped a turn. Any other is a fault or a limit. */
const STOPPED = /abort|cancel|interrupt|user|client_gone|^$/;

function readCompleted({ toolCallId: id, data, content, isError }: Data): UncheckedEvent {
  const fromContent = readToolOutput(id, content, { isError: !!isError });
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
  const { toolCallId: id, index, message, decision, reason } = event;
  switch (event.type) {
    case 'turn.started':
      return { type: 'run-start' };
    case 'turn.completed':
      return { type: 'run-end' };
    case 'turn.aborted':
      if (STOPPED.test(asText(reason) ?? '')) return { type: 'run-end', status: 'cancelled' };
      return { type: 'error', message: reason };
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

/** A request may hold several questions. Where it has just one, that one has the request's id. */
function readQuestions(requestId: string, questions: unknown[]): UncheckedEvent[] {
  return questions.map((question) => ({
    type: 'question',
    id: questions.length > 1 ? `${requestId}:${toId(dig(question, 'id'))}` : requestId,
    text: dig(question, 'prompt') ?? dig(question, 'question'),
    choices: asList(dig(question, 'options')).map((option) => dig(option, 'label')),
  }));
}

/** Reads Tansr's session events. They are numbered, so one that comes again counts once. */
export const tansr = (): SessionReader => () => {
  const sessions = new Map<unknown, { seen: Set<number>; turnSeq: number; turnId?: string }>();
  const asked = new Set<unknown>();
  /** The events that close what was put to the user, by the id of its request or call. */
  const closings = new Map<unknown, UncheckedEvent[]>();
  /** A turn that fails says why in `turn.error`, and then aborts. */
  let failedTurn: { id: unknown } | undefined;

  function read(event: Data): UncheckedEvent[] {
    const body = event.payload ?? event;
    const requestId = toId(dig(body, 'requestId')) ?? '';
    if (event.type === 'server.question.closed') return closings.get(requestId) ?? [];
    if (event.type === 'server.question.request') {
      const questions = readQuestions(requestId, asList(dig(body, 'questions')));
      closings.set(
        requestId,
        questions.map(({ id }) => ({ type: 'answer', id })),
      );
      return questions;
    }
    if (event.type === 'session.ended') {
      return [{ type: 'run-end', status: 'cancelled', cutOff: true }, ...[...closings.values()].flat()];
    }
    const own = translate(event, asked);
    if (!own || (event.type === 'turn.aborted' && failedTurn && failedTurn.id === event.turnId)) return [];
    if (own.type === 'tool-approval') closings.set(own.id, [{ type: 'tool-error', id: own.id, reason: 'cancelled' }]);
    if (own.type === 'run-start') failedTurn = undefined;
    if (own.type === 'error' && own.recoverable !== true) failedTurn = { id: event.turnId };
    return [own];
  }

  return (event) => {
    const runId = toId(event.turnId);
    const seq = Number(toId(event.seq));
    const session = sessions.get(event.sessionId) ?? { seen: new Set(), turnSeq: -Infinity };
    sessions.set(event.sessionId, session);
    if (session.seen.has(seq)) return [];
    const events = read(event).map((own) => ({ ...own, runId, at: event.ts }));
    if (Number.isNaN(seq) || !events.length) return events;
    session.seen.add(seq);

    const ofNewestTurn = runId !== undefined && runId === session.turnId;
    if (seq < session.turnSeq && !ofNewestTurn) {
      // It is from a turn before the newest. That turn is over, and must not take the newest one's place.
      return runId === undefined ? [] : [{ type: 'run-end', runId, status: 'cancelled' }, ...events];
    }
    if (!ofNewestTurn && (runId !== undefined || events[0]!.type === 'run-start')) {
      session.turnSeq = seq;
      session.turnId = runId;
      // A turn's end may be the first that is heard of it, and is still the end of the turn before.
      if (events[0]!.type === 'run-end') return [{ type: 'run-start', runId }, ...events];
    }
    return events;
  };
};
