import { CompareToggle } from '../elements/compare-toggle/compare-toggle.js';
import { define } from '../elements/shared/define.js';

define('compare-toggle', CompareToggle);

export { CompareToggle };

declare global {
  interface HTMLElementTagNameMap {
    'compare-toggle': CompareToggle;
  }
}
