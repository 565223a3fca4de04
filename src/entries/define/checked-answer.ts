import { CheckedAnswer } from '../../checking/elements/checked-answer/checked-answer.js';
import { define } from '../../base/define.js';

define('checked-answer', CheckedAnswer);

export { CheckedAnswer };
export type { CheckedAnswerEventMap } from '../../checking/elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'checked-answer': CheckedAnswer;
  }
}

export type {} from '../bubbled-events.js';
