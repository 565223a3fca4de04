import { dig, fold, isBlank } from '../../core/data.js';
import { type OnUse, onUse } from '../../core/on-use.js';
import { attempt } from '../../core/query/input.js';
import type { Query } from '../../core/query/types.js';
import { type FieldInput, hasRareType } from '../../core/values/fields.js';
import { comparisonWith } from './definition.js';
import { isWildcard, listedFields } from './products.js';
import type { ComparisonInput, ComparisonSnapshot } from './types.js';

const extras = onUse(() => import('./extras.js'));

/** Nothing where they are unreadable, which the query reports. */
const itemsOf = (fields: unknown): readonly unknown[] | undefined =>
  attempt<{ items?: readonly unknown[] }>(() => ({ items: listedFields(fields) }), {}).items;

/** The code that has yet to come before these inputs can be read. */
export function partFor({ fields, plan }: Pick<ComparisonInput, 'fields' | 'plan'>): OnUse | undefined {
  if (extras.module) return;
  return !isBlank(plan) || itemsOf(fields)?.some((item) => isWildcard(item) || hasRareType(item)) ? extras : undefined;
}

const isStock = (field: unknown): boolean =>
  [field, dig(field, 'key'), dig(field, 'type')].some((name) => typeof name === 'string' && fold(name) === 'stock');

/** A table's question. It asks nothing until `partFor` has come. One that sells always has a stock field. */
export function tableQuery(input: ComparisonInput, sells: boolean): Query<ComparisonSnapshot> {
  const items = sells && itemsOf(input.fields);
  const fields = items && !items.some(isStock) ? ([...items, 'stock'] as FieldInput[]) : input.fields;
  return comparisonWith(extras.module, partFor(input) ? { products: [] } : { ...input, fields });
}
