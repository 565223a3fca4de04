import { checkDelivery, createToolClient } from '../../../src/entries/core.ts';
import { NOW } from '../../helpers/core.js';

export const STOCK = { quantity: 12 };
export const DELIVERY = { covered: true, earliestDate: '2026-11-09', cutoffAt: '2026-11-08T16:00:00+08:00' };
export const INPUT = { productId: 'SKU-01', region: 'A', timeZone: 'Asia/Shanghai' };

/** An instant this many milliseconds after `NOW`. */
export const after = (ms) => new Date(NOW + ms).toISOString();

/** Checks an order that is on time, but for the given changes. A function stands for the whole tool. */
export function check({ stock, delivery, input, now = NOW } = {}) {
  const tool = (base, change) => (typeof change === 'function' ? change : () => ({ ...base, ...change }));
  const client = createToolClient({ get_stock: tool(STOCK, stock), get_delivery: tool(DELIVERY, delivery) });
  return checkDelivery({ ...INPUT, ...input }, { client, queryId: 'q1', clock: () => new Date(now).getTime() });
}

/** Such as `on-time`, or `unknown/stale`. */
export const verdictOf = async (changes) => {
  const { verdict, reason } = await check(changes);
  return [verdict, reason].filter(Boolean).join('/');
};
