import type { SessionError, SessionMessage, SessionStatus, SessionTool } from './types.js';
import { VersionedList } from './versioned-list.js';

/** A tool call, with what the reducer must remember about it besides what a snapshot shows. */
export interface ToolEntry {
  readonly index: number;
  readonly run: Run;
  tool: SessionTool;
  /** Its arguments and its result by value, once they have come. */
  argsIdentity?: string;
  resultIdentity?: string;
  /** The result came before the call. */
  early?: boolean;
  /** An earlier call under the same id, which had no result when this one began. */
  readonly rival?: ToolEntry;
  /** What a client looks it up by. */
  requestKey?: string;
  /** It asked for approval or was handed to the host, so a later run may bring its outcome. */
  carried?: boolean;
}

export interface Run {
  readonly id: string;
  /** How many earlier runs had the same id. */
  readonly namesakes: number;
  status: SessionStatus;
  /** By the stream's ids, which lead to their latest use. A message has no index until it has text. */
  readonly messages: Map<string, { role: string; index?: number }>;
  readonly tools: Map<string, ToolEntry>;
  readonly requests: Map<string, ToolEntry[]>;
  lastMessageId?: string;
}

/** What the reducer works on. Only frozen items ever leave it. */
export interface SessionState {
  readonly messages: VersionedList<SessionMessage>;
  readonly tools: VersionedList<SessionTool>;
  readonly errors: VersionedList<SessionError>;
  readonly runs: Map<string, Run>;
  /** The latest use of each call id, in any run. */
  readonly calls: Map<string, ToolEntry>;
  /** The tools that are proposed or running, which the end of a run must close. */
  readonly active: Set<ToolEntry>;
  /** The tools that await approval. */
  readonly asking: Set<ToolEntry>;
  /** The index of each open question, by its id. */
  readonly questions: Map<string, number>;
  /** How often each message id and each call id was used. */
  readonly messageIds: Map<string, number>;
  readonly toolIds: Map<string, number>;
  newest?: Run;
  /** A finished run whose start came again, so that its other events are likely to follow. */
  repeating?: Run;
  /** The user has written since the newest run started. */
  asked?: boolean;
  /** A reset cut a run short. Its stream may go on, so nothing but a start opens a run. */
  readonly cutShort: boolean;
}

export const createState = (cutShort = false): SessionState => ({
  messages: new VersionedList(),
  tools: new VersionedList(),
  errors: new VersionedList(),
  runs: new Map(),
  calls: new Map(),
  active: new Set(),
  asking: new Set(),
  questions: new Map(),
  messageIds: new Map(),
  toolIds: new Map(),
  cutShort,
});

export const isRunning = (run?: Run): boolean => run?.status === 'running';

export const lastMessageId = (state: SessionState): string | null => state.messages.items.findLast(Boolean)?.id ?? null;

/** The id itself at its first use, then `id#2`, `id#3` and so on. */
export function uniqueId(uses: Map<string, number>, id: string): string {
  const count = (uses.get(id) ?? 0) + 1;
  uses.set(id, count);
  return count > 1 ? uniqueId(uses, `${id}#${count}`) : id;
}
