import type { Evidence } from '../../core/query/types.js';
import type { Call } from '../../core/tools/types.js';
import { cellOfCall, IDLE, INVALID, MISSING, STALE } from '../../core/values/cell.js';
import type { Stock } from '../../core/values/stock.js';
import { calendarAt } from './calendar.js';
import type { Order } from './input.js';
import type { QuotedOption } from './options.js';
import { leastBy, merit } from './ranking.js';
import type { Checked, Quoted } from './results.js';
import { deadlineOf, isPastCutoff } from './terms.js';
import type { Delivery, DeliveryFindings, DeliveryOutcome, EvidenceCard } from './types.js';
import { decide, isImpossible } from './verdict.js';

/** What the two calls for one product gave. Both are absent while nothing was asked. */
export interface LineEvidence {
  readonly stock?: Evidence<Checked<Stock>>;
  readonly delivery?: Evidence<Quoted>;
}

export interface JudgedLine {
  readonly findings: DeliveryFindings;
  /** The outcome by one method, whether or not this line has it. */
  outcomeBy(method: string): DeliveryOutcome;
  /** The next midnight or cutoff. */
  readonly changesAt: number;
}

type Card<Value> = Omit<EvidenceCard<Value>, 'tool'>;
type CallState = Pick<Call, 'state' | 'reason'>;

const PENDING: DeliveryOutcome = { verdict: null };

/** A card holds its values only while they are current. */
function cardOf<Value>(call: CallState | undefined, value: Value | undefined, expired: boolean): Card<Value> {
  if (call?.state !== 'known') return (call ? cellOfCall(call) : IDLE) as Card<Value>;
  return !value || expired ? ((value ? STALE : INVALID) as Card<Value>) : { state: 'known', value };
}

function stockCard({ stock }: LineEvidence, expired: boolean): Card<Stock> {
  const { value, notForSale } = stock?.value ?? {};
  if (stock?.state === 'known' && !value && notForSale) return MISSING as Card<Stock>;
  const card = cardOf(stock, value, expired);
  return card.value?.availability === 'out_of_stock' ? { ...card, state: 'zero' } : card;
}

function deliveryCard(card: Card<Delivery>, today?: string): Card<Delivery> {
  if (!card.value) return card;
  if (isImpossible(card.value, today)) return INVALID as Card<Delivery>;
  const { covered, timeZone, canPromise, note } = card.value;
  return canPromise === false ? { ...card, value: { covered, timeZone, canPromise, note } } : card;
}

/** A call is repeated when one option's cutoff passes. The others stay meanwhile, and also if the repeat fails. */
function deliveryCall(evidence: LineEvidence['delivery'], expired: boolean, now: number): CallState | undefined {
  const hasOpenOption = evidence?.value?.options?.some(({ delivery }) => delivery && !isPastCutoff(delivery, now));
  return hasOpenOption && !expired ? { state: 'known' } : evidence;
}

/** Applies the verdict table to one product, and to each of its options. */
export function judgeLine(order: Order, quantity: number, evidence: LineEvidence, now: number): JudgedLine {
  const { stock, delivery } = evidence;
  const { value: whole, options: quoted } = delivery?.value ?? {};
  const stockIsStale = !!stock?.expired?.length;
  const deliveryIsStale = !!delivery?.expired?.length;
  const call = deliveryCall(delivery, deliveryIsStale, now);

  const zone = whole?.timeZone ?? order.timeZone;
  const calendar = (delivery ?? order.problem) && zone ? calendarAt(now, zone) : undefined;
  const { deliverBy, method } = order;
  const targetDate = deliverBy === 'any' ? undefined : deliverBy === 'tomorrow' ? calendar?.tomorrow : deliverBy!;

  function judge(terms: Delivery | undefined, lacksMethod = false): DeliveryOutcome {
    if (!stock || !call || stock.state === 'loading' || call.state === 'loading') return PENDING;
    return decide({
      quantity,
      callFailure: stock.reason ?? call.reason,
      stock: stock.value?.value,
      notForSale: stock.value?.notForSale,
      delivery: terms,
      lacksMethod,
      eitherIsStale: stockIsStale || deliveryIsStale,
      cutoffPassed: isPastCutoff(terms, now),
      today: calendar?.today,
      targetDate,
    });
  }

  const optionWith = (id: string): QuotedOption | undefined => quoted?.find((option) => option.method.id === id);
  const outcomeOf = (option?: QuotedOption): DeliveryOutcome => (option ? judge(option.delivery) : judge(whole, true));
  const shipping = quoted?.filter((option) => option.method.kind !== 'pickup') ?? [];
  const chosen = method ? optionWith(method) : leastBy(shipping, (option) => merit(outcomeOf(option)));
  const hasPickupAlone = quoted && !method && !chosen;
  const terms = chosen ? chosen.delivery : hasPickupAlone ? { covered: false, timeZone: whole!.timeZone } : whole;
  const outcome = judge(terms, !!method && !chosen);

  const card = deliveryCard(cardOf(call, terms, deliveryIsStale || isPastCutoff(terms, now)), calendar?.today);
  const isFresh = call?.state === 'known' && !deliveryIsStale;
  const options = isFresh ? quoted?.filter(({ method }) => method.id) : undefined;
  const isCurrent = !!(card.value ?? options);
  // A zone that came with a withdrawn result goes with it.
  const timeZone = isCurrent ? zone : order.timeZone;
  const freshTerms = isFresh ? (options?.map((option) => option.delivery) ?? [terms]) : [];
  const cutoffs = freshTerms.flatMap((one) => deadlineOf(one) ?? []);
  // Until there are verdicts, no option is the best.
  const isDecided = options && (method || outcome.verdict);

  return {
    findings: {
      ...outcome,
      timeZone,
      today: timeZone === zone ? calendar?.today : undefined,
      targetDate: isCurrent ? targetDate : undefined,
      options: options?.length ? options.map((option) => ({ ...option.method, ...outcomeOf(option) })) : undefined,
      optionId: (isDecided && chosen?.method.id) || undefined,
      evidence: [
        { tool: order.stockTool, ...stockCard(evidence, stockIsStale) },
        { tool: order.deliveryTool, ...card },
      ],
    },
    outcomeBy: (id) => outcomeOf(optionWith(id)),
    changesAt: Math.min(calendar?.midnight ?? Infinity, ...cutoffs.filter((cutoff) => cutoff > now)),
  };
}
