import { type QueryOptions, runQuery } from '../../core/query/run-query.js';
import type { Query } from '../../core/query/types.js';
import { comparisonWith } from './definition.js';
import type { ComparisonInput, ComparisonSnapshot } from './types.js';
import * as extras from './extras.js';

/** The question "how do these products compare?", for any inputs. */
export const comparisonQuery = (input: ComparisonInput): Query<ComparisonSnapshot> => comparisonWith(extras, input);

/** Compares products once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export const compareProducts = (input: ComparisonInput, options: QueryOptions): Promise<ComparisonSnapshot> =>
  runQuery(comparisonQuery, input, options);
