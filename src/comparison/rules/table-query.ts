import { isBlank } from '../../core/data.js';
import { type OnUse, onUse } from '../../core/on-use.js';
import { attempt } from '../../core/query/attempt.js';
import type { Query } from '../../core/query/types.js';
import { hasRareType } from '../../core/values/fields.js';
import { comparisonWith } from './definition.js';
import { isWildcard, listedFields } from './listed.js';
import type { ComparisonInput, ComparisonSnapshot } from './types.js';

const extras = onUse(() => import('./extras.js'));

/** The code that has yet to come before these inputs can be read. */
export function partFor({ fields, plan }: Pick<ComparisonInput, 'fields' | 'plan'>): OnUse | undefined {
  if (extras.module) return;
  const { items } = attempt(() => ({ items: listedFields(fields) }), { items: [] });
  return !isBlank(plan) || items.some((item) => isWildcard(item) || hasRareType(item)) ? extras : undefined;
}

/** A table's question. It asks nothing until `partFor` has come. */
export const tableQuery = (input: ComparisonInput, pageProtocol?: string): Query<unknown, ComparisonSnapshot> =>
  comparisonWith(extras.module, partFor(input) ? { products: [] } : input, pageProtocol);
