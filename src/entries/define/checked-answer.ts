import { define } from '../../base/define.js';
import { CheckedAnswer } from '../../checking/elements/checked-answer/checked-answer.js';

define('checked-answer', CheckedAnswer);

export { CheckedAnswer };
export type { CheckedAnswerEventMap } from '../../checking/elements/event-map.js';
export type {} from '../globals.js';
