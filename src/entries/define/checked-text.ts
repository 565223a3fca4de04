import { CheckedText } from '../../checking/elements/checked-text/checked-text.js';
import { define } from '../../base/define.js';

define('checked-text', CheckedText);

export { CheckedText };

declare global {
  interface HTMLElementTagNameMap {
    'checked-text': CheckedText;
  }
}
