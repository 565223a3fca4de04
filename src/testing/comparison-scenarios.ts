import type { PlanEntry } from '../comparison/rules/types.js';
import type { Fault } from './mock-client.js';

/** A way in which a comparison of the three bags can go. Give `faults` to `createMockClient`, and `plan` to the table. */
export interface ComparisonScenario {
  readonly faults: readonly Fault[];
  readonly plan?: readonly PlanEntry[];
}

const specs = (productId: string): Fault => ({ tool: 'get_product_specs', args: { productId } });
const stock = (productId: string): Fault => ({ tool: 'get_stock', args: { productId } });
const planFor = (productId: string): PlanEntry[] =>
  ['get_product_specs', 'get_stock'].map((name) => ({ name, args: { productId } }));

const scenarios = {
  normal: { faults: [] },
  'specs-fail': {
    faults: [{ ...specs('bag-02'), error: 'failed', message: 'The catalogue service answered 500', times: 1 }],
  },
  'stock-fails-beside-zero': {
    faults: [
      { ...stock('bag-01'), result: { quantity: 0 } },
      { ...stock('bag-02'), error: 'network', message: 'The warehouse could not be reached', times: 1 },
    ],
  },
  'invalid-data': {
    faults: [
      {
        ...specs('bag-02'),
        result: {
          name: 'Overnight Pro',
          price: { amount: '399.00', currency: 'CNY' },
          weightGrams: 'heavy',
          capacityLiters: 24,
        },
      },
      { ...stock('bag-03'), result: { quantity: -1 } },
    ],
  },
  'wrong-plan': {
    faults: [],
    plan: [...['bag-01', 'bag-02', 'bag-99'].flatMap(planFor), { name: 'place_order', args: { productId: 'bag-01' } }],
  },
  'html-in-text': {
    faults: [
      {
        ...specs('bag-01'),
        result: {
          name: '<img src=x onerror=alert(1)>',
          href: 'javascript:alert(1)',
          price: { amount: 29900, currency: 'CNY' },
          weightGrams: '<b>620</b>',
          capacityLiters: 18,
        },
      },
    ],
  },
  'one-hangs': { faults: [{ ...stock('bag-03'), hang: true, times: 1 }] },
} as const;

/** Faults and plans for a comparison of the made-up bags, to give to `createMockClient` and the table. */
export const comparisonScenarios: Readonly<Record<keyof typeof scenarios, ComparisonScenario>> = scenarios;
