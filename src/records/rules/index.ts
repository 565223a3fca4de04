import { type QueryOptions, runOnce } from '../../core/query/run-query.js';
import { recordsQuery } from './query.js';
import type { RecordsInput, RecordsSnapshot } from './types.js';

export type { RecordRow, RecordSort, RecordsInput, RecordsSnapshot } from './types.js';

/** Looks records up once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export const lookupRecords = (input: RecordsInput, options: QueryOptions): Promise<RecordsSnapshot> =>
  runOnce(recordsQuery(input), options);
