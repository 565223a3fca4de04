import type { Reason } from '../states.js';
import { allowsQuantity, hasEnough, type Stock } from '../values/stock.js';
import type { Delivery, DeliveryReason, DeliveryVerdict } from './types.js';

/** Everything that a verdict rests on, once both calls have settled. */
export interface Facts {
  /** `null` where any input is unreadable. */
  readonly quantity: number | null;
  /** Why a call is unknown or blocked, the stock call's reason first. */
  readonly callFailure?: Reason;
  /** Each is absent where a field of its result is lacking or malformed. */
  readonly stock?: Stock;
  readonly delivery?: Delivery;
  /** The stock result says `purchasable: false`, with or without a stock. */
  readonly notForSale?: boolean;
  readonly eitherIsStale: boolean;
  readonly cutoffPassed: boolean;
  /** Absent where no time zone is known. */
  readonly today?: string;
  /** Absent where any day will do. */
  readonly targetDate?: string;
}

export interface Decision {
  readonly verdict: DeliveryVerdict;
  readonly reason?: DeliveryReason;
}

const unknown = (reason: DeliveryReason): Decision => ({ verdict: 'unknown', reason });
const unavailable = (reason: DeliveryReason): Decision => ({ verdict: 'unavailable', reason });

/** An estimate that starts in the past, or ends before it starts. Dates as `YYYY-MM-DD` compare as text. */
export const isImpossible = ({ earliestDate, latestDate = earliestDate }: Delivery, today = ''): boolean =>
  earliestDate! < today || earliestDate! > latestDate!;

/** The verdict table. The first row that fits decides. */
export function decide(facts: Facts): Decision {
  const { quantity, callFailure, stock, notForSale, delivery, today, targetDate } = facts;
  if (!quantity) return unknown('invalid-arguments');
  if (callFailure) return unknown(callFailure);
  if (!(stock || notForSale) || !delivery) return unknown('invalid-result');
  if (facts.eitherIsStale) return unknown('stale');
  if (notForSale || !stock) return unavailable('not-for-sale');
  if (stock.availability === 'out_of_stock') return unavailable('out-of-stock');
  if (stock.availability !== 'in_stock') return unavailable(stock.availability);
  if (stock.quantity && stock.quantity < quantity) return unavailable('not-enough-stock');
  if (!allowsQuantity(stock, quantity)) return unavailable('quantity-not-allowed');
  if (!delivery.covered) return unavailable('not-covered');
  if (!hasEnough(stock, quantity)) return unknown('missing');
  if (!today) return unknown('no-time-zone');
  if (facts.cutoffPassed) return unknown('cutoff-passed');
  if (isImpossible(delivery, today)) return unknown('invalid-result');
  if (targetDate && delivery.earliestDate! > targetDate) return unavailable('later-date');
  if (targetDate && delivery.latestDate! > targetDate) return unknown('date-range');
  return { verdict: 'on-time' };
}
