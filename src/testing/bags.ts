import type { ToolHandler } from '../core/tools/client.js';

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

const BAGS = [
  {
    id: 'bag-01',
    en: 'City Commuter',
    zh: '城市通勤包',
    price: 29900,
    weightGrams: 620,
    capacityLiters: 18,
    laptopInches: 14,
    rainCover: false,
    quantity: 12,
    image: picture('#e3e9f2', '#3d5a80', '#293d59', 36),
  },
  {
    id: 'bag-02',
    en: 'Overnight Pro',
    zh: '商务差旅包',
    price: 39900,
    weightGrams: 780,
    capacityLiters: 24,
    laptopInches: 16,
    rainCover: true,
    quantity: 5,
    image: picture('#e4ece3', '#55755a', '#39513e', 42),
  },
  {
    id: 'bag-03',
    en: 'Featherlight',
    zh: '轻便日用包',
    price: 19900,
    weightGrams: 450,
    capacityLiters: 15,
    laptopInches: undefined,
    rainCover: false,
    quantity: 8,
    image: picture('#f7e9dc', '#d0793c', '#9d5523', 30),
  },
];

/** `get_product_specs` and `get_stock` for three made-up commuter bags, `bag-01` to `bag-03`. */
export function createBagTools(language: 'en' | 'zh' = 'en'): Record<string, ToolHandler> {
  const find = (productId: unknown): (typeof BAGS)[number] | undefined => BAGS.find(({ id }) => id === productId);
  return {
    get_product_specs({ productId }) {
      const bag = find(productId);
      if (!bag) return null;
      const { id, en, zh, price, quantity, ...specs } = bag;
      return {
        ...specs,
        productId: id,
        sourceId: `catalogue/${id}`,
        name: language === 'zh' ? zh : en,
        href: `#${id}`,
        price: { amount: price, currency: 'CNY' },
        warrantyYears: 2,
        notApplicable: specs.laptopInches ? [] : ['laptopInches'],
      };
    },
    get_stock({ productId }) {
      const bag = find(productId);
      return bag ? { productId, sourceId: `warehouse/${bag.id}`, quantity: bag.quantity } : null;
    },
  };
}
