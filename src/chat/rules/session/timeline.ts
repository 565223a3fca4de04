import type { Session, SessionError, SessionMessage, SessionTool } from './types.js';

export type TimelineItem = SessionMessage | SessionTool | SessionError;

/** A session that a host built itself may have no keys. */
export const toolKey = (tool: SessionTool): string => tool.key ?? tool.id;

/** The error that ended the newest run, if one did and the run was not resumed. */
export const fatalError = ({ errors, runId, status }: Session): SessionError | undefined =>
  status === 'running' || status === 'completed'
    ? undefined
    : errors.findLast((error) => !error.recoverable && (error.runId ?? runId) === runId);

/** The question that the user has not yet answered or passed over. */
export function openQuestion({ messages, runId }: Session): string | undefined {
  const last = messages.at(-1);
  return last?.runId === runId ? last.questionId : undefined;
}

/**
 * The last `count` messages, tools and errors, in the order in which they happened. Only the end of each list is
 * sorted, so a long session costs little more than a short one.
 */
export function timeline(session: Session, count: number): TimelineItem[] {
  const fatal = fatalError(session);
  const messages = session.messages.slice(-count);
  const errors = session.errors.slice(-count).filter((error) => error !== fatal && !error.toolKey);
  const byId = new Map(messages.map(({ id }, index) => [id, index]));
  const byRun = new Map(messages.map(({ runId }, index) => [runId, index]));
  const placeOf = ({ after, runId }: SessionTool | SessionError): number => {
    if (after === null) return -1;
    // What does not say where it belongs, or follows a message that was retracted, goes at the end of its run.
    if (after === undefined) return byRun.get(runId) ?? messages.length;
    return byId.get(after) ?? (messages.length < session.messages.length ? -1 : (byRun.get(runId) ?? -1));
  };
  const placed: [TimelineItem, number][] = [
    ...messages.map((message, index): [TimelineItem, number] => [message, index]),
    ...[...session.tools.slice(-count), ...errors].map((item): [TimelineItem, number] => [item, placeOf(item)]),
  ];
  return placed
    .sort(([, a], [, b]) => a - b)
    .slice(-count)
    .map(([item]) => item);
}
