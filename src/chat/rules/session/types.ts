import type { Data } from '../../../core/data.js';
import type { Reason } from '../../../core/states.js';

/** How the newest run stands. `idle` is before the first. */
export type SessionStatus = 'idle' | 'running' | 'completed' | 'cancelled' | 'failed';

export type SessionToolStatus =
  'proposed' | 'awaiting-approval' | 'running' | 'completed' | 'failed' | 'denied' | 'cancelled';

export interface SessionMessage {
  /** Unique in the session: an id that the stream uses again gets a suffix. */
  readonly id: string;
  /** `null` for what the user wrote between runs. */
  readonly runId: string | null;
  readonly role: string;
  readonly text: string;
  /** It was stopped, broke off or was cut short, so it may end in the middle of a word or figure. */
  readonly unfinished?: true;
  /** Set where the agent has stopped to ask the user this. */
  readonly questionId?: string;
  /** The question wants a yes or a no. */
  readonly confirm?: true;
  /** The answers that the question offers. */
  readonly choices?: readonly string[];
  /** The question was answered or passed over, or has expired. */
  readonly closed?: true;
  /** On a user's message, the `questionId` that it answers. */
  readonly answerTo?: string;
}

export interface SessionTool {
  /** The stream's id for the call. Some models use one id for several calls. */
  readonly id: string;
  /** Unique in the session: the id, with a suffix where it was used before. */
  readonly key: string;
  readonly runId: string;
  /** Empty where only the result came. */
  readonly name: string;
  readonly args: unknown;
  readonly status: SessionToolStatus;
  /** `outcome-unknown` on a `cancelled` call that may have run all the same. */
  readonly reason?: Reason;
  /** On a `denied` call that the user was asked about, and refused. */
  readonly declined?: true;
  /** The user was asked about it, so no client may make it again. */
  readonly neededApproval?: true;
  /** The result may be that of another call with the same id. The card shows it; no client does. */
  readonly doubtful?: true;
  readonly result?: unknown;
  readonly approvalId?: string;
  /** The latest word on the call: its progress, what approval is asked for, or why it failed. */
  readonly message?: string;
  /** When the result was first obtained. Undated history has none. */
  readonly checkedAt?: string;
  /** The call's last change came from restored history. */
  readonly replayed?: true;
  /** The id of the message that the call follows, or `null` before the first. */
  readonly after: string | null;
}

export const ERROR_CODES = [
  // A request failed.
  ...(['network', 'denied', 'status', 'timeout', 'unreadable', 'message-refused', 'too-long'] as const),
  // Notices: about saved messages, about a reply, and about an answer that was not sent.
  ...(['history', 'cut-short', 'filtered', 'empty', 'expired', 'elsewhere'] as const),
] as const;

/** What went wrong, where the agent did not say so itself. The element has words for each. */
export type SessionErrorCode = (typeof ERROR_CODES)[number];

export interface SessionError {
  readonly runId: string;
  readonly message: string;
  /** Set where the error is not the agent's own. */
  readonly code?: SessionErrorCode;
  /** The run went on. */
  readonly recoverable: boolean;
  /** The `key` of the tool that was at work, if the error is recoverable and there was just one. */
  readonly toolKey?: string;
  readonly after: string | null;
}

/** A frozen view of a conversation. Later snapshots share whatever did not change. */
export interface Session {
  readonly status: SessionStatus;
  readonly runId: string | null;
  readonly messages: readonly SessionMessage[];
  readonly tools: readonly SessionTool[];
  readonly errors: readonly SessionError[];
}

/** The kit's own events. Readers turn other protocols into these. */
export type SessionEvent = {
  /** Defaults to the newest run. */
  runId?: string;
  /** When it happened: an ISO 8601 instant, a `Date`, or time since 1970. */
  at?: string | number | Date;
} & (
  | { type: 'run-start'; resume?: boolean }
  | { type: 'run-end'; status?: 'completed' | 'cancelled' | 'failed'; pending?: readonly string[]; cutOff?: boolean }
  | { type: 'run-recover' }
  | { type: 'error'; message: string; recoverable?: boolean; code?: SessionErrorCode }
  | { type: 'message-start'; id?: string; role?: string }
  | { type: 'message-text'; id?: string; role?: string; text: string }
  | { type: 'message-retract'; id?: string }
  | { type: 'question'; id: string; text: string; confirm?: boolean; choices?: readonly string[] }
  | { type: 'answer'; id: string; text?: string }
  | { type: 'snapshot'; messages: readonly unknown[] }
  | { type: 'tool-call' | 'tool-start'; id: string; name?: string; args?: unknown; message?: string }
  | { type: 'tool-approval'; id: string; approvalId?: string; message?: string }
  | { type: 'tool-decision'; id: string; approved: boolean; automatic?: boolean; message?: string }
  | { type: 'tool-retract'; id: string }
  | { type: 'tool-result'; id: string; result: unknown }
  | { type: 'tool-error'; id: string; reason?: Reason; message?: string }
);

/** A `SessionEvent` whose fields are as the stream gave them. The store checks each one. */
export type UncheckedEvent = Data & { type: SessionEvent['type'] };

/** Makes a function that translates one stream. The store calls it at the start and again at each `reset()`. */
export type SessionReader = () => (event: Data) => readonly UncheckedEvent[];
