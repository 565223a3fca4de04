import type { TextEvidence, ToolEvidence } from '../../../checking/rules/types.js';
import { identity, memo, once } from '../../../core/data.js';
import { requestKey } from '../../../core/tools/request-key.js';
import { readStamp } from '../../../core/tools/stamp.js';
import { requestOf } from '../session/match.js';
import { timeline } from '../session/timeline.js';
import type { Session, SessionMessage, SessionTool } from '../session/types.js';

/** A call's result with its time in milliseconds, which is 0 for undated history. */
type Result = ToolEvidence & { readonly checkedAt: number };

/** What the page has learnt of a call since its own result came. */
type CurrentOf = (tool: SessionTool) => { result: unknown; checkedAt?: number } | 'withdrawn' | undefined;

/** One thing that was said, or that a call returned. */
export interface Step {
  readonly entry: TextEvidence;
  /** A result that the page got for the same call since, and that says something else. */
  readonly newer?: Result;
}

/** A message of the assistant. It is the same object for as long as the message is in the session. */
export interface Reply {
  /** When it began. A result that was out of date by then backs nothing in it. */
  readonly saidAt: number;
  text: string;
  /** Its place among the steps. */
  index: number;
  turn: { readonly start: number; readonly end: number };
}

const dated = ({ name, args }: SessionTool, result: unknown, at = 0): Result => ({ name, args, result, checkedAt: at });

/** What a call backs. One that failed backs only what its error says. */
function resultOf(tool: SessionTool, now: number): Result | undefined {
  const { status, doubtful, result, message, reason, checkedAt, replayed } = tool;
  // A call that got no answer says nothing, so an earlier result of it stands.
  if (doubtful || reason === 'timeout' || reason === 'network') return;
  if (status === 'completed') return dated(tool, result, Math.max(readStamp(checkedAt) ?? 0, 0));
  if (status !== 'failed' && status !== 'denied') return;
  return dated(tool, { error: message ?? reason ?? status }, readStamp(checkedAt) ?? (replayed ? 0 : now));
}

const callOf = once((tool: SessionTool) => requestKey(requestOf(tool)));

/** With no provider, only a later denial or `not-found` withdraws a result. What needed approval answers no other call. */
function refusalsIn({ tools }: Session): CurrentOf {
  const isRefused = ({ status, reason, declined }: SessionTool): boolean =>
    (status === 'denied' && !declined) || reason === 'not-found';
  const settled = tools.filter((tool) => !tool.neededApproval && (tool.status === 'completed' || isRefused(tool)));
  const last = new Map(settled.map((tool) => [callOf(tool), tool]));
  return (tool) => (!tool.neededApproval && isRefused(last.get(callOf(tool))!) ? 'withdrawn' : undefined);
}

/** Each user's message, with all that follows it up to the next. */
function turnsOf(session: Session): (SessionMessage | SessionTool)[][] {
  const turns: (SessionMessage | SessionTool)[][] = [[]];
  for (const item of timeline(session, Infinity)) {
    if ('role' in item && item.role === 'user') turns.push([item]);
    // A system message is no evidence: it never shows, and saved history could hold any.
    else if ('role' in item ? item.role === 'assistant' : 'status' in item) turns.at(-1)!.push(item as SessionTool);
  }
  return turns;
}

/** The checker reads an entry once for as long as it is the same object. */
const stepOfMessage = once(({ role, text }: SessionMessage): Step => ({ entry: { role: role as 'user', text } }));

/** A session as the checker reads it: what was said and what the calls returned, in order. */
export class Conversation {
  steps: readonly Step[] = [];
  /** By message id. */
  replies = new Map<string, Reply>();
  readonly #results = memo<Step | undefined>();

  read(session: Session, now: number, currentOf = refusalsIn(session)): void {
    const known = this.replies;
    const kept = ({ id, text }: SessionMessage): Reply | undefined =>
      known.has(id) && text.startsWith(known.get(id)!.text) ? known.get(id) : undefined;
    const isNewSession = !session.messages.some(kept);
    const steps: Step[] = (this.steps = []);
    const results = new Set(session.tools.map(({ result }) => result));
    let lastResult: SessionTool | undefined;
    this.replies = new Map();

    turnsOf(session).forEach((turn, number, turns) => {
      const own = turn.findLast((item): item is SessionTool => 'status' in item && item.status === 'completed');
      lastResult = own ?? lastResult;
      // Messages have no times. One that was over before it was first seen is dated by the results before it.
      const cameAt = lastResult?.replayed ? undefined : readStamp(lastResult?.checkedAt);
      const isLast = number === turns.length - 1;
      const isRestored = own ? !cameAt : isNewSession && !(isLast && cameAt);
      const endedAt = isRestored ? -Infinity : own ? cameAt! : now;
      const saidAt = isLast && session.status === 'running' ? now : endedAt;

      const span = { start: steps.length, end: 0 };
      for (const item of turn) {
        if ('role' in item && item.role === 'assistant') {
          const place = { text: item.text, index: steps.length, turn: span };
          this.replies.set(item.id, Object.assign(kept(item) ?? { saidAt }, place));
        }
        const step = 'role' in item ? stepOfMessage(item) : this.#stepOfCall(item, currentOf, results, now);
        if (step) steps.push(step);
      }
      span.end = steps.length;
    });
  }

  #stepOfCall(tool: SessionTool, currentOf: CurrentOf, results: ReadonlySet<unknown>, now: number): Step | undefined {
    const news = tool.status === 'completed' ? currentOf(tool) : undefined;
    if (news === 'withdrawn') return;
    // What a later call of the session returned is a step of its own.
    const found = results.has(news?.result) ? undefined : news;
    return this.#results(tool, [found?.result, found?.checkedAt], () => {
      const entry = resultOf(tool, now);
      const newer = found && dated(tool, found.result, Math.max(found.checkedAt ?? 0, 0));
      const isConfirmed = newer && identity(newer.result) === identity(tool.result);
      return entry && (isConfirmed ? { entry: newer } : { entry, newer });
    });
  }
}
