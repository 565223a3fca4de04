import type { PlanEntry } from '../comparison/rules/index.js';
import type { ToolHandler } from '../core/index.js';
import type { Fault } from './clients.js';

const picture = (backdrop: string, body: string, trim: string, width: number): string => {
  const x = 40 - width / 2;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 80"><path fill="${backdrop}" d="M0 0h80v80H0z"/>` +
    `<path fill="none" stroke="${trim}" stroke-width="3" d="M33 18v-2a7 6 0 0 1 14 0v2"/>` +
    `<rect x="${x - 4}" y="44" width="${width + 8}" height="19" rx="4" fill="${trim}"/>` +
    `<rect x="${x}" y="17" width="${width}" height="52" rx="11" fill="${body}"/>` +
    `<rect x="${x + 6}" y="45" width="${width - 12}" height="17" rx="4" fill="${trim}"/>` +
    `<path stroke="${backdrop}" stroke-width="2" stroke-linecap="round" d="M${x + 8} 30h${width - 16}M${x + 11} 51h${width - 22}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
};

const inFen = (amount: unknown): object => ({ amount, currency: 'CNY' });

const IDS: unknown[] = ['bag-01', 'bag-02', 'bag-03'];
const BAGS = [
  { en: 'City Commuter', zh: '城市通勤包', amount: 29900, weightGrams: 620, capacityLiters: 18, laptopInches: 14 },
  { en: 'Overnight Pro', zh: '商务差旅包', amount: 39900, weightGrams: 780, capacityLiters: 24, laptopInches: 16 },
  { en: 'Featherlight', zh: '轻便日用包', amount: 19900, weightGrams: 450, capacityLiters: 15 },
];
const QUANTITIES = [12, 5, 8];
const PICTURES = [
  picture('#e3e9f2', '#3d5a80', '#293d59', 36),
  picture('#e4ece3', '#55755a', '#39513e', 42),
  picture('#f7e9dc', '#d0793c', '#9d5523', 30),
];

/** `get_product_specs` and `get_stock` for three made-up commuter bags, `bag-01` to `bag-03`. */
export function createBagTools(language: 'en' | 'zh' = 'en'): Record<string, ToolHandler> {
  return {
    get_product_specs({ productId }) {
      const index = IDS.indexOf(productId);
      if (index < 0) return null;
      const { en, zh, amount, ...sizes } = BAGS[index]!;
      const header = { name: language === 'zh' ? zh : en, image: PICTURES[index], href: `#${productId}` };
      const specs = { price: inFen(amount), ...sizes, rainCover: productId === 'bag-02', warrantyYears: 2 };
      const notApplicable = sizes.laptopInches ? [] : ['laptopInches'];
      return { productId, sourceId: `catalogue/${productId}`, ...header, ...specs, notApplicable };
    },
    get_stock({ productId }) {
      const quantity = QUANTITIES[IDS.indexOf(productId)];
      return quantity ? { productId, sourceId: `warehouse/${productId}`, quantity } : null;
    },
  };
}

/** A way in which a comparison of the three bags can go. Give `faults` to `createMockClient`, and `plan` to the table. */
export interface ComparisonScenario {
  readonly faults: readonly Fault[];
  readonly plan?: readonly PlanEntry[];
}

const specs = (productId: string, own: Fault): Fault => ({ tool: 'get_product_specs', args: { productId }, ...own });
const stock = (productId: string, own: Fault): Fault => ({ tool: 'get_stock', args: { productId }, ...own });
const planFor = (productId: string): PlanEntry[] =>
  ['get_product_specs', 'get_stock'].map((name) => ({ name, args: { productId } }));

const GARBLED = { name: 'Overnight Pro', price: inFen('399.00'), weightGrams: 'heavy', capacityLiters: 24 };
const MARKUP = { name: '<img src=x onerror=alert(1)>', href: 'javascript:alert(1)', weightGrams: '<b>620</b>' };

const scenarios = {
  normal: { faults: [] },
  'specs-fail': {
    faults: [specs('bag-02', { error: 'failed', message: 'The catalogue service answered 500', times: 1 })],
  },
  'stock-fails-beside-zero': {
    faults: [
      stock('bag-01', { result: { quantity: 0 } }),
      stock('bag-02', { error: 'network', message: 'The warehouse could not be reached', times: 1 }),
    ],
  },
  'invalid-data': { faults: [specs('bag-02', { result: GARBLED }), stock('bag-03', { result: { quantity: -1 } })] },
  'wrong-plan': {
    faults: [],
    plan: [...['bag-01', 'bag-02', 'bag-99'].flatMap(planFor), { name: 'place_order', args: { productId: 'bag-01' } }],
  },
  'html-in-text': { faults: [specs('bag-01', { result: { ...MARKUP, price: inFen(29900), capacityLiters: 18 } })] },
  'one-hangs': { faults: [stock('bag-03', { hang: true, times: 1 })] },
} as const;

/** Faults and plans for a comparison of the made-up bags, to give to `createMockClient` and the table. */
export const comparisonScenarios: Readonly<Record<keyof typeof scenarios, ComparisonScenario>> = scenarios;
