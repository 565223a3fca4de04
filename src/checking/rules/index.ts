export { checkText } from './text/check-text.js';
export type { CheckedSentence, TextDelivery, TextFact, TextOptions, TextSubject, TextVerdict } from './text/types.js';
export { checkSpans } from './spans/check-spans.js';
export type { CheckedSpan, SpanKind } from './spans/types.js';
export { subjectsOf } from './answers/kinds.js';
export { checkAnswer } from './answers/check-answer.js';
export type {
  AcceptedAnswer,
  Answer,
  AnswerCheck,
  AnswerOptions,
  Claim,
  ClaimKind,
  ComparisonAnswer,
  DeliveryAnswer,
  RejectedAnswer,
  RejectionReason,
} from './answers/types.js';
