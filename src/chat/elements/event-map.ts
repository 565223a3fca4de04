import type { Listen } from '../../base/event-map.js';
import type { SessionTool } from '../rules/session/types.js';

export interface AgentSessionEventMap {
  'message-send': CustomEvent<{ text: string; questionId?: string }>;
  'tool-approve': CustomEvent<SessionTool>;
  'tool-reject': CustomEvent<SessionTool>;
  'tool-denied': CustomEvent<SessionTool>;
  'run-stop': CustomEvent<null>;
  'messages-change': CustomEvent<Record<string, unknown>[]>;
}

declare module './agent-session.js' {
  interface AgentSession {
    addEventListener: Listen<AgentSessionEventMap>;
    removeEventListener: Listen<AgentSessionEventMap>;
  }
}
