import type { Evidence } from '../../core/query/types.js';
import type { Reason } from '../../core/states.js';
import type { Stock } from '../../core/values/stock.js';
import { calendarAt } from './calendar.js';
import type { Order } from './input.js';
import { bestShipping } from './ranking.js';
import type { DeliveryReading, StockReading } from './readings.js';
import { deadlineOf, isPastCutoff } from './terms.js';
import type { Delivery, DeliveryFindings, DeliveryOption, DeliveryOutcome, EvidenceCard } from './types.js';
import { decide, type Demand, isImpossible } from './verdict.js';

/** What the two calls for one product gave. Both are absent while nothing was asked. */
export type LineEvidence = readonly [stock?: Evidence<StockReading>, delivery?: Evidence<DeliveryReading>];

/** One product, judged by each way of getting it. With no `method`, that is its own date or its best shipping. */
export interface JudgedLine {
  readonly ships: boolean;
  /** Its options, by id. It is empty for a result with a date of its own, and absent without a current one. */
  readonly offers?: ReadonlyMap<string, DeliveryOption>;
  outcomeBy(method?: string): DeliveryOutcome;
  findingsBy(method?: string): DeliveryFindings;
  /** The next midnight or cutoff. */
  readonly changesAt: number;
}

type Card<Value> = Omit<EvidenceCard<Value>, 'tool'>;

export const NOTHING_TO_SHIP: DeliveryOutcome = { verdict: null, reason: 'nothing-to-ship' };

const unknownCard = (reason: Reason): Card<never> => ({ state: 'unknown', reason });

/** The card of a call that has no result to show. */
export const bareCard = ({ state, reason }: Evidence = { state: 'idle' }): Card<never> => ({ state, reason });

function stockCard(evidence?: Evidence<StockReading>): Card<Stock> {
  if (!evidence?.value) return bareCard(evidence);
  const { stock, problems } = evidence.value;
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
function currentOf(evidence: LineEvidence[1], now: number): LineEvidence[1] {
  if (!evidence?.value) return evidence;
  const { state, value, expired } = evidence;
  const isOpen = state === 'known' || value.options?.some(({ delivery }) => delivery && !isPastCutoff(delivery, now));
  if (isOpen && !expired?.length) return evidence;
  return state === 'known' ? unknownCard('stale') : bareCard(evidence);
}

const failureOf = (evidence?: Evidence): Reason | undefined =>
  evidence?.value || evidence?.reason === 'stale' ? undefined : evidence?.reason;

/** Applies the verdict table to one product, and to each of its options. */
export function judgeLine(order: Order, demand: Demand, evidence: LineEvidence, now: number): JudgedLine {
  const [stock, delivery] = [evidence[0], currentOf(evidence[1], now)];
  const ships = demand.ships !== false && (stock?.value?.ships ?? true);
  const quote = ships ? delivery?.value : undefined;
  const { delivery: whole, options: quoted } = quote ?? {};
  const timeZone = whole?.timeZone ?? order.timeZone;
  const calendar = timeZone && (delivery ?? order.problem) ? calendarAt(now, timeZone) : undefined;
  const { today, tomorrow, midnight = Infinity } = calendar ?? {};
  const targetDate =
    order.deliverBy === 'any' ? undefined : order.deliverBy === 'tomorrow' ? tomorrow : order.deliverBy!;
  const isSettled = [stock, delivery].every((one) => one?.value ?? one?.reason);
  const { stock: shelf, notForSale } = stock?.value ?? {};

  function judge(terms: Delivery | undefined, lacksMethod = false): DeliveryOutcome {
    if (!ships) return NOTHING_TO_SHIP;
    if (!isSettled) return { verdict: null };
    return decide({
      demand,
      callFailure: failureOf(stock) ?? failureOf(delivery),
      eitherIsMalformed: !!((stock!.value && !shelf && !notForSale) || (quote && !terms)),
      stock: shelf,
      notForSale,
      delivery: terms,
      lacksMethod,
      cutoffPassed: isPastCutoff(terms, now),
      today,
      targetDate,
    });
  }

  const termsById = new Map(quoted?.map(({ method, delivery: terms }) => [method.id, terms]));
  const judged = quoted?.map(({ method, delivery: terms }) => ({ ...method, ...judge(terms) })) ?? [];
  const options = judged.filter(({ id }) => id);
  const best = bestShipping(judged)?.id;

  /** The option that counts, if there is one, and the result as if that were its only option. */
  function wayOf(method?: string): [id: string | undefined, terms: Delivery | undefined] {
    const id = method ?? best;
    if (termsById.has(id!)) return [id, termsById.get(id!)];
    return [undefined, quoted && !method ? { covered: false, timeZone: whole!.timeZone } : whole];
  }

  const outcomeBy = (method?: string): DeliveryOutcome => judge(wayOf(method)[1], !!method && !termsById.has(method));

  function findingsBy(method?: string): DeliveryFindings {
    const [id, terms] = wayOf(method);
    const card = quote ? deliveryCard(terms, now, today) : bareCard(ships ? delivery : { state: 'not-applicable' });
    return {
      ...outcomeBy(method),
      timeZone,
      today,
      targetDate: card.value || options.length ? targetDate : undefined,
      options: options.length ? options : undefined,
      // Until there are verdicts, no option is the best.
      optionId: ((method || isSettled) && id) || undefined,
      evidence: [
        { tool: order.stockTool, ...stockCard(stock) },
        { tool: order.deliveryTool, ...card },
      ],
    };
  }

  const cutoffs = [whole, ...termsById.values()].flatMap((terms) => deadlineOf(terms) ?? []);
  return {
    ships,
    offers: whole?.covered ? new Map(options.map((option) => [option.id, option])) : undefined,
    outcomeBy,
    findingsBy,
    changesAt: Math.min(midnight, ...cutoffs.filter((cutoff) => cutoff > now)),
  };
}
