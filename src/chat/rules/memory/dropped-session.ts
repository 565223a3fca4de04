import { dig, identity } from '../../../core/data.js';
import { type TimelineItem, toolKey } from '../session/timeline.js';
import type { Session } from '../session/types.js';

/** A host's session that may no longer be shown. The host's store may not know that, and go on adding to it. */
export class DroppedSession {
  readonly #session: Session;
  /** Until the host gives another conversation, a copy of this one counts as this one. */
  #mayBeCopied = true;

  constructor(session: Session) {
    this.#session = session;
  }

  /** What is left of a session without the dropped items, and without whatever their runs have brought since. */
  leaveOut(session: Session): Session {
    if (!this.#goesOnIn(session)) {
      this.#mayBeCopied = false;
      return session;
    }
    const { runId, messages, tools, errors } = this.#session;
    const runs = new Set([runId, ...[...messages, ...tools, ...errors].map((item) => item.runId)].filter(Boolean));
    const [ids, keys] = [new Set(messages.map(({ id }) => id)), new Set(tools.map(toolKey))];
    return {
      ...(runs.has(session.runId) || session.runId === runId ? { status: 'idle', runId: null } : session),
      messages: session.messages.filter((message) => !runs.has(message.runId) && !ids.has(message.id)),
      tools: session.tools.filter((tool) => !runs.has(tool.runId) && !keys.has(toolKey(tool))),
      errors: session.errors.slice(errors.length).filter((error) => !runs.has(error.runId)),
    };
  }

  /** A conversation is known by its first item. */
  #goesOnIn(session: Session): boolean {
    const list = (['messages', 'tools', 'errors'] as const).find((name) => this.#session[name].length);
    if (!list) return false;
    const [before, now] = [this.#session[list][0], session[list][0]];
    if (!now || now === before) return !!now;
    // A store keeps a finished item as one frozen object. So an equal one is new: two people may ask the same question.
    const isFinished = dig(before, 'role') === 'user' || this.#session.status !== 'running';
    if (!this.#mayBeCopied || (isFinished && Object.isFrozen(now))) return false;
    const markOf = (item?: TimelineItem): string => identity([item?.runId, dig(item, 'id'), dig(item, 'name')]);
    return markOf(now) === markOf(before) && String(dig(now, 'text')).startsWith(String(dig(before, 'text')));
  }
}
