import { say } from '../language.js';

export const RIVAL_ID = 'rival-bag';

const DAY = 86_400_000;
const dayIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const json = (value) => JSON.stringify(value, null, 2);

/** What each editor holds until the visitor types in it. */
export const soundTexts = () => ({
  get_product_specs: json({
    name: say('Your bag', '你的背包'),
    price: { amount: 29900, currency: 'CNY' },
    weightGrams: 620,
    capacityLiters: 18,
  }),
  get_stock: '{ "quantity": 12 }',
  get_delivery: json({
    covered: true,
    earliestDate: dayIn(3),
    cutoffAt: `${dayIn(1)}T16:00:00+08:00`,
    timeZone: 'Asia/Shanghai',
  }),
  fields: 'price, weightGrams, capacityLiters, stock',
});

/** Mistakes that a first API often makes. */
export const faultyTexts = () => ({
  get_product_specs: json({
    name: say('Your bag', '你的背包'),
    price: 299,
    specs: { weight_grams: 620 },
    capacityLiters: 18,
  }),
  get_stock: '{ "qty": 12 }',
  get_delivery: json({ covered: true, earliestDate: '09/11/2030', cutoffAt: null, timeZone: 'Asia/Shanghai' }),
});

/** The replies about the product in the other column. */
export const rivalReplies = () => ({
  get_product_specs: {
    name: say('Another bag', '另一款背包'),
    price: { amount: 39900, currency: 'CNY' },
    weightGrams: 780,
    capacityLiters: 24,
  },
  get_stock: { quantity: 5 },
});
