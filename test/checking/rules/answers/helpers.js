import { checkAnswer, checkDelivery, compareProducts, createToolClient } from '../../../../src/entries/core.ts';

/** A Monday. */
export const NOW = Date.parse('2026-11-09T10:00:00+08:00');

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const options = (tools, now = NOW) => ({ client: createToolClient(tools), queryId: 'q1', clock: () => now });

export const usd = (amount, more) => ({ amount, currency: 'USD', ...more });

export const KETTLES = {
  a: { name: 'Alder', price: usd(4900), weightGrams: 900, capacityLiters: 1.5, quantity: 4 },
  b: { name: 'Birch', price: usd(6500), weightGrams: 1100, capacityLiters: 1.5, quantity: 0 },
  c: { name: 'Cedar', price: usd(4900), weightGrams: 700, capacityLiters: 1, quantity: 9 },
};

/** The snapshot of a comparison of `records`, as a server would get it. */
export async function comparison(records = KETTLES, input = {}) {
  const find = ({ productId }) => records[productId];
  const tools = { get_product_specs: find, get_stock: find };
  return throughJson(await compareProducts({ products: Object.keys(records), ...input }, options(tools)));
}

export const kettlesWith = (id, changes) => ({ ...KETTLES, [id]: { ...KETTLES[id], ...changes } });

export async function delivery({ stock, estimate, input, now } = {}) {
  const tools = {
    get_cart: () => ({ items: [{ productId: 'SKU-7', quantity: 1 }] }),
    get_stock: () => ({ sourceId: 'stock-1', quantity: 5, ...stock }),
    get_delivery: () => ({
      sourceId: 'route-1',
      covered: true,
      earliestDate: '2026-11-10',
      cutoffAt: null,
      ...estimate,
    }),
  };
  const order = { productId: 'SKU-7', region: 'Leeds', timeZone: 'Asia/Shanghai', ...input };
  return throughJson(await checkDelivery(order, options(tools, now)));
}

export const claim = (kind, productId, field, otherProductId = null) => ({ kind, productId, field, otherProductId });
export const claiming = (claims, more) => ({ version: 1, queryId: 'q1', claims, text: null, ...more });
export const stating = (verdict, more) => ({
  version: 1,
  queryId: 'q1',
  verdict,
  evidence: ['stock-1', 'route-1'],
  text: null,
  ...more,
});

/** `accepted`, or the reason for the rejection. */
export function outcome(answer, snapshot, now = NOW) {
  const { verdict, reason } = checkAnswer(answer, snapshot, { now });
  return reason ?? verdict;
}
