import type { ReadContext } from '../../core/cache/known.js';
import { defineQuery } from '../../core/query/define-query.js';
import { problemIn } from '../../core/query/input.js';
import type { Derived, Evidence, Query, QueryCall, QueryStatus } from '../../core/query/types.js';
import { type Order, type Question, readOrder } from './input.js';
import { lineOf } from './line.js';
import type { offersOf, readOptions } from './options.js';
import {
  deadlineOf,
  type DeliveryReading,
  hasOptions,
  nextCutoff,
  readDeliveryResult,
  readStockResult,
} from './readings.js';
import type { DeliveryFindings, DeliverySnapshot } from './types.js';

/** The code for options. A page fetches it only when a result has some. */
export interface OptionRules {
  readonly module?: { readonly readOptions: typeof readOptions; readonly offersOf: typeof offersOf };
  load?(): Promise<unknown>;
}

function report<Reading extends DeliveryReading>(reading: Reading, { warn, repeatAt, now }: ReadContext): Reading {
  reading.problems.forEach(warn);
  // An option whose cutoff has passed before the result arrives does not expire the rest.
  repeatAt(Math.min(deadlineOf(reading.delivery), nextCutoff(reading, now)));
  return reading;
}

/** The stock call and the delivery call for one product. */
export function callsFor(order: Order, productId: string, quantity: number, rules: OptionRules): QueryCall[] {
  const { region, country, maxAge, stockTool, deliveryTool } = order;
  const args = { productId, region, ...(country && { country }) };
  const readStock: QueryCall['read'] = (result, context) => report(readStockResult(result), context);
  const readDelivery: QueryCall['read'] = (result, context) => {
    const read = (): DeliveryReading => report(readDeliveryResult(result, rules.module?.readOptions), context);
    return rules.module || !hasOptions(result) ? read() : rules.load!().then(read);
  };
  return [
    { name: stockTool, args, maxAge, personal: false, read: readStock },
    // With the age as a list, the result stays while it is asked for again at one option's cutoff.
    { name: deliveryTool, args: { ...args, quantity }, maxAge: [maxAge!], personal: false, read: readDelivery },
  ];
}

/** What was asked, with what was found. Unreadable inputs are a verdict too. */
export function snapshotOf(order: Order, findings: DeliveryFindings, status: QueryStatus): Derived<DeliverySnapshot> {
  const { preferredMethod, timeZone, maxAge, stockTool, deliveryTool, problem, ...asked } = order;
  const method = order.method ?? (findings.optionId === preferredMethod ? preferredMethod : undefined);
  const refusal = status !== 'idle' && problem && ({ verdict: 'unknown', reason: problem.reason } as const);
  return { kind: 'delivery', ...asked, method, ...findings, ...refusal };
}

/** The question "can it get there in time?", about one product. */
export function productQuery(rules: OptionRules): (question: Question) => Query<DeliverySnapshot> {
  const calls = (order: Order): QueryCall[] =>
    order.region && order.productId && !order.problem ? callsFor(order, order.productId, order.quantity!, rules) : [];
  function derive(
    order: Order,
    evidence: readonly (Evidence | undefined)[],
    now: number,
    status: QueryStatus,
  ): Derived<DeliverySnapshot> {
    const { quantity, method, preferredMethod } = order;
    const line = lineOf(order, { quantity: quantity! }, status === 'idle' ? [] : evidence, now);
    const offers = line.quote?.options && rules.module!.offersOf(line);
    const preferred = offers?.options!.get(preferredMethod!)?.id;
    const findings = offers?.findingsBy(method ?? preferred) ?? line.findings(line.quote?.delivery, !!method);
    return { ...snapshotOf(order, findings, status), changesAt: line.changesAt };
  }
  const define = defineQuery({ kind: 'delivery', check: problemIn, calls, derive }, true);
  return (question) => define(readOrder(question));
}
