import { isKnown } from '../../core/states.js';
import type { Cell } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import { type Stock, takesOrders } from '../../core/values/stock.js';
import { STOCK_TOOL } from '../../core/values/tool-names.js';
import type { ComparedProduct } from './types.js';

/** Of several stock fields, such as one for each store, the cell of the one that speaks for the shop. */
function stockCell({ cells }: ComparedProduct, fields: readonly Field[]): Cell | undefined {
  const stocks = fields.filter(({ type }) => type === 'stock');
  const field =
    stocks.find(({ key }) => key === 'stock') ??
    stocks.find(({ tool, path }) => tool === STOCK_TOOL && !path) ??
    stocks[0];
  return field && cells[field.key];
}

/** Whether fresh stock says that a product can be ordered. A snapshot holds no value that has expired. */
export function canBeOrdered(product: ComparedProduct, fields: readonly Field[]): boolean {
  const cell = stockCell(product, fields);
  return !!cell && isKnown(cell) && takesOrders(cell.value as Stock);
}

/** Whether the shop takes no order by this product's id alone, so that only its own page can sell it, if at all. */
export function needsOwnPage(product: ComparedProduct, fields: readonly Field[]): boolean {
  const cell = stockCell(product, fields);
  const stock = cell?.value as Stock | undefined;
  return !!(product.buyOnPage || stock?.buyOnPage) || stock?.purchasable === false || cell?.reason === 'missing';
}
