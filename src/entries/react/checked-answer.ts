import { CheckedAnswer as Element, type CheckedAnswerEventMap } from '../define/checked-answer.js';
import { wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type CheckedAnswer = Element;

/** Shows a model's answer only as far as the evidence bears it out. */
export const CheckedAnswer = wrap<Element, CheckedAnswerEventMap>('CheckedAnswer', 'checked-answer', Element, {
  onAnswerChecked: 'answer-checked',
});
