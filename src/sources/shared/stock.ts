import { readAvailability, readInteger, readText } from '../../core/adapting.js';
import type { Stock } from '../../core/index.js';
import { common, pluck, preferring, term } from './values.js';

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
export const aboveOne = (limit = 1): number | undefined => (limit > 1 ? limit : undefined);

export const orderLimits = (min: unknown, max: unknown, step?: unknown): ShopStock => ({
  minOrder: aboveOne(readInteger(min)),
  maxOrder: readInteger(max) || undefined,
  orderStep: aboveOne(readInteger(step)),
});

/** Best first. A variant whose stock is unknown may be on the shelf. */
const RANKING = ['in_stock', undefined, 'backorder', 'preorder', 'out_of_stock'] as const;

/** The stock of a product with several variants is that of its best one, with no count. Sold out means all of them. */
export function bestStock(stocks: readonly ShopStock[]): ShopStock {
  if (stocks.length < 2) return stocks[0] ?? {};
  const candidates = preferring(stocks, ({ purchasable }) => purchasable !== false);
  const levels = candidates.map(({ availability }) => readAvailability(availability));
  const level = RANKING.find((each) => levels.includes(each));
  const best = candidates.filter((_, index) => levels[index] === level);
  const agreed = (stocks: readonly ShopStock[], ...keys: (keyof ShopStock)[]): ShopStock =>
    Object.fromEntries(keys.map((key) => [key, common(pluck(stocks, key))]));
  return {
    ...agreed(best, 'low', 'maxOrder', 'orderStep', 'purchasable', 'availableFrom'),
    ...agreed(candidates, 'ships', 'buyOnPage'),
    availability: level ?? agreed(best, 'availability').availability,
    // A limit on orders may be all that stands for a hidden count.
    unlimited: common(best.map(({ maxOrder }) => [maxOrder])) && agreed(best, 'unlimited').unlimited,
    minOrder: aboveOne(best.reduce((least, { minOrder = 1 }) => Math.min(least, minOrder), Infinity)),
  };
}
