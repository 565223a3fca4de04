import { define } from '../../base/define.js';
import { RecordLookup, type RecordLookupEventMap } from '../../records/elements/record-lookup.js';

define('record-lookup', RecordLookup);

export { RecordLookup, type RecordLookupEventMap };
export type {} from '../globals.js';
