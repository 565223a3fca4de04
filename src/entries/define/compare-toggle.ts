import { CompareToggle } from '../../comparison/elements/compare-toggle/compare-toggle.js';
import { define } from '../../base/define.js';

define('compare-toggle', CompareToggle);

export { CompareToggle };

declare global {
  interface HTMLElementTagNameMap {
    'compare-toggle': CompareToggle;
  }
}
