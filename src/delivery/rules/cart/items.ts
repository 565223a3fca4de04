import { isBlank, isData, toId } from '../../../core/data.js';
import { MAX_PRODUCTS } from '../../../core/limits.js';
import { checkLimit, readList, refuse } from '../../../core/query/input.js';
import { readName } from '../../../core/values/extras.js';
import { QUANTITY, readQuantity } from '../input.js';
import { Entry } from '../terms.js';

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
  // To pass over a misnamed quantity would check one item in place of many.
  const misnamed =
    isBlank(given.quantity) &&
    Object.keys(given).find((key) => /^(qty|quantity|count)$/i.test(key) && !isBlank(given[key]));
  if (misnamed) refuse(`items[${index}].${misnamed}: expected the key quantity`);
  const entry = new Entry(given);
  const line = {
    productId: entry.need('productId', toId, 'an id')!,
    quantity: entry.optional('quantity', readQuantity, QUANTITY) ?? 1,
    name: readName(given.name),
    ships: entry.flag('ships') ?? true,
    backorder: entry.flag('backorder') ?? false,
  };
  return entry.problems.length ? refuse(`items[${index}].${entry.problems[0]}`) : line;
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
