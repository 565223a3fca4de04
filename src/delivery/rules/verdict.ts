import type { Reason } from '../../core/states.js';
import { allowsQuantity, hasEnough, type Stock } from '../../core/values/stock.js';
import type { Delivery, DeliveryOutcome, DeliveryReason } from './types.js';

/** Everything that a verdict rests on, once both calls have settled: one product, by one way of getting it. */
export interface Facts {
  readonly quantity: number;
  /** Why a call is unknown or blocked, the stock call's reason first. */
  readonly callFailure?: Reason;
  /** Each is absent where a field of its result is lacking or malformed. */
  readonly stock?: Stock;
  readonly delivery?: Delivery;
  /** The stock result says `purchasable: false`, with or without a stock. */
  readonly notForSale?: boolean;
  /** The host names a method that no option has. */
  readonly lacksMethod?: boolean;
  readonly eitherIsStale: boolean;
  readonly cutoffPassed: boolean;
  /** Absent where no time zone is known. */
  readonly today?: string;
  /** Absent where any day will do. */
  readonly targetDate?: string;
}

const unknown = (reason: DeliveryReason): DeliveryOutcome => ({ verdict: 'unknown', reason });
const unavailable = (reason: DeliveryReason): DeliveryOutcome => ({ verdict: 'unavailable', reason });

/** An estimate that starts in the past, or ends before it starts. Dates as `YYYY-MM-DD` compare as text. */
export const isImpossible = ({ earliestDate, latestDate = earliestDate }: Delivery, today = ''): boolean =>
  earliestDate! < today || earliestDate! > latestDate!;

/** The verdict table. The first row that fits decides. */
export function decide(facts: Facts): DeliveryOutcome {
  const { quantity, callFailure, stock, notForSale, delivery } = facts;
  if (callFailure) return unknown(callFailure);
  if (!(stock || notForSale) || !delivery) return unknown('invalid-result');
  if (facts.eitherIsStale) return unknown('stale');
  if (notForSale || !stock) return unavailable('not-for-sale');
  if (stock.availability === 'out_of_stock') return unavailable('out-of-stock');
  if (stock.availability !== 'in_stock') return unavailable(stock.availability);
  if (stock.quantity && stock.quantity < quantity) return unavailable('not-enough-stock');
  if (!allowsQuantity(stock, quantity)) return unavailable('quantity-not-allowed');
  if (!delivery.covered) return unavailable('not-covered');
  if (facts.lacksMethod) return unknown('missing');
  if (!hasEnough(stock, quantity)) return withoutCount(decideByDate(delivery, facts));
  return decideByDate(delivery, facts);
}

/** The table's last rows, for goods that can be sent. */
function decideByDate(delivery: Delivery, facts: Facts): DeliveryOutcome {
  const { today, targetDate } = facts;
  const { earliestDate, latestDate, cutoffAt, canPromise, note } = delivery;
  const estimate = { earliestDate, latestDate, cutoffAt };
  if (!today) return unknown('no-time-zone');
  if (facts.cutoffPassed) return unknown('cutoff-passed');
  if (isImpossible(delivery, today)) return unknown('invalid-result');
  if (canPromise === false) return { ...unknown('withheld'), note };
  if (targetDate && earliestDate! > targetDate) return { ...unavailable('later-date'), ...estimate };
  if (targetDate && latestDate! > targetDate) return { ...unknown('date-range'), ...estimate };
  return { verdict: 'on-time', ...estimate };
}

/** With no count, a date holds only if there are enough. A veto leaves no date at all. */
function withoutCount(outcome: DeliveryOutcome): DeliveryOutcome {
  if (outcome.reason === 'withheld') return outcome;
  return { ...unknown('missing'), conditionalDate: outcome.earliestDate, conditionalLatestDate: outcome.latestDate };
}
