import { allowsQuantity, hasEnough, type Stock } from '../../core/values/stock.js';
import type { Delivery, DeliveryOutcome, DeliveryReason } from './types.js';

/** How many of a product are wanted, and what a cart knows of them. */
export interface Demand {
  readonly quantity: number;
  /** How many all lines want from the shelf that this product shares with others. */
  readonly fromSharedShelf?: number;
  /** The shop has confirmed the quantity. */
  readonly accepted?: boolean;
  /** The shop's cart says that it is not sent, or that some are on backorder. */
  readonly ships?: boolean;
  readonly backorder?: boolean;
}

/** One product, by one way of getting it. A result is absent where it is malformed or too old. */
interface Facts {
  readonly demand: Demand;
  readonly stock?: Stock;
  readonly delivery?: Delivery;
  readonly eitherIsMalformed?: boolean;
  /** The stock result says `purchasable: false`, with or without a stock. */
  readonly notForSale?: boolean;
  /** The host names a method that no option has. */
  readonly lacksMethod?: boolean;
  readonly cutoffPassed: boolean;
  /** `today` is absent where no time zone is known, and `targetDate` where any day will do. */
  readonly today?: string;
  readonly targetDate?: string;
}

export const unknown = (reason: DeliveryReason): DeliveryOutcome => ({ verdict: 'unknown', reason });
export const unavailable = (reason: DeliveryReason): DeliveryOutcome => ({ verdict: 'unavailable', reason });

/** An estimate that starts in the past, or ends before it starts. Dates as `YYYY-MM-DD` compare as text. */
export const isImpossible = ({ earliestDate, latestDate = earliestDate }: Delivery, today = ''): boolean =>
  earliestDate! < today || earliestDate! > latestDate!;

/** Why the goods cannot leave now, if they cannot. */
function obstacleOf(stock: Stock, demand: Demand): DeliveryReason | undefined {
  const { availability, quantity: count = Infinity, shared, backorders } = stock;
  const { quantity, fromSharedShelf = quantity, accepted } = demand;
  if (availability !== 'in_stock') return availability === 'out_of_stock' ? 'out-of-stock' : availability;
  // A shop that takes no backorders has looked at the shared shelf itself before it accepts a cart.
  const isShort = count < quantity || (!!shared && shared.quantity < fromSharedShelf && (backorders || !accepted));
  if (demand.backorder || (isShort && backorders)) return 'backorder';
  if (isShort) return 'not-enough-stock';
  return accepted || allowsQuantity(stock, quantity) ? undefined : 'quantity-not-allowed';
}

/** The verdict once both calls have given results. The first row that fits decides. */
export function decide(facts: Facts): DeliveryOutcome {
  const { demand, stock, notForSale, delivery } = facts;
  if (facts.eitherIsMalformed) return unknown('invalid-result');
  if (!(stock || notForSale) || !delivery) return unknown('stale');
  if (notForSale || !stock) return unavailable('not-for-sale');
  const obstacle = obstacleOf(stock, demand);
  if (obstacle) return unavailable(obstacle);
  if (!delivery.covered) return unavailable('not-covered');
  if (facts.lacksMethod) return unknown('missing');
  const outcome = decideByDate(delivery, facts);
  const isEnough = demand.accepted || stock.shared || hasEnough(stock, demand.quantity);
  // With no count, a date holds only if there are enough. A veto leaves no date at all.
  if (isEnough || outcome.reason === 'withheld') return outcome;
  return { ...unknown('missing'), conditionalDate: outcome.earliestDate, conditionalLatestDate: outcome.latestDate };
}

/** The last rows, for goods that can be sent. */
function decideByDate(delivery: Delivery, { today, targetDate, cutoffPassed }: Facts): DeliveryOutcome {
  const { earliestDate, latestDate, cutoffAt, canPromise, note } = delivery;
  const estimate = { earliestDate, latestDate, cutoffAt };
  if (!today) return unknown('no-time-zone');
  if (cutoffPassed) return unknown('cutoff-passed');
  if (isImpossible(delivery, today)) return unknown('invalid-result');
  if (canPromise === false) return { ...unknown('withheld'), note };
  if (targetDate && earliestDate! > targetDate) return { ...unavailable('later-date'), ...estimate };
  if (targetDate && latestDate! > targetDate) return { ...unknown('date-range'), ...estimate };
  return { verdict: 'on-time', ...estimate };
}
