import { define } from '../../base/define.js';
import { ToolActivity } from '../../base/tool-activity/tool-activity.js';

define('tool-activity', ToolActivity);

export { ToolActivity };
export type {} from '../globals.js';
