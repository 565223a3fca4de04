import { asList, asText, type Data, dig, parseIfJson, reportedFailure, toId } from '../../../core/adapting.js';
import type { Reason } from '../../../core/index.js';
import { readToolOutput, type SessionReader, type UncheckedEvent } from '../../rules/index.js';

const REASONS: Record<string, Reason> = { invalid_args: 'invalid-arguments', timeout: 'timeout', aborted: 'cancelled' };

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
  const message = reported?.message ?? fromContent.message;
  return { type: 'tool-error', id, reason: reported?.reason ?? dig(value, 'reason'), message };
}

function readFailed({ toolCallId: id, message, errorType }: Data): UncheckedEvent {
  return { type: 'tool-error', id, message, reason: dig(REASONS, asText(errorType) ?? '') };
}

/** `asked` holds the calls that were put to the user. Any other decision is a policy's. */
function readDecision({ toolCallId: id, decision }: Data, asked: Set<unknown>): UncheckedEvent | undefined {
  if (decision === 'ask' && asked.add(id)) return { type: 'tool-approval', id };
  if (decision === 'allow' || decision === 'deny')
    return { type: 'tool-decision', id, approved: decision === 'allow', automatic: !asked.delete(id) };
}

type Translate = (event: Data, asked: Set<unknown>) => UncheckedEvent | undefined;

/** The events that each become one of the kit's. */
const EVENTS: Record<string, Translate> = {
  'turn.started': () => ({ type: 'run-start' }),
  'turn.completed': () => ({ type: 'run-end' }),
  'turn.aborted': ({ reason }) =>
    STOPPED.test(asText(reason) ?? '') ? { type: 'run-end', status: 'cancelled' } : { type: 'error', message: reason },
  'turn.error': ({ message, recoverable }) => ({ type: 'error', message, recoverable }),
  'msg.block.start': ({ index }) => ({ type: 'message-start', id: index }),
  'msg.text.delta': ({ index, text }) => ({ type: 'message-text', id: index, text }),
  'msg.retracted': ({ index }) => ({ type: 'message-retract', id: index }),
  'tool.proposed': ({ toolCallId: id, name, args }) => ({ type: 'tool-call', id, name, args: args ?? {} }),
  'tool.permission.requested': ({ toolCallId: id }) => ({ type: 'tool-approval', id }),
  'tool.permission.decided': readDecision,
  'tool.started': ({ toolCallId: id, message }) => ({ type: 'tool-start', id, message }),
  'tool.progress': ({ toolCallId: id, message }) => ({ type: 'tool-start', id, message }),
  'tool.completed': readCompleted,
  'tool.failed': readFailed,
};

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
      const answers = questions.map(({ id }) => ({ type: 'answer', id }) as const);
      closings.set(requestId, answers);
      return questions;
    }
    if (event.type === 'session.ended') {
      return [{ type: 'run-end', status: 'cancelled', cutOff: true }, ...[...closings.values()].flat()];
    }
    const own = (dig(EVENTS, asText(event.type) ?? '') as Translate | undefined)?.(event, asked);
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
