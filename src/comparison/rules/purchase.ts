import { dig } from '../../core/data.js';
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

/** How an attempt to put a product in the cart ended. `message` is the shop's reason. */
export type Outcome = { readonly state: 'added' | 'refused' | 'unknown'; readonly message?: string };

const LONGEST_REASON = 300;

const refused = (reason: unknown): Outcome => ({
  state: 'refused',
  message: typeof reason === 'string' ? reason.trim().slice(0, LONGEST_REASON) : undefined,
});

/** What `fetch` and `response.json()` throw, and what a fault in the host's code does. The cart may have changed. */
const NO_ANSWER = /^(Type|Syntax|Reference|Abort|Timeout|Network)Error$/;

/** Reads what a host gave to `product-buy`. `plain` gives the text of a reason that a shop's server sent. */
export async function outcomeOf(answer: unknown, plain: (reason: string) => string): Promise<Outcome> {
  try {
    const given = (await answer) as Partial<Response> | false | undefined;
    if (given === false) return refused(undefined);
    if (given?.ok !== false) return { state: 'added' };
    if (!given.json) return refused(dig(given, 'message'));
    // A server that fails, or hides its answer, may have taken the order all the same.
    if (!given.status || given.status >= 500) return { state: 'unknown' };
    const reason = await given
      .json()
      .then((body) => [dig(body, 'description'), dig(body, 'message')].find((text) => typeof text === 'string'))
      .then((text) => text && plain(text))
      .catch(() => undefined);
    return refused(reason);
  } catch (error) {
    const { name = '', message = error } = Object(error) as Partial<Error>;
    return NO_ANSWER.test(name) ? { state: 'unknown' } : refused(message);
  }
}
