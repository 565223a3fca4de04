import { AgentSession } from '../elements/agent-session/agent-session.js';
import { define } from '../elements/shared/define.js';

define('agent-session', AgentSession);

export { AgentSession };
export type { WidgetSettings } from '../elements/agent-session/settings.js';
export type { AgentSessionEventMap } from '../elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'agent-session': AgentSession;
  }
}
