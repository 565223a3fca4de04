import type { Listen } from '../../base/event-map.js';
import type { CheckedSpan } from '../../checking/rules/index.js';
import type { SessionTool } from '../rules/session/types.js';

export interface AgentSessionEventMap {
  'message-send': CustomEvent<{ text: string; questionId?: string; answer?: boolean | string }>;
  'tool-approve': CustomEvent<SessionTool>;
  'tool-reject': CustomEvent<SessionTool>;
  'tool-denied': CustomEvent<SessionTool>;
  'run-stop': CustomEvent<null>;
  'messages-change': CustomEvent<Record<string, unknown>[]>;
  'text-checked': CustomEvent<{ messageId: string; spans: readonly CheckedSpan[] }>;
  'open-change': CustomEvent<{ open: boolean }>;
  'account-change': CustomEvent<null>;
}

declare module './agent-session.js' {
  interface AgentSession {
    addEventListener: Listen<AgentSessionEventMap>;
    removeEventListener: Listen<AgentSessionEventMap>;
  }
}
