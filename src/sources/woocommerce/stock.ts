import { type Data, dig, isBlank, readBoolean, readInteger, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { bestStock, orderLimits, type ShopStock } from '../shared/stock.js';
import { objectsIn, onlyIfFalse, pluck } from '../shared/values.js';
import type { Family } from './catalogue.js';

/** The `maximum` of whatever has no limit: goods that are not counted, and those that can be backordered. */
const NO_LIMIT = 9999;

/** WooCommerce's own "57 in stock", in its most used languages. */
const COUNT =
  /^(?:only )?(\d+) ?(?:(?:left )?[eio]n (?:stock|voorraad)|vorrätig|auf lager|disponib|em e?sto|i lager|på lager|w magazynie|skladem|varastossa|adet stokta|в наличии|件[库庫]存)|^(?:在庫|库存) ?(\d+) ?[個件]/i;

const limit = (product: Data, name: string): number | undefined => readInteger(dig(product, 'add_to_cart', name));

function availabilityOf(product: Data): string | undefined {
  const inStock = readBoolean(product.is_in_stock);
  const shown = dig(product, 'stock_availability', 'class');
  // A variable product is `is_in_stock` even if its only stocked variation cannot be bought.
  if (inStock === false || shown === 'out-of-stock') return 'out_of_stock';
  if (readBoolean(product.is_on_backorder) || shown === 'available-on-backorder') return 'backorder';
  return inStock && 'in_stock';
}

/** The cart's limit, where it may follow the count. */
function ceilingOf(product: Data): number | undefined {
  const maximum = limit(product, 'maximum')!;
  return maximum < NO_LIMIT && !readBoolean(product.sold_individually) ? maximum : undefined;
}

/**
 * The count that the shop shows. Owners reword that text ("Ships in 3 days"), so in any other words a figure is a count
 * only if the cart's limit is the same.
 */
function countOf(product: Data): number | undefined {
  const text = plainText(dig(product, 'stock_availability', 'text')) ?? '';
  const [, before, after] = COUNT.exec(text) ?? [];
  const figure = readInteger(/^\D*(\d+)\D*$/.exec(text)?.[1]);
  const confirmed = figure === ceilingOf(product) && figure;
  return readInteger(product.low_stock_remaining) || readInteger(before ?? after) || confirmed || undefined;
}

/** How many of a product that is in stock can be sent. The cart's limit tells what the count alone does not. */
function shelfOf(product: Data): ShopStock {
  const quantity = countOf(product);
  const maximum = limit(product, 'maximum');
  if (!maximum) return { quantity };
  const exceedsCount = maximum > Math.max(quantity!, limit(product, 'minimum') ?? 1);
  if (quantity) return { quantity, backorders: exceedsCount || undefined };
  // Goods that are not counted have no text. With one, and no limit, a hidden count may be below what the cart takes.
  const isUntracked = dig(product, 'stock_availability', 'text') === '';
  return isUntracked || maximum < NO_LIMIT ? { unlimited: true } : {};
}

const isRefused = ({ is_purchasable, is_password_protected, type }: Data): boolean =>
  readBoolean(is_purchasable) === false || readBoolean(is_password_protected) === true || type === 'grouped';

function ownStock(product: Data): ShopStock {
  // Another shop sells it, and WooCommerce calls it in stock without knowing.
  if (product.type === 'external') return { purchasable: false };
  const availability = availabilityOf(product);
  // The Store API does not say what is virtual. The guide's plugin adds this.
  const ships = onlyIfFalse(dig(product, 'extensions', 'grounded-elements', 'ships'));
  const terms = { availability, purchasable: onlyIfFalse(!isRefused(product)), ships };
  if (!availability || availability === 'out_of_stock') return terms;
  const shelf = availability === 'in_stock' ? shelfOf(product) : {};
  // A maximum that is just the count is no rule of the shop's.
  const ceiling = ceilingOf(product) === shelf.quantity ? undefined : ceilingOf(product);
  const most = readBoolean(product.sold_individually) ? 1 : ceiling;
  return { ...terms, ...shelf, ...orderLimits(limit(product, 'minimum'), most, limit(product, 'multiple_of')) };
}

/**
 * A variation that keeps no stock of its own repeats its parent's. The Store API does not say which it is, so the same
 * figure on both counts as one shelf.
 */
function sharedWith({ product, parent }: Family): ShopStock['shared'] {
  const heldBy = (each: Data): number | undefined => countOf(each) ?? ceilingOf(each);
  const quantity = product.type === 'variation' && heldBy(product);
  if (!quantity || (parent && heldBy(parent) !== quantity)) return;
  return { id: `${toId(product.parent)}:${quantity}`, quantity };
}

/** Whether the cart needs more than this id: a choice that no picker offers, or another shop. */
function isBoughtOnPage({ product: { type, has_options, variations }, parent, entry }: Family): boolean {
  if (type === 'grouped' || type === 'external') return true;
  // An attribute with no value is one for which "Any" will do, and which the shopper has yet to choose.
  if (type === 'variation') return !parent || pluck(entry?.attributes, 'value').some(isBlank);
  return !!readBoolean(has_options) && objectsIn(variations).length < 2;
}

export function stockOf(family: Family): ShopStock {
  const { product, parent, children } = family;
  const own = { ...ownStock(product), buyOnPage: isBoughtOnPage(family) || undefined };
  if (readBoolean(parent?.is_password_protected)) return { ...own, purchasable: false };
  if (own.availability !== 'in_stock' || own.purchasable === false) return own;
  // A variable product is not counted where its variations are.
  if (!children && product.type === 'variable') return { ...own, unlimited: undefined };
  if (!children) return { ...own, shared: sharedWith(family) };
  const best = bestStock(children.map(ownStock));
  const count = best.availability === 'in_stock' && { quantity: own.quantity, backorders: own.backorders };
  return { ...best, ...count, maxOrder: own.maxOrder ?? best.maxOrder, buyOnPage: own.buyOnPage };
}
