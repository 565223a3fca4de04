import type { AnswerCheck } from '../core/answers/types.js';
import type { ComparisonSnapshot } from '../core/comparison/types.js';
import type { DeliverySnapshot } from '../core/delivery/types.js';
import type { RecordsSnapshot } from '../core/records/types.js';
import type { SessionTool } from '../core/session/types.js';
import type { Call } from '../core/tools/types.js';
import type { ToolCallEvent } from './shared/tool-call-event.js';

/** Heard for the elements inside the provider, where it lacks the tool itself. */
export interface ToolProviderEventMap {
  'tool-call': ToolCallEvent;
}

export interface QueryEventMap<Snapshot> {
  'tool-call': ToolCallEvent;
  'tool-settled': CustomEvent<Call>;
  'tool-denied': CustomEvent<Call>;
  'query-start': CustomEvent<Snapshot>;
  'query-settled': CustomEvent<Snapshot>;
  'snapshot-change': CustomEvent<Snapshot>;
}

export interface CompareTableEventMap extends QueryEventMap<ComparisonSnapshot> {
  'product-remove': CustomEvent<{ productId: string }>;
  'product-change': CustomEvent<{ productId: string; nextProductId: string }>;
  'product-buy': CustomEvent<{ productId: string }>;
  'product-open': CustomEvent<{ productId: string; href: string }>;
  'differences-change': CustomEvent<{ differencesOnly: boolean }>;
}

/** Heard from the table in the tray's dialog. */
export type CompareTrayEventMap = Pick<CompareTableEventMap, 'product-buy' | 'product-open'>;

export interface DeliveryCheckEventMap extends QueryEventMap<DeliverySnapshot> {
  'region-change': CustomEvent<{ region: string }>;
  'method-change': CustomEvent<{ method: string }>;
}

export interface RecordLookupEventMap extends QueryEventMap<RecordsSnapshot> {
  'record-open': CustomEvent<{ recordId: string; queryId: string }>;
}

export interface AgentSessionEventMap {
  'message-send': CustomEvent<{ text: string; questionId?: string }>;
  'tool-approve': CustomEvent<SessionTool>;
  'tool-reject': CustomEvent<SessionTool>;
  'tool-denied': CustomEvent<SessionTool>;
  'run-stop': CustomEvent<null>;
  'messages-change': CustomEvent<Record<string, unknown>[]>;
}

export interface CheckedAnswerEventMap {
  'answer-checked': CustomEvent<AnswerCheck>;
}

type AnyEventMap =
  CompareTableEventMap | DeliveryCheckEventMap | RecordLookupEventMap | AgentSessionEventMap | CheckedAnswerEventMap;
type NamesOf<Map> = Map extends unknown ? keyof Map : never;
type EventsNamed<Map, Name> = Map extends unknown ? Map[Name & keyof Map] : never;

/** What an ancestor hears. Where several elements share a name, it is the event of any of them. */
type BubbledEventMap = { [Name in NamesOf<AnyEventMap>]: EventsNamed<AnyEventMap, Name> };

/** `addEventListener` or `removeEventListener` for an element's own events, and then for all others. */
type Listen<Map> = (<Name extends keyof Map>(
  name: Name,
  listener: (event: Map[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges with the DOM's own
  interface GlobalEventHandlersEventMap extends BubbledEventMap {}
}

declare module './compare-table/compare-table.js' {
  interface CompareTable {
    addEventListener: Listen<CompareTableEventMap>;
    removeEventListener: Listen<CompareTableEventMap>;
  }
}

declare module './delivery-check/delivery-check.js' {
  interface DeliveryCheck {
    addEventListener: Listen<DeliveryCheckEventMap>;
    removeEventListener: Listen<DeliveryCheckEventMap>;
  }
}

declare module './record-lookup/record-lookup.js' {
  interface RecordLookup {
    addEventListener: Listen<RecordLookupEventMap>;
    removeEventListener: Listen<RecordLookupEventMap>;
  }
}

declare module './agent-session/agent-session.js' {
  interface AgentSession {
    addEventListener: Listen<AgentSessionEventMap>;
    removeEventListener: Listen<AgentSessionEventMap>;
  }
}
