import type { Call } from '../core/tools/types.js';
import type { ToolCallEvent } from './tool-call-event.js';

/** `tool-call` is heard for the elements inside the provider, where it lacks the tool itself. */
export interface ToolProviderEventMap {
  'tool-call': ToolCallEvent;
  'account-change': CustomEvent<null>;
}

export interface QueryEventMap<Snapshot> {
  'tool-call': ToolCallEvent;
  'tool-settled': CustomEvent<Call>;
  'tool-denied': CustomEvent<Call>;
  'query-start': CustomEvent<Snapshot>;
  'query-settled': CustomEvent<Snapshot>;
  'snapshot-change': CustomEvent<Snapshot>;
}

/** `addEventListener` or `removeEventListener` for an element's own events, and then for all others. */
export type Listen<Map> = (<Name extends keyof Map>(
  name: Name,
  listener: (event: Map[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];
