import { type Data, identity } from '../../core/data.js';
import type { DatedEvidence, Derived, PlannedCall, Problem, Query, Read } from '../../core/query/types.js';
import type { Stock } from '../../core/values/stock.js';
import { judgeCart } from './cart.js';
import { type Order, type OrderLine, readOrder } from './input.js';
import { judgeLine, type LineEvidence } from './line.js';
import { type Checked, type Quoted, readDeliveryResult, readStockResult } from './results.js';
import type { DeliveryInput, DeliverySnapshot } from './types.js';

/** A delivery result is read both ways, so that a change of method needs no new call. */
interface EitherWay {
  readonly plain: Quoted;
  readonly byMethod: Quoted;
}

export type DeliveryReading = Checked<Stock> | EitherWay;

type AllEvidence = readonly DatedEvidence<DeliveryReading>[];

function readEitherWay(result: Data, { method }: Order): Read<EitherWay> {
  const plain = readDeliveryResult(result);
  const byMethod = readDeliveryResult(result, true);
  return { ...(method ? byMethod : plain), reading: { plain: plain.reading, byMethod: byMethod.reading } };
}

/** The products that are asked about: a cart's, or the one. */
function linesOf({ items, productId, quantity }: Order): readonly OrderLine[] {
  return items ?? (productId && quantity ? [{ productId, quantity }] : []);
}

function callsFor({ productId, quantity }: OrderLine, order: Order): PlannedCall[] {
  const { region, country } = order;
  const args = { productId, region, ...(country && { country }) };
  const maxAges = [order.maxAge!];
  return [
    { name: order.stockTool, args, maxAges },
    { name: order.deliveryTool, args: { ...args, quantity }, maxAges },
  ];
}

function evidenceOfLine(index: number, all: AllEvidence, { method }: Order): LineEvidence {
  const stock = all[2 * index] as LineEvidence['stock'];
  const delivery = all[2 * index + 1] as DatedEvidence<EitherWay> | undefined;
  return { stock, delivery: delivery && { ...delivery, reading: delivery.reading?.[method ? 'byMethod' : 'plain'] } };
}

function derive(order: Order, evidence: AllEvidence | undefined, now: number): Derived<DeliverySnapshot> {
  const { productId, productName, items, region, country, method, quantity, deliverBy, problem } = order;
  const lines = linesOf(order).map((line, index) =>
    judgeLine(order, line.quantity, evidenceOfLine(index, evidence ?? [], order), now),
  );
  // With nothing to ask about, there are still two idle cards.
  if (!lines.length) lines.push(judgeLine(order, 1, {}, now));
  const findings = items?.length ? judgeCart(items, lines) : lines[0]!.findings;
  return {
    kind: 'delivery',
    productId,
    productName,
    region,
    country,
    method,
    quantity,
    deliverBy,
    ...findings,
    ...(evidence && problem && { verdict: 'unknown', reason: problem.reason }),
    items: items?.map((item, index) => ({ ...item, ...lines[index]!.findings })),
    changesAt: Math.min(...lines.map((line) => line.changesAt)),
  };
}

/** The question "can it get there in time?". `hostProblem` is a fault in the host's other inputs, which also stops it. */
export function deliveryQuery(input: DeliveryInput, hostProblem?: Problem): Query<DeliveryReading, DeliverySnapshot> {
  const order = readOrder(input, hostProblem);
  const { region, problem } = order;
  const calls = region && !problem ? linesOf(order).flatMap((line) => callsFor(line, order)) : [];

  return {
    key: identity(order),
    // Another method, or a change to one line of a cart, keeps what is still fresh.
    family: identity({ ...order, method: null, productName: null, items: null }),
    idle: !calls.length && !problem,
    problem,
    calls,
    read: (call, result) => ('quantity' in call.args ? readEitherWay(result, order) : readStockResult(result)),
    derive: (evidence, now) => derive(order, evidence, now),
  };
}
