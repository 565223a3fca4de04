import type { TextEvidence } from '../../../checking/rules/types.js';
import { identity } from '../../../core/data.js';
import { readStamp } from '../../../core/tools/stamp.js';
import { timeline } from '../session/timeline.js';
import type { Session, SessionMessage, SessionTool } from '../session/types.js';
import { dated, type Result, resultOf } from './results.js';

/** What the page has learnt of a call since its own result came. */
export type CurrentOf = (tool: SessionTool) => { result: unknown; checkedAt?: number } | 'withdrawn' | undefined;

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
  /** Its place among the steps, and where its turn starts and ends. */
  place: { readonly start: number; readonly index: number; readonly end: number };
}

/** A user's message, and all that follows it up to the next. */
type Turn = (SessionMessage | SessionTool)[];

function turnsOf(session: Session): Turn[] {
  const turns: Turn[] = [[]];
  for (const item of timeline(session, Infinity)) {
    if ('role' in item && item.role === 'user') turns.push([item]);
    else if ('role' in item || 'status' in item) turns.at(-1)!.push(item);
  }
  return turns;
}

/** A session as the checker reads it: what was said and what the calls returned, in order. */
export class Conversation {
  steps: readonly Step[] = [];
  /** By message id. */
  replies = new Map<string, Reply>();
  readonly #currentOf: CurrentOf;
  /** The checker reads an entry once for as long as it is the same object. */
  readonly #said = new WeakMap<SessionMessage, Step>();
  readonly #results = new WeakMap<SessionTool, { step?: Step; current: unknown[] }>();

  constructor(currentOf: CurrentOf) {
    this.#currentOf = currentOf;
  }

  read(session: Session, now: number): void {
    const known = this.replies;
    const kept = ({ id, text }: SessionMessage): Reply | undefined =>
      known.has(id) && text.startsWith(known.get(id)!.text) ? known.get(id) : undefined;
    const isNewSession = !session.messages.some(kept);
    const steps: Step[] = [];
    const results = new Set(session.tools.map(({ result }) => result));
    let lastResult: SessionTool | undefined;
    this.replies = new Map();

    turnsOf(session).forEach((turn, number, turns) => {
      const start = steps.length;
      const own = turn.findLast((item): item is SessionTool => 'status' in item && item.status === 'completed');
      lastResult = own ?? lastResult;
      // Messages have no times. One that was over before it was first seen is dated by the results before it.
      const cameAt = lastResult?.replayed ? undefined : readStamp(lastResult?.checkedAt);
      const isLast = number === turns.length - 1;
      const isRestored = own ? !cameAt : isNewSession && !(isLast && cameAt);
      const saidAt = isLast && session.status === 'running' ? now : isRestored ? -Infinity : own ? cameAt! : now;

      const indexes = new Map<SessionMessage, number>();
      for (const item of turn) {
        if ('role' in item && item.role === 'assistant') indexes.set(item, steps.length);
        const step = 'role' in item ? this.#stepOfMessage(item) : this.#stepOfCall(item, results, now);
        if (step) steps.push(step);
      }
      for (const [message, index] of indexes) {
        const place = { start, index, end: steps.length };
        this.replies.set(message.id, Object.assign(kept(message) ?? { saidAt }, { text: message.text, place }));
      }
    });
    this.steps = steps;
  }

  /** A system message is no evidence: it never shows, and saved history could hold any. */
  #stepOfMessage(message: SessionMessage): Step | undefined {
    const { role, text } = message;
    if (role !== 'user' && role !== 'assistant') return;
    if (!this.#said.has(message)) this.#said.set(message, { entry: { role, text } });
    return this.#said.get(message);
  }

  #stepOfCall(tool: SessionTool, results: ReadonlySet<unknown>, now: number): Step | undefined {
    const news = tool.status === 'completed' ? this.#currentOf(tool) : undefined;
    if (news === 'withdrawn') return;
    // What a later call of the session returned is a step of its own.
    const found = results.has(news?.result) ? undefined : news;
    const before = this.#results.get(tool);
    const current = [found?.result, found?.checkedAt];
    if (before?.current.every((part, index) => part === current[index])) return before.step;

    const entry = resultOf(tool, now);
    const newer = found && dated(tool, found.result, found.checkedAt);
    const isConfirmed = newer && identity(newer.result) === identity(tool.result);
    const step = entry && (isConfirmed ? { entry: newer } : { entry, newer });
    this.#results.set(tool, { step, current });
    return step;
  }
}
