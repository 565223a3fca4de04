import type { ReadContext } from '../../core/cache/known.js';
import { defineQuery } from '../../core/query/define-query.js';
import type { QueryCall } from '../../core/query/spec.js';
import type { Derived, Query, QueryStatus } from '../../core/query/types.js';
import { type Order, type Question, readOrder } from './input.js';
import { judgeLine, type LineEvidence } from './line.js';
import type { readOptions } from './options.js';
import { type DeliveryReading, hasOptions, readDeliveryResult, readStockResult } from './readings.js';
import { deadlineOf } from './terms.js';
import type { DeliveryFindings, DeliverySnapshot } from './types.js';

/** The code that reads options. A page fetches it only when a result has some. */
interface OptionRules {
  readonly module?: { readonly readOptions: typeof readOptions };
  load?(): Promise<unknown>;
}

function report<Reading extends DeliveryReading>(reading: Reading, { warn, repeatAt, now }: ReadContext): Reading {
  const { problems, delivery, options } = reading;
  problems.forEach(warn);
  // An option whose cutoff has passed before the result arrives does not expire the rest.
  const cutoffs = options?.map((one) => deadlineOf(one.delivery)).filter((time) => time! > now);
  for (const time of cutoffs ?? [deadlineOf(delivery)]) repeatAt(time ?? Infinity);
  return reading;
}

/** The stock call and the delivery call for one product. */
export function callsFor(order: Order, productId: string, quantity: number, rules: OptionRules): QueryCall[] {
  const { region, country, maxAge } = order;
  const args = { productId, region, ...(country && { country }) };
  return [
    {
      name: order.stockTool,
      args,
      maxAge,
      personal: false,
      read: (result, context) => report(readStockResult(result), context),
    },
    {
      name: order.deliveryTool,
      args: { ...args, quantity },
      // As a list, so that the result stays while it is asked for again at one option's cutoff.
      maxAge: [maxAge!],
      personal: false,
      read(result, context) {
        const read = (): DeliveryReading => report(readDeliveryResult(result, rules.module?.readOptions), context);
        return rules.module || !hasOptions(result) ? read() : rules.load!().then(read);
      },
    },
  ];
}

/** What was asked, with what was found. Unreadable inputs are a verdict too. */
export function snapshotOf(order: Order, findings: DeliveryFindings, status: QueryStatus): Derived<DeliverySnapshot> {
  const { productId, productName, region, country, preferredMethod, quantity, deliverBy, problem } = order;
  const method = order.method ?? (findings.optionId === preferredMethod ? preferredMethod : undefined);
  const asked = { productId, productName, region, country, method, quantity, deliverBy };
  const refusal = status !== 'idle' && problem && ({ verdict: 'unknown', reason: problem.reason } as const);
  return { kind: 'delivery', ...asked, ...findings, ...refusal };
}

/** The question "can it get there in time?", about one product. */
export function productQuery(rules: OptionRules): (question: Question) => Query<DeliverySnapshot> {
  const define = defineQuery(
    {
      kind: 'delivery',
      check: ({ problem }: Order) => ({ problem }),
      calls: (order: Order) =>
        order.region && order.productId && !order.problem
          ? callsFor(order, order.productId, order.quantity!, rules)
          : [],
      derive(order, evidence, now, status) {
        const line = judgeLine(
          order,
          { quantity: order.quantity ?? 1 },
          status === 'idle' ? [] : (evidence as LineEvidence),
          now,
        );
        const { method, preferredMethod } = order;
        const findings = line.findingsBy(method ?? (line.offers?.has(preferredMethod!) ? preferredMethod : undefined));
        return { ...snapshotOf(order, findings, status), changesAt: line.changesAt };
      },
    },
    true,
  );
  return (question) => define(readOrder(question));
}
