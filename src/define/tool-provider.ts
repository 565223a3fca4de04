import { ToolProvider } from '../elements/tool-provider/tool-provider.js';
import { define } from '../elements/shared/define.js';

define('tool-provider', ToolProvider);

export { ToolProvider };
export type { ToolProviderEventMap } from '../elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'tool-provider': ToolProvider;
  }
}
