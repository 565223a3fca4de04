import { define } from '../../base/define.js';
import { AgentSession } from '../../chat/elements/agent-session.js';

define('agent-session', AgentSession);

export { AgentSession };
export type { WidgetSettings } from '../../chat/elements/settings.js';
export type { AgentSessionEventMap } from '../../chat/elements/event-map.js';
export type {} from '../globals.js';
