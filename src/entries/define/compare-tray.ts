import { define } from '../../base/define.js';
import { CompareTray, type CompareTrayEventMap } from '../../comparison/elements/compare-tray/compare-tray.js';

define('compare-tray', CompareTray);

export { CompareTray, type CompareTrayEventMap };
export type {} from '../globals.js';
