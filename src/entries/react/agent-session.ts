import { AgentSession as Element, type AgentSessionEventMap } from '../define/agent-session.js';
import { wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type AgentSession = Element;

/** A conversation with an agent. */
export const AgentSession = wrap<Element, AgentSessionEventMap>('AgentSession', 'agent-session', Element, {
  onMessageSend: 'message-send',
  onToolApprove: 'tool-approve',
  onToolReject: 'tool-reject',
  onToolDenied: 'tool-denied',
  onRunStop: 'run-stop',
  onMessagesChange: 'messages-change',
  onTextChecked: 'text-checked',
  onOpenChange: 'open-change',
  onAccountChange: 'account-change',
});
