import { identity } from '../data.js';
import { isStale } from '../query/freshness.js';
import type { Derived, DatedEvidence, Problem, Query } from '../query/types.js';
import { cellOfCall, IDLE, MISSING, STALE } from '../values/cell.js';
import type { Stock } from '../values/stock.js';
import { calendarAt } from './calendar.js';
import { type Order, readOrder } from './input.js';
import { type Checked, readDeliveryResult, readStockResult } from './results.js';
import type { Delivery, DeliveryInput, DeliverySnapshot, EvidenceCard } from './types.js';
import { decide, isImpossible } from './verdict.js';

export type DeliveryReading = Checked<Stock | Delivery>;

type BothCalls = readonly [stock?: DatedEvidence<Checked<Stock>>, delivery?: DatedEvidence<Checked<Delivery>>];
type Card<Value> = Omit<EvidenceCard<Value>, 'tool'>;

const INVALID = { state: 'unknown', reason: 'invalid-result' } as const;

/** A card holds its values only while they are current. */
function cardOf<Value>(evidence: DatedEvidence<Checked<Value>> | undefined, expired: boolean): Card<Value> {
  if (evidence?.call.state !== 'known') return (evidence ? cellOfCall(evidence.call) : IDLE) as Card<Value>;
  const { value, notForSale } = evidence.reading!;
  if (!value) return notForSale ? (MISSING as Card<Value>) : INVALID;
  if (expired) return STALE as Card<Value>;
  return { state: (value as Partial<Stock>).availability === 'out_of_stock' ? 'zero' : 'known', value };
}

function derive(order: Order, evidence: BothCalls | undefined, now: number): Derived<DeliverySnapshot> {
  const { productId, region, quantity, deliverBy, maxAge } = order;
  const [stockCall, deliveryCall] = evidence ?? [];
  const stockIsStale = !!stockCall && isStale(stockCall, maxAge, now);
  const deliveryIsStale = !!deliveryCall && isStale(deliveryCall, maxAge, now);
  const cutoffPassed = now >= (deliveryCall?.deadline ?? Infinity);

  const delivery = deliveryCall?.reading?.value;
  const zone = delivery?.timeZone ?? order.timeZone;
  const calendar = evidence && zone ? calendarAt(now, zone) : undefined;
  const today = calendar?.today;
  const targetDate = deliverBy === 'any' ? undefined : deliverBy === 'tomorrow' ? calendar?.tomorrow : deliverBy!;

  const settled = evidence?.every((item) => item!.call.state !== 'loading');
  const { verdict = null, reason } = settled
    ? decide({
        quantity: order.problem ? null : quantity,
        callFailure: stockCall?.call.reason ?? deliveryCall?.call.reason,
        stock: stockCall?.reading?.value,
        notForSale: stockCall?.reading?.notForSale,
        delivery,
        eitherIsStale: stockIsStale || deliveryIsStale,
        cutoffPassed,
        today,
        targetDate,
      })
    : {};

  let deliveryCard = cardOf(deliveryCall, deliveryIsStale || cutoffPassed);
  if (deliveryCard.value && isImpossible(deliveryCard.value, today)) deliveryCard = INVALID;
  const current = deliveryCard.value;
  const restsOnDates = verdict === 'on-time' || reason === 'later-date' || reason === 'date-range';
  const { earliestDate, latestDate, cutoffAt } = restsOnDates ? current! : ({} as Partial<Delivery>);
  // A zone that came with a withdrawn result goes with it.
  const timeZone = current?.timeZone ?? order.timeZone;

  return {
    kind: 'delivery',
    productId,
    region,
    quantity,
    deliverBy,
    verdict,
    reason,
    timeZone,
    today: timeZone === zone ? today : undefined,
    targetDate: current && targetDate,
    earliestDate,
    latestDate,
    cutoffAt,
    evidence: [
      { tool: order.stockTool, ...cardOf(stockCall, stockIsStale) },
      { tool: order.deliveryTool, ...deliveryCard },
    ],
    changesAt: calendar?.midnight,
  };
}

/** The question "can it get there in time?". `hostProblem` is a fault in the host's other inputs, which also stops it. */
export function deliveryQuery(input: DeliveryInput, hostProblem?: Problem): Query<DeliveryReading, DeliverySnapshot> {
  const order = readOrder(input, hostProblem);
  const { productId, region, quantity, problem } = order;
  const maxAges = [order.maxAge!];
  const stockCall = { name: order.stockTool, args: { productId, region }, maxAges };
  const deliveryCall = { name: order.deliveryTool, args: { productId, region, quantity }, maxAges };
  const isComplete = productId && region;

  return {
    key: identity(order),
    idle: !isComplete && !problem,
    problem,
    calls: isComplete && !problem ? [stockCall, deliveryCall] : [],
    read: (call, result) => (call === stockCall ? readStockResult(result) : readDeliveryResult(result)),
    derive: (evidence, now) => derive(order, evidence as BothCalls | undefined, now),
  };
}
