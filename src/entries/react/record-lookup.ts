import { RecordLookup as Element, type RecordLookupEventMap } from '../define/record-lookup.js';
import { queryEvents, wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type RecordLookup = Element;

/** The records that a business tool found. */
export const RecordLookup = wrap<Element, RecordLookupEventMap>('RecordLookup', 'record-lookup', Element, {
  ...queryEvents,
  onRecordOpen: 'record-open',
});
