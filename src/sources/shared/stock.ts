import { readAvailability, readText } from '../../core/adapting.js';
import type { Stock } from '../../core/index.js';
import { common, term } from './values.js';

/** The result of `get_stock`. What a shop says unclearly is passed on as it is, for the core to quote. */
export interface ShopStock extends Omit<Stock, 'quantity' | 'availability' | 'orderStep'> {
  readonly quantity?: unknown;
  readonly availability?: unknown;
  readonly orderStep?: unknown;
}

const SYNONYMS = new Map(
  Object.entries({
    limited: 'in_stock',
    limitedstock: 'in_stock',
    lowstock: 'in_stock',
    available: 'in_stock',
    reserved: 'out_of_stock',
    oos: 'out_of_stock',
    unavailable: 'out_of_stock',
  }),
);

/** A word with no equal, such as `InStoreOnly`, stays as it is: it must not pass for goods that can be sent. */
export const toAvailability = (value: unknown): string | undefined =>
  SYNONYMS.get(term(value)) ?? readAvailability(term(value)) ?? readText(value);

/** A minimum or a step of 1 limits nothing. */
export const aboveOne = (limit: number | undefined): number | undefined => (limit && limit > 1 ? limit : undefined);

/** Best first. A variant whose stock is unknown may be on the shelf. */
const RANKING = ['in_stock', undefined, 'backorder', 'preorder', 'out_of_stock'] as const;

/** The stock of a product with several variants is that of its best one, with no count. Sold out means all of them. */
export function bestStock(stocks: readonly ShopStock[]): ShopStock {
  if (stocks.length < 2) return stocks[0] ?? {};
  const forSale = stocks.filter(({ purchasable }) => purchasable !== false);
  const candidates = forSale.length ? forSale : stocks;
  const rank = ({ availability }: ShopStock): number => RANKING.indexOf(readAvailability(availability));
  const top = candidates.reduce((least, stock) => Math.min(least, rank(stock)), Infinity);
  const best = candidates.filter((stock) => rank(stock) === top);
  const shared = <K extends keyof ShopStock>(key: K): ShopStock[K] => common(best.map((stock) => stock[key]));
  return {
    availability: RANKING[top] ?? shared('availability'),
    low: shared('low'),
    // A limit on orders may be all that stands for a hidden count.
    unlimited: common(best.map(({ maxOrder }) => [maxOrder])) && shared('unlimited'),
    minOrder: aboveOne(best.reduce((least, { minOrder = 1 }) => Math.min(least, minOrder), Infinity)),
    maxOrder: shared('maxOrder'),
    orderStep: shared('orderStep'),
    purchasable: shared('purchasable'),
    ships: common(candidates.map(({ ships }) => ships)),
    buyOnPage: common(candidates.map(({ buyOnPage }) => buyOnPage)),
    availableFrom: shared('availableFrom'),
  };
}
