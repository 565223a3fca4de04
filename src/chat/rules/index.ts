export { type MessageClientOptions, toolClientFromMessage } from './session/message-client.js';
export { createSessionStore, type SessionStore } from './session/store.js';
export { readToolOutput } from './session/tools.js';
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
  UncheckedEvent,
} from './session/types.js';
