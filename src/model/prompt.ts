import type { ComparisonSnapshot } from '../core/comparison/types.js';
import type { DeliverySnapshot } from '../core/delivery/types.js';
import type { Cell } from '../core/values/cell.js';
import { minorDigits } from '../core/values/currencies.js';
import { type Money, toMajorUnits } from '../core/values/money.js';

/** In major units, as a model would take 29900 for the price. */
const moneyForm = (money: Money): string =>
  `${money.from ? 'from ' : ''}${toMajorUnits(money).toFixed(minorDigits(money.currency))} ${money.currency}`;

function cellForm({ state, reason, value }: Cell): unknown {
  if (value === undefined) return { state, reason };
  return typeof value === 'object' && 'amount' in value ? moneyForm(value) : value;
}

const comparisonForm = ({ fields, products }: ComparisonSnapshot): object => ({
  fields: fields.map(({ key, label, type, unit, better }) => ({ key, label, type, unit, better })),
  products: products.map(({ id, name, cells }) => ({
    id,
    name,
    values: Object.fromEntries(fields.map(({ key }) => [key, cellForm(cells[key]!)])),
  })),
});

function deliveryForm(snapshot: DeliverySnapshot): object {
  const { productId, quantity, deliverBy, today, targetDate, verdict, reason, earliestDate, latestDate } = snapshot;
  const [stock, delivery] = snapshot.evidence;
  // The tool's own dates stay out where the verdict does not rest on them, or a model would promise them.
  const values = [stock.value, { covered: delivery.value?.covered }];
  const evidence = snapshot.calls.map(({ name, sourceId }, index) => {
    const { state, reason } = snapshot.evidence[index]!;
    return { tool: name, sourceId, state, reason, ...values[index] };
  });
  return { productId, quantity, deliverBy, today, targetDate, verdict, reason, earliestDate, latestDate, evidence };
}

/**
 * What a model needs to answer about a comparison or a delivery check, as one line of JSON.
 * It leaves out raw errors, the calls' arguments, the shopper's region, links and pictures.
 */
export function snapshotForPrompt(snapshot: ComparisonSnapshot | DeliverySnapshot): string {
  const { kind, queryId, status } = snapshot;
  if (kind !== 'comparison' && kind !== 'delivery') {
    throw new TypeError('snapshotForPrompt: expected the snapshot of a comparison or a delivery check');
  }
  const form = snapshot.kind === 'delivery' ? deliveryForm(snapshot) : comparisonForm(snapshot);
  return JSON.stringify({ kind, queryId, status, ...form });
}
