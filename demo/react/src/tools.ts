import { createToolClient, type ToolArgs, ToolError } from 'grounded-elements/core';
import { createShippingRulesClient } from 'grounded-elements/sources/shipping-rules';
import { createBagTools } from 'grounded-elements/testing';

const shipping = createShippingRulesClient({
  country: 'CN',
  timeZone: 'Asia/Shanghai',
  cutoff: '16:00',
  methods: [
    {
      id: 'standard',
      label: 'Standard',
      price: { amount: 0, currency: 'CNY' },
      regions: [{ match: ['*'], transitDays: [2, 4] }],
    },
    {
      id: 'express',
      label: 'Express',
      price: { amount: 1500, currency: 'CNY', per: 'order' },
      regions: [{ match: ['20*'], transitDays: 1 }],
    },
  ],
});

const shop = createToolClient({
  ...createBagTools(),
  get_delivery: (args, context) => shipping.call('get_delivery', args, context),
});

/** Runs a tool on the server, for a page, the browser or the model. */
export async function callTool(name: string, args: ToolArgs): Promise<unknown> {
  try {
    return await shop.call(name, args, { signal: AbortSignal.timeout(5000), queryId: crypto.randomUUID() });
  } catch (error) {
    if (error instanceof ToolError) return { ok: false, reason: error.reason, message: error.message };
    throw error;
  }
}
