import { ToolActivity } from '../../base/tool-activity/tool-activity.js';
import { define } from '../../base/define.js';

define('tool-activity', ToolActivity);

export { ToolActivity };

declare global {
  interface HTMLElementTagNameMap {
    'tool-activity': ToolActivity;
  }
}
