import { RecordLookup } from '../elements/record-lookup/record-lookup.js';
import { define } from '../elements/shared/define.js';

define('record-lookup', RecordLookup);

export { RecordLookup };
export type { RecordLookupEventMap } from '../elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'record-lookup': RecordLookup;
  }
}
