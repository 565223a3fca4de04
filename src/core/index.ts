export type { Reason, State } from './states.js';
export { batched, type BatchedTool, type BatchHandler } from './tools/batched.js';
export { createToolClient, type ToolHandler } from './tools/client.js';
export { createHttpClient, type HttpClientOptions, type HttpRoute } from './tools/http-client.js';
export { createSeededClient, type Seed } from './tools/seeded.js';
export { ToolError } from './tools/tool-error.js';
export type {
  Call,
  ClientSettings,
  Clock,
  ToolArgs,
  ToolChange,
  ToolClient,
  ToolContext,
  ToolRequest,
} from './tools/types.js';
export type { Cell, CellValue } from './values/cell.js';
export type { Field, FieldInput, FieldType } from './values/fields.js';
export type { ChoiceOption } from './values/choice.js';
export type { Rating } from './values/rating.js';
export type { Money } from './values/money.js';
export type { Availability, Stock } from './values/stock.js';
export { compareProducts } from './comparison/compare.js';
export type {
  ComparedProduct,
  ComparisonInput,
  ComparisonSnapshot,
  PlanEntry,
  ProductInput,
  ProductVariant,
} from './comparison/types.js';
export {
  type CompareList,
  type CompareListOptions,
  createCompareList,
  type ListedProduct,
} from './list/compare-list.js';
export { checkDelivery } from './delivery/check-delivery.js';
export type {
  CartItem,
  Delivery,
  DeliveryInput,
  DeliveryLine,
  DeliveryOption,
  DeliveryReason,
  DeliverySnapshot,
  DeliveryVerdict,
  EvidenceCard,
  RegionOption,
} from './delivery/types.js';
export { lookupRecords } from './records/lookup.js';
export type { RecordRow, RecordSort, RecordsInput, RecordsSnapshot } from './records/types.js';
export { createQueryGuard, type QueryGuard } from './query/guard.js';
export {
  defineQuery,
  type Evidence,
  type QueryCall,
  type QueryDefinition,
  type QuerySnapshot,
} from './query/define-query.js';
export { type ObserveOptions, observeQuery, type Observer } from './query/observe-query.js';
export { type QueryOptions, runQuery } from './query/run-query.js';
export type { BaseSnapshot, Problem } from './query/types.js';
export {
  type Message,
  type PluralForms,
  registerLocale,
  registerSource,
  type SourceFactory,
  type Strings,
} from './registry.js';
export { checkText } from './text/check-text.js';
export type { CheckedSentence, TextDelivery, TextFact, TextOptions, TextSubject, TextVerdict } from './text/types.js';
export { checkSpans } from './spans/check-spans.js';
export type { CheckedSpan, SpanKind } from './spans/types.js';
export { subjectsOf } from './answers/kinds.js';
export { createSessionStore, type SessionStore } from './session/store.js';
export type {
  Session,
  SessionError,
  SessionErrorCode,
  SessionEvent,
  SessionMessage,
  SessionReader,
  SessionStatus,
  SessionTool,
  SessionToolStatus,
} from './session/types.js';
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
