import { ToolActivity } from '../elements/tool-activity/tool-activity.js';
import { define } from '../elements/shared/define.js';

define('tool-activity', ToolActivity);

export { ToolActivity };

declare global {
  interface HTMLElementTagNameMap {
    'tool-activity': ToolActivity;
  }
}
