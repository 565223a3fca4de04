import { CheckedAnswer } from '../elements/checked-answer/checked-answer.js';
import { define } from '../elements/shared/define.js';

define('checked-answer', CheckedAnswer);

export { CheckedAnswer };
export type { CheckedAnswerEventMap } from '../elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'checked-answer': CheckedAnswer;
  }
}
