export { checkAnswer, checkSpans, checkText } from './check.js';
export type {
  CheckedSentence,
  CheckedSpan,
  SaidEvidence,
  SpanKind,
  SpanVerdict,
  TextDelivery,
  TextEvidence,
  TextFact,
  TextOptions,
  TextSubject,
  TextVerdict,
  ToolEvidence,
} from './types.js';
export { subjectsOf } from './answers/subjects.js';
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
