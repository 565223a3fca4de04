import { type Data, dig, readBoolean, readInteger } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { aboveOne, bestStock, type ShopStock } from '../shared/stock.js';
import type { Family } from './catalogue.js';

/** The `maximum` of whatever has no limit. */
const NO_LIMIT = 9999;

const limit = (product: Data, name: string): number | undefined => readInteger(dig(product, 'add_to_cart', name));

function availabilityOf(product: Data): string | undefined {
  const inStock = readBoolean(product.is_in_stock);
  const shown = dig(product, 'stock_availability', 'class');
  // A variable product is `is_in_stock` even if its only stocked variation cannot be bought.
  if (inStock === false || shown === 'out-of-stock') return 'out_of_stock';
  if (readBoolean(product.is_on_backorder) || shown === 'available-on-backorder') return 'backorder';
  return inStock && 'in_stock';
}

/**
 * The count that the shop shows, as in "57 in stock". Owners reword that text ("Ships in 3 days"), so in any other
 * words a figure is a count only if the cart's limit, which follows the count, is the same.
 */
function countOf(product: Data): number | undefined {
  const text = plainText(dig(product, 'stock_availability', 'text')) ?? '';
  const worded = /^(?:only )?(\d+) (?:left )?in stock\b/i.exec(text)?.[1];
  const figure = readInteger(/^\D*(\d+)\D*$/.exec(text)?.[1]);
  const isConfirmed = figure === limit(product, 'maximum') && !readBoolean(product.sold_individually);
  return readInteger(product.low_stock_remaining) || readInteger(worded) || (isConfirmed && figure) || undefined;
}

const isRefused = ({ is_purchasable, is_password_protected, type }: Data): boolean =>
  readBoolean(is_purchasable) === false || readBoolean(is_password_protected) === true || type === 'grouped';

function ownStock(product: Data): ShopStock {
  // Another shop sells it, and WooCommerce calls it in stock without knowing.
  if (product.type === 'external') return { purchasable: false };
  const availability = availabilityOf(product);
  const purchasable = isRefused(product) ? false : undefined;
  if (!availability || availability === 'out_of_stock') return { availability, purchasable };
  const quantity = availability === 'in_stock' ? countOf(product) : undefined;
  const maximum = limit(product, 'maximum') ?? Infinity;
  return {
    quantity,
    availability,
    purchasable,
    minOrder: aboveOne(limit(product, 'minimum')),
    // A maximum that is just the count is no rule of the shop's.
    maxOrder: readBoolean(product.sold_individually) ? 1 : maximum < (quantity ?? NO_LIMIT) ? maximum : undefined,
    orderStep: aboveOne(limit(product, 'multiple_of')),
  };
}

export function stockOf({ product, parent, children }: Family): ShopStock {
  const own = ownStock(product);
  if (readBoolean(parent?.is_password_protected)) return { ...own, purchasable: false };
  if (!children || own.availability !== 'in_stock' || own.purchasable === false) return own;
  const best = bestStock(children.map(ownStock));
  return {
    ...best,
    quantity: best.availability === 'in_stock' ? own.quantity : undefined,
    maxOrder: own.maxOrder ?? best.maxOrder,
  };
}
