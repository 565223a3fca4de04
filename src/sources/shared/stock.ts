import { readAvailability, readText } from '../../core/adapting.js';
import { common, term } from './values.js';

/** The result of `get_stock`. What a shop says unclearly goes in `availability` as it is, for the core to quote. */
export interface ShopStock {
  readonly quantity?: unknown;
  readonly availability?: unknown;
  readonly low?: boolean;
  readonly atLeast?: number;
  readonly unlimited?: boolean;
  readonly minOrder?: number;
  readonly maxOrder?: number;
  /** An order must be a multiple of this. */
  readonly orderStep?: number;
  /** Given only for what the cart refuses whatever its stock. */
  readonly purchasable?: false;
  readonly availableFrom?: string;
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
    minOrder: aboveOne(best.reduce((least, { minOrder = 1 }) => Math.min(least, minOrder), Infinity)),
    maxOrder: shared('maxOrder'),
    orderStep: shared('orderStep'),
    purchasable: shared('purchasable'),
    availableFrom: shared('availableFrom'),
  };
}
