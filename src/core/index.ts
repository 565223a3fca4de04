export type { Reason, State } from './states.js';
export { batched, type BatchedTool, type BatchHandler } from './tools/batched.js';
export { createToolClient, type ToolHandler } from './tools/client.js';
export { createHttpClient, type HttpClientOptions, type HttpRoute } from './tools/http-client.js';
export type { Seed } from './cache/stored.js';
export { createSeededClient } from './tools/seeded.js';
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
export type { ChoiceOption } from './values/field.js';
export type { Rating } from './values/rating.js';
export type { Money } from './values/price.js';
export type { Availability, Stock } from './values/stock.js';
export { createQueryGuard, type QueryGuard } from './query/guard.js';
export { defineQuery } from './query/define-query.js';
export type { QueryCall, QueryDefinition, QuerySnapshot } from './query/spec.js';
export { type ObserveOptions, observeQuery, type Observer } from './query/observe-query.js';
export { type QueryOptions, runQuery } from './query/run-query.js';
export type { BaseSnapshot, Evidence, Problem } from './query/types.js';
export {
  type Message,
  type PluralForms,
  registerLocale,
  registerSource,
  type SourceFactory,
  type Strings,
} from './registry.js';
