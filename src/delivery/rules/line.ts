import type { Evidence } from '../../core/query/types.js';
import type { Reason } from '../../core/states.js';
import type { Stock } from '../../core/values/stock.js';
import { calendarAt } from './calendar.js';
import type { Order } from './input.js';
import { type DeliveryReading, isPastCutoff, nextCutoff, type StockReading } from './readings.js';
import type { Delivery, DeliveryFindings, DeliveryOutcome, EvidenceCard } from './types.js';
import { decide, type Demand, isImpossible, unknown } from './verdict.js';

/** One product's evidence at one instant. It is judged by `terms`: the delivery result's own, or one option's. */
export interface Line {
  readonly ships: boolean;
  /** Both calls have ended, so there are verdicts. */
  readonly isSettled: boolean;
  /** The delivery result, while it is current. */
  readonly quote?: DeliveryReading;
  outcome(terms?: Delivery, lacksMethod?: boolean): DeliveryOutcome;
  findings(terms?: Delivery, lacksMethod?: boolean): DeliveryFindings;
  /** The next midnight or cutoff. */
  readonly changesAt: number;
}

type Card<Value> = Omit<EvidenceCard<Value>, 'tool'>;

export const NOTHING_TO_SHIP: DeliveryOutcome = { verdict: null, reason: 'nothing-to-ship' };

const unknownCard = (reason: Reason): Card<never> => ({ state: 'unknown', reason });

/** The card of a call that has no result to show. */
export const bareCard = ({ state, reason }: Evidence = { state: 'idle' }): Card<never> => ({ state, reason });

function stockCard({ stock, problems }: StockReading): Card<Stock> {
  if (!stock) return unknownCard(problems.length ? 'invalid-result' : 'missing');
  return { state: stock.availability === 'out_of_stock' ? 'zero' : 'known', value: stock };
}

function deliveryCard(terms: Delivery | undefined, now: number, today?: string): Card<Delivery> {
  if (isPastCutoff(terms, now)) return unknownCard('stale');
  if (!terms || isImpossible(terms, today)) return unknownCard('invalid-result');
  const { covered, timeZone, canPromise, note } = terms;
  return { state: 'known', value: canPromise === false ? { covered, timeZone, canPromise, note } : terms };
}

/** A call is repeated when one option's cutoff passes. The others stay meanwhile, and also if the repeat fails. */
function currentOf(evidence: Evidence<DeliveryReading>, now: number): Evidence<DeliveryReading> {
  const { state, value, expired } = evidence;
  const isOpen = state === 'known' || value?.options?.some(({ delivery }) => delivery && !isPastCutoff(delivery, now));
  if (isOpen && !expired?.length) return { state: 'known', value };
  return state === 'known' ? unknownCard('stale') : bareCard(evidence);
}

/** `evidence` is that of the product's stock call and delivery call. It is empty while nothing was asked. */
export function lineOf(order: Order, demand: Demand, evidence: readonly (Evidence | undefined)[], now: number): Line {
  const stock = evidence[0] as Evidence<StockReading> | undefined;
  const delivery = evidence[1] && currentOf(evidence[1] as Evidence<DeliveryReading>, now);
  const shelf = stock?.value;
  const ships = demand.ships !== false && shelf?.ships !== false;
  const quote = ships ? delivery?.value : undefined;
  const timeZone = quote?.delivery?.timeZone ?? order.timeZone;
  const calendar = timeZone && (delivery ?? order.problem) ? calendarAt(now, timeZone) : undefined;
  const { today, tomorrow, midnight = Infinity } = calendar ?? {};
  const { deliverBy, stockTool, deliveryTool } = order;
  const targetDate = deliverBy === 'any' ? undefined : deliverBy === 'tomorrow' ? tomorrow : deliverBy!;
  const isSettled = [stock, delivery].every((one) => one?.value ?? one?.reason);
  const callFailure = [stock?.reason, delivery?.reason].find((reason) => reason && reason !== 'stale');

  function outcome(terms?: Delivery, lacksMethod?: boolean): DeliveryOutcome {
    if (!ships) return NOTHING_TO_SHIP;
    if (!isSettled) return { verdict: null };
    if (callFailure) return unknown(callFailure);
    const eitherIsMalformed = (shelf && !shelf.stock && !shelf.notForSale) || (quote && !terms);
    const way = { delivery: terms, lacksMethod, cutoffPassed: isPastCutoff(terms, now) };
    return decide({ demand, eitherIsMalformed, today, targetDate, ...shelf, ...way });
  }

  function findings(terms?: Delivery, lacksMethod?: boolean): DeliveryFindings {
    const card = quote ? deliveryCard(terms, now, today) : bareCard(ships ? delivery : { state: 'not-applicable' });
    return {
      ...outcome(terms, lacksMethod),
      timeZone,
      today,
      targetDate: card.value || quote?.options ? targetDate : undefined,
      evidence: [
        { tool: stockTool, ...(shelf ? stockCard(shelf) : bareCard(stock)) },
        { tool: deliveryTool, ...card },
      ],
    };
  }

  return { ships, isSettled, quote, outcome, findings, changesAt: Math.min(midnight, nextCutoff(quote, now)) };
}
