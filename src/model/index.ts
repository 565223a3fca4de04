export { referenceInstructions, snapshotForPrompt } from '../checking/rules/answers/prompt.js';
export { comparisonAnswerSchema, deliveryAnswerSchema, toolDefinitions } from './schemas.js';
export type { JsonSchema, ObjectSchema, ToolDefinition } from './schemas.js';
export { type ModelToolCall, readToolCalls } from './tool-calls.js';
