import { AgentSession } from '../../chat/elements/agent-session.js';
import { define } from '../../base/define.js';

define('agent-session', AgentSession);

export { AgentSession };
export type { WidgetSettings } from '../../chat/elements/settings.js';
export type { AgentSessionEventMap } from '../../chat/elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'agent-session': AgentSession;
  }
}

export type {} from '../bubbled-events.js';
