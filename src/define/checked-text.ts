import { CheckedText } from '../elements/checked-text/checked-text.js';
import { define } from '../elements/shared/define.js';

define('checked-text', CheckedText);

export { CheckedText };

declare global {
  interface HTMLElementTagNameMap {
    'checked-text': CheckedText;
  }
}
