import { createShippingRulesClient } from 'grounded-elements/sources/shipping-rules';
import { say } from '../language.js';
import { picture } from './pictures.js';

const colours = () => ({
  navy: { label: say('Navy', '藏青'), body: '#3d5a80', trim: '#293d59', backdrop: '#e3e9f2' },
  moss: { label: say('Moss', '苔绿'), body: '#55755a', trim: '#39513e', backdrop: '#e4ece3' },
  rust: { label: say('Rust', '赭红'), body: '#d0793c', trim: '#9d5523', backdrop: '#f7e9dc' },
  plum: { label: say('Plum', '梅紫'), body: '#7b5573', trim: '#553950', backdrop: '#efe5ed' },
});

/** `stock` has an entry for each colour. */
const bags = () => ({
  backpack: {
    name: say('Harbour Pack', '海港双肩包'),
    dollars: 89,
    wasDollars: 109,
    weightGrams: 620,
    capacityLiters: 18,
    reviews: { value: 4.7, count: 212 },
    material: say('Recycled nylon', '再生尼龙'),
    sleeve: say('14 in', '14 英寸'),
    stock: { navy: { quantity: 12 }, moss: { quantity: 0 } },
  },
  rolltop: {
    name: say('Rain Runner', '防雨卷口包'),
    dollars: 119,
    weightGrams: 780,
    capacityLiters: 24,
    reviews: { value: 4.5, count: 87 },
    material: say('Waxed canvas', '油蜡帆布'),
    sleeve: say('16 in', '16 英寸'),
    stock: { moss: { quantity: 3, low: true }, navy: { quantity: 9 } },
  },
  tote: {
    name: say('Market Tote', '市集托特包'),
    dollars: 49,
    weightGrams: 450,
    capacityLiters: 15,
    reviews: { value: 4.3, count: 64 },
    material: say('Organic cotton', '有机棉'),
    stock: { rust: { quantity: 8 }, plum: { quantity: 21 } },
  },
  duffel: {
    name: say('Weekender', '周末旅行包'),
    dollars: 149,
    weightGrams: 1150,
    capacityLiters: 38,
    reviews: { value: 4.8, count: 31 },
    material: say('Waxed canvas', '油蜡帆布'),
    sleeve: say('16 in', '16 英寸'),
    stock: { plum: { quantity: 6 }, rust: { availability: 'preorder' } },
  },
});

const money = (dollars) => say({ amount: dollars * 100, currency: 'USD' }, { amount: dollars * 700, currency: 'CNY' });

/** Each bag in its first colour. An id is `shape:colour`. */
export const listedIds = () => Object.entries(bags()).map(([shape, { stock }]) => `${shape}:${Object.keys(stock)[0]}`);

function find(productId) {
  const [shape, colour] = productId.split(':');
  const bag = bags()[shape];
  return bag?.stock?.[colour] && { ...bag, shape, colour };
}

export function getProductSpecs({ productId }) {
  const bag = find(productId);
  if (!bag) return null;
  const { name, shape, colour, dollars, wasDollars, weightGrams, capacityLiters, reviews, stock } = bag;
  return {
    name,
    image: picture(shape, colours()[colour]),
    price: { ...money(dollars), ...(wasDollars && { was: money(wasDollars).amount }) },
    weightGrams,
    capacityLiters,
    reviews,
    variants: Object.keys(stock).map((key) => ({ id: `${shape}:${key}`, label: colours()[key].label })),
    attributes: { [say('Material', '材质')]: bag.material, [say('Laptop sleeve', '电脑隔层')]: bag.sleeve },
  };
}

export function getStock({ productId }) {
  const bag = find(productId);
  return bag ? bag.stock[bag.colour] : null;
}

/** Where the shop is in each language. `nearby` are the postcodes that may collect from its store. */
export const home = () =>
  say(
    {
      country: 'US',
      timeZone: 'America/New_York',
      postcode: '10001',
      nearby: '1*',
      store: ['Chelsea, New York', '纽约切尔西店'],
    },
    {
      country: 'CN',
      timeZone: 'Asia/Shanghai',
      postcode: '200030',
      nearby: '2*',
      store: ['Xuhui, Shanghai', '上海徐汇店'],
    },
  );

export const createCarrier = ({ country, timeZone, nearby, store }) =>
  createShippingRulesClient({
    timeZone,
    country,
    cutoff: '18:00',
    workingDays: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'],
    methods: [
      {
        id: 'standard',
        label: say('Standard', '标准快递'),
        price: money(0),
        regions: [{ match: ['*'], transitDays: [3, 4] }],
      },
      {
        id: 'express',
        label: say('Express', '特快'),
        price: { ...money(9), per: 'order' },
        regions: [{ match: ['*'], transitDays: 1 }],
      },
      {
        id: 'store',
        kind: 'pickup',
        label: say('Pick up in store', '门店自提'),
        place: say(...store),
        regions: [{ match: [nearby], transitDays: 0 }],
      },
    ],
  });
