export { comparisonAnswerSchema, deliveryAnswerSchema } from './answer-schemas.js';
export type { JsonSchema, ObjectSchema } from './json-schema.js';
export { referenceInstructions, snapshotForPrompt } from '../checking/rules/answers/prompt.js';
export { type ModelToolCall, readToolCalls } from './tool-calls.js';
export { type ToolDefinition, toolDefinitions } from './tools.js';
