import { isBlank, isData, quote, toId } from '../../../core/data.js';
import { MAX_PRODUCTS } from '../../../core/limits.js';
import { checkLimit, readList, refuse } from '../../../core/query/input.js';
import { readName } from '../../../core/values/extras.js';
import type { Reader } from '../../../core/values/reader.js';
import { readBoolean } from '../../../core/values/scalars.js';
import { QUANTITY, readQuantity } from '../input.js';

/** One product of a cart, with its lines summed. */
export interface Item {
  readonly productId: string;
  readonly quantity: number;
  readonly name?: string;
  /** These two are known only where the shop's cart tells them. */
  readonly ships: boolean;
  readonly backorder: boolean;
}

function readItem(item: unknown, index: number): Item {
  const given = isData(item) ? item : { productId: item };
  const read = <T>(key: string, reader: Reader<T>, expected: string, fallback?: T): T =>
    (isBlank(given[key]) ? fallback : reader(given[key])) ??
    refuse(`items[${index}].${key}: expected ${expected}, got ${quote(given[key])}`);
  // To pass over a misnamed quantity would check one item in place of many.
  const misnamed =
    isBlank(given.quantity) &&
    Object.keys(given).find((key) => /^(qty|quantity|count)$/i.test(key) && !isBlank(given[key]));
  if (misnamed) refuse(`items[${index}].${misnamed}: expected the key quantity`);
  return {
    productId: read('productId', toId, 'an id'),
    quantity: read('quantity', readQuantity, QUANTITY, 1),
    name: readName(given.name),
    ships: read('ships', readBoolean, 'true or false', true),
    backorder: read('backorder', readBoolean, 'true or false', false),
  };
}

/** Two lines of one product draw on the same stock. */
const sum = (a: Item, b: Item): Item => ({
  productId: a.productId,
  quantity: a.quantity + b.quantity,
  name: a.name ?? b.name,
  ships: a.ships || b.ships,
  backorder: a.backorder || b.backorder,
});

/** A cart's products in order, each once. It throws where a line is unreadable. */
export function readItems(input: unknown): Item[] {
  const items = new Map<string, Item>();
  const lines = readList('items', input);
  for (const [index, line] of lines.entries()) {
    const item = readItem(line, index);
    const earlier = items.get(item.productId);
    items.set(item.productId, earlier ? sum(earlier, item) : item);
    if (items.size > MAX_PRODUCTS) checkLimit('items', lines.length, MAX_PRODUCTS);
  }
  return [...items.values()];
}
