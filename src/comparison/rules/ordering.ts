import { attempt } from '../../core/query/attempt.js';
import { readList } from '../../core/query/input.js';
import { isKnown } from '../../core/states.js';
import type { Field, FieldInput } from '../../core/values/fields.js';
import { STOCK_TOOL } from '../../core/values/tool-names.js';
import { type Stock, takesOrders } from '../../core/values/stock.js';
import type { ComparedProduct, ComparisonInput } from './types.js';
import { readListedFields } from './wildcard.js';

/** Of several stock fields, such as one for each store, the one that speaks for the shop. */
function stockField(fields: readonly Field[]): Field | undefined {
  const stocks = fields.filter(({ type }) => type === 'stock');
  return (
    stocks.find(({ key }) => key === 'stock') ??
    stocks.find(({ tool, path }) => tool === STOCK_TOOL && !path) ??
    stocks[0]
  );
}

/** Whether fresh stock says that a product can be ordered. A snapshot holds no value that has expired. */
export function canBeOrdered({ cells }: ComparedProduct, fields: readonly Field[]): boolean {
  const field = stockField(fields);
  const cell = field && cells[field.key];
  return !!cell && isKnown(cell) && takesOrders(cell.value as Stock);
}

/** A table's `fields`, and `stock` after them if none says whether a product can be ordered. Bad ones stay as they are. */
export function withStock(given: ComparisonInput['fields']): ComparisonInput['fields'] {
  const { fields, problem } = attempt(() => readListedFields(given), { fields: [] });
  if (problem || fields.some(({ key, type }) => key === 'stock' || type === 'stock')) return given;
  return [...(readList('fields', given) as FieldInput[]), 'stock'];
}
