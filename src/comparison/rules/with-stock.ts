import { dig, fold, isBlank } from '../../core/data.js';
import { readList } from '../../core/query/input.js';
import type { FieldInput } from '../../core/values/fields.js';
import type { ComparisonInput } from './types.js';

const isStock = (field: unknown): boolean =>
  [field, dig(field, 'key'), dig(field, 'type')].some((name) => typeof name === 'string' && fold(name) === 'stock');

/** A table's `fields`, and `stock` after them if none says whether a product can be ordered. */
export function withStock(given: ComparisonInput['fields']): ComparisonInput['fields'] {
  try {
    const fields = readList('fields', given) as FieldInput[];
    return isBlank(given) || fields.some(isStock) ? given : [...fields, 'stock'];
  } catch {
    // The query says what is wrong with them.
    return given;
  }
}
