import type { AnswerCheck } from '../rules/answers/types.js';

export interface CheckedAnswerEventMap {
  'answer-checked': CustomEvent<AnswerCheck>;
}
