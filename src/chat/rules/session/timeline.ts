import { asList, once } from '../../../core/data.js';
import type { Session, SessionError, SessionMessage, SessionTool } from './types.js';

export type TimelineItem = SessionMessage | SessionTool | SessionError;

/** A session that a host built itself may have no keys. */
export const toolKey = (tool: SessionTool): string => tool.key ?? tool.id;

/** The id itself at its first use, then `id#2`, `id#3` and so on. */
export function uniqueId(uses: Map<string, number>, id: string): string {
  const count = (uses.get(id) ?? 0) + 1;
  uses.set(id, count);
  return count > 1 ? uniqueId(uses, `${id}#${count}`) : id;
}

/** Names an item for as long as it is in the session. */
export const keyOf = (item: TimelineItem): unknown =>
  'role' in item ? `message:${item.id}` : 'status' in item ? `tool:${item.runId}:${toolKey(item)}` : item;

/** The error that ended the newest run, if one did and the run was not resumed. */
export const fatalError = ({ errors, runId, status }: Session): SessionError | undefined =>
  status === 'running' || status === 'completed'
    ? undefined
    : errors.findLast((error) => !error.recoverable && (error.runId ?? runId) === runId);

/** The questions that the user has yet to answer, in their order. */
export function openQuestions({ messages, runId }: Session): SessionMessage[] {
  const start =
    messages.findLastIndex((message) => (message.runId !== runId || message.role === 'user') && !message.answerTo) + 1;
  return messages.slice(start).filter(({ questionId, closed }) => questionId && !closed);
}

/** The id of the question that the user's next message answers. */
export const openQuestion = (session: Session): string | undefined => openQuestions(session)[0]?.questionId;

export const awaitsUser = ({ status }: SessionTool): boolean => status === 'awaiting-approval';

export const awaitsApproval = /* @__PURE__ */ once((tools: readonly SessionTool[]) => tools.some(awaitsUser));

/** Whether the last thing that came is the assistant's words, given the last message and the last call. */
export const endsInText = (message?: SessionMessage, call?: Partial<SessionTool>): boolean =>
  message?.role === 'assistant' && !message.questionId && call?.after !== message.id;

export const DEFAULT_TOOLS = ['get_product_specs', 'get_stock', 'get_delivery', 'lookup_records'];

/** Whether a call that gave no result could have changed something. `readOnly` names the host's tools that only read. */
export const mayHaveWritten = ({ name, reason, neededApproval }: SessionTool, readOnly?: unknown): boolean =>
  reason === 'outcome-unknown' &&
  (!!neededApproval || ![...DEFAULT_TOOLS, 'get_cart', ...asList(readOnly)].includes(name));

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
  const others = [...session.tools.slice(-count), ...errors];
  const placed = [...messages.entries(), ...others.map((item) => [placeOf(item), item] as const)];
  placed.sort(([a], [b]) => a - b);
  return placed.slice(-count).map(([, item]) => item);
}
