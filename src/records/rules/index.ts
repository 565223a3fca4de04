export { lookupRecords } from './lookup.js';
export type { RecordRow, RecordSort, RecordsInput, RecordsSnapshot } from './types.js';
