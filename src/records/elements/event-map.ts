import type { Listen, QueryEventMap } from '../../base/event-map.js';
import type { RecordsSnapshot } from '../rules/types.js';

export interface RecordLookupEventMap extends QueryEventMap<RecordsSnapshot> {
  'record-open': CustomEvent<{ recordId: string; queryId: string }>;
}

declare module './record-lookup.js' {
  interface RecordLookup {
    addEventListener: Listen<RecordLookupEventMap>;
    removeEventListener: Listen<RecordLookupEventMap>;
  }
}
