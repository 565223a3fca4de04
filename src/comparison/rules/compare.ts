import { type QueryOptions, runOnce } from '../../core/query/run-query.js';
import { comparisonQuery } from './query.js';
import type { ComparisonInput, ComparisonSnapshot } from './types.js';

/** Compares products once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export const compareProducts = (input: ComparisonInput, options: QueryOptions): Promise<ComparisonSnapshot> =>
  runOnce(comparisonQuery(input), options);
