import { RecordLookup } from '../../records/elements/record-lookup.js';
import { define } from '../../base/define.js';

define('record-lookup', RecordLookup);

export { RecordLookup };
export type { RecordLookupEventMap } from '../../records/elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'record-lookup': RecordLookup;
  }
}

export type {} from '../bubbled-events.js';
