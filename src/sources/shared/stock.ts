import { readAvailability, readInteger, readText } from '../../core/adapting.js';
import type { Stock } from '../../core/index.js';
import { common, term } from './values.js';

/** The result of `get_stock`. What a shop says unclearly is passed on as it is, for the core to quote. */
export type ShopStock = Omit<Stock, Unread> & Partial<Record<Unread, unknown>>;
type Unread = 'quantity' | 'availability' | 'orderStep';

/** A word with no equal, such as `InStoreOnly`, stays as it is: it must not pass for goods that can be sent. */
export function toAvailability(value: unknown): string | undefined {
  if (/^(limited|limitedstock|lowstock|available)$/.test(term(value))) return 'in_stock';
  if (/^(reserved|oos|unavailable)$/.test(term(value))) return 'out_of_stock';
  return readAvailability(term(value)) ?? readText(value);
}

/** A minimum or a step of 1 limits nothing. */
export const aboveOne = (limit: unknown): number | undefined =>
  readInteger(limit)! > 1 ? readInteger(limit) : undefined;

export const orderLimits = (min: unknown, max: unknown, step?: unknown): ShopStock => ({
  minOrder: aboveOne(min),
  maxOrder: readInteger(max) || undefined,
  orderStep: aboveOne(step),
});

/** Best first. A variant whose stock is unknown may be on the shelf. */
const RANKING = ['in_stock', undefined, 'backorder', 'preorder', 'out_of_stock'] as const;

const agreed = (stocks: readonly ShopStock[], ...keys: (keyof ShopStock)[]): ShopStock =>
  Object.fromEntries(keys.map((key) => [key, common(stocks.map((stock) => stock[key]))]));

/** The stock of a product with several variants is that of its best one, with no count. Sold out means all of them. */
export function bestStock(stocks: readonly ShopStock[]): ShopStock {
  if (stocks.length < 2) return stocks[0] ?? {};
  const forSale = stocks.filter(({ purchasable }) => purchasable !== false);
  const candidates = forSale.length ? forSale : stocks;
  const having = (level: unknown): ShopStock[] =>
    candidates.filter((one) => readAvailability(one.availability) === level);
  const level = RANKING.find((level) => having(level).length);
  const best = having(level);
  const shared = agreed(
    best,
    'availability',
    'low',
    'unlimited',
    'maxOrder',
    'orderStep',
    'purchasable',
    'availableFrom',
  );
  return {
    ...shared,
    ...agreed(candidates, 'ships', 'buyOnPage'),
    availability: level ?? shared.availability,
    // A limit on orders may be all that stands for a hidden count.
    unlimited: common(best.map(({ maxOrder }) => [maxOrder])) && shared.unlimited,
    minOrder: aboveOne(best.reduce((least, { minOrder = 1 }) => Math.min(least, minOrder), Infinity)),
  };
}
