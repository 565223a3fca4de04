import { define } from '../../base/define.js';
import { CompareToggle } from '../../comparison/elements/compare-toggle/compare-toggle.js';

define('compare-toggle', CompareToggle);

export { CompareToggle };
export type {} from '../globals.js';
