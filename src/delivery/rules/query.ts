import type { ReadContext } from '../../core/cache/known.js';
import { defineQuery, type QueryCall } from '../../core/query/define-query.js';
import type { Data } from '../../core/data.js';
import type { Derived, Evidence, Problem, Query, QueryStatus } from '../../core/query/types.js';
import type { Stock } from '../../core/values/stock.js';
import { judgeCart } from './cart.js';
import { type Order, type OrderLine, readOrder } from './input.js';
import { judgeLine, type LineEvidence } from './line.js';
import { type Checked, type Quoted, type Read, readDeliveryResult, readStockResult } from './results.js';
import type { DeliveryInput, DeliverySnapshot } from './types.js';

/** A delivery result is read both ways, so that a change of method needs no new call. */
interface EitherWay {
  readonly plain: Quoted;
  readonly byMethod: Quoted;
}

export type DeliveryReading = Checked<Stock> | EitherWay;

type AllEvidence = readonly (Evidence<DeliveryReading> | undefined)[];

function readEitherWay(result: Data, { method }: Order): Read<EitherWay> {
  const plain = readDeliveryResult(result);
  const byMethod = readDeliveryResult(result, true);
  return { ...(method ? byMethod : plain), reading: { plain: plain.reading, byMethod: byMethod.reading } };
}

function report<Value>({ reading, problems, deadline, deadlines }: Read<Value>, context: ReadContext): Value {
  problems?.forEach(context.warn);
  // An option whose cutoff has passed before the result arrives does not expire the rest.
  (deadlines?.filter((time) => time > context.now) ?? [deadline ?? Infinity]).forEach(context.repeatAt);
  return reading;
}

/** The products that are asked about: a cart's, or the one. */
function linesOf({ items, productId, quantity }: Order): readonly OrderLine[] {
  return items ?? (productId && quantity ? [{ productId, quantity }] : []);
}

function callsFor({ productId, quantity }: OrderLine, order: Order): QueryCall<DeliveryReading>[] {
  const { region, country } = order;
  const args = { productId, region, ...(country && { country }) };
  const shared = { maxAge: [order.maxAge!], personal: false };
  return [
    { name: order.stockTool, args, ...shared, read: (result, context) => report(readStockResult(result), context) },
    {
      name: order.deliveryTool,
      args: { ...args, quantity },
      ...shared,
      read: (result, context) => report(readEitherWay(result, order), context),
    },
  ];
}

function evidenceOfLine(index: number, all: AllEvidence, { method }: Order): LineEvidence {
  const stock = all[2 * index] as LineEvidence['stock'];
  const delivery = all[2 * index + 1] as Evidence<EitherWay> | undefined;
  return { stock, delivery: delivery && { ...delivery, value: delivery.value?.[method ? 'byMethod' : 'plain'] } };
}

function derive(order: Order, all: AllEvidence, now: number, status: QueryStatus): Derived<DeliverySnapshot> {
  const evidence = status === 'idle' ? undefined : all;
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

const definition = /* @__PURE__ */ defineQuery(
  {
    kind: 'delivery',
    calls: (order: Order) =>
      order.region && !order.problem ? linesOf(order).flatMap((line) => callsFor(line, order)) : [],
    check: ({ problem }) => ({ problem }),
    derive,
  },
  { isKits: true },
);

/** The question "can it get there in time?". `hostProblem` is a fault in the host's other inputs, which also stops it. */
export const deliveryQuery = (input: DeliveryInput, hostProblem?: Problem): Query<unknown, DeliverySnapshot> =>
  definition(readOrder(input, hostProblem));
