import { ToolProvider } from '../../base/tool-provider/tool-provider.js';
import { define } from '../../base/define.js';

define('tool-provider', ToolProvider);

export { ToolProvider };
export type { ToolProviderEventMap } from '../../base/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'tool-provider': ToolProvider;
  }
}

export type {} from '../bubbled-events.js';
