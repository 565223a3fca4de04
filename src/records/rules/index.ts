import { type QueryOptions, runQuery } from '../../core/query/run-query.js';
import { recordsQuery } from './query.js';
import type { RecordsInput, RecordsSnapshot } from './types.js';

export type { RecordRow, RecordSort, RecordsInput, RecordsSnapshot } from './types.js';

/**
 * Looks records up once, with no DOM. It resolves on a tool's failure and rejects only on abort. The call's `message`
 * names unreadable values in the first 50,000 cells.
 */
export const lookupRecords = (input: RecordsInput, options: QueryOptions): Promise<RecordsSnapshot> =>
  runQuery(recordsQuery, input, options);
