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
