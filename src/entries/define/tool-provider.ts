import { define } from '../../base/define.js';
import { ToolProvider } from '../../base/tool-provider/tool-provider.js';

define('tool-provider', ToolProvider);

export { ToolProvider };
export type { ToolProviderEventMap } from '../../base/event-map.js';
export type {} from '../globals.js';
