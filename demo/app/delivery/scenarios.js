import { createShippingRulesClient } from 'grounded-elements/sources/shipping-rules';
import { createDeliveryTools, deliveryScenarios } from 'grounded-elements/testing';
import { say } from '../language.js';
import { TIME_ZONE } from '../section.js';

const STOCK = { 'SKU-01': { quantity: 12 }, filters: { atLeast: 50 }, grinder: { quantity: 3 } };

const yuan = (amount) => ({ amount: amount * 100, currency: 'CNY' });

const methods = () => [
  {
    id: 'standard',
    label: say('Standard', '标准快递'),
    price: yuan(0),
    regions: [{ match: ['*'], transitDays: [2, 3] }],
  },
  {
    id: 'express',
    label: say('Express', '特快'),
    price: yuan(18),
    freeOver: { amount: 29_900, currency: 'CNY' },
    cutoff: '12:00',
    regions: [{ match: ['200000...239999', '31*'], exclude: ['202150'], transitDays: 1 }],
  },
  {
    id: 'store',
    kind: 'pickup',
    label: say('Pick up in store', '到店自提'),
    place: say('Jing’an store, Shanghai', '上海静安店'),
    price: yuan(0),
    cutoff: '19:00',
    regions: [{ match: ['20*'], transitDays: 0 }],
  },
];

export const kettleName = () => say('Pour-over kettle', '手冲壶');

const cart = () => ({
  items: [
    { productId: 'SKU-01', name: kettleName() },
    { productId: 'filters', name: say('Paper filters', '滤纸'), quantity: 4 },
    { productId: 'grinder', name: say('Hand grinder', '手摇磨豆机') },
    { productId: 'voucher', name: say('Gift card', '礼品卡'), ships: false },
  ],
  accepted: true,
  region: '200040',
  country: 'CN',
  method: 'express',
  rates: methods().map(({ id, label }) => ({ id, label, price: yuan(id === 'express' ? 24 : 0) })),
});

const abroad = () => [
  { id: 'air', label: say('Airmail', '航空快件'), price: yuan(68), regions: [{ match: ['*'], transitDays: [4, 6] }] },
];

/** The same shop with postcodes and three methods. Its grinders are packed to order, which takes two days more. */
function createPostcodeTools(clock) {
  const shop = { timeZone: TIME_ZONE, cutoff: '16:00', workingDays: 'mon,tue,wed,thu,fri,sat,sun', clock };
  return {
    get_cart: cart,
    get_stock: ({ productId }) => STOCK[productId] ?? null,
    get_delivery(args, context) {
      const handlingDays = args.productId === 'grinder' ? 2 : 0;
      const rules = createShippingRulesClient([
        { ...shop, handlingDays, country: 'CN', methods: methods() },
        { ...shop, handlingDays, country: 'SG', methods: abroad() },
      ]);
      return rules.call('get_delivery', { country: 'CN', ...args }, context);
    },
  };
}

function createVetoTools(clock) {
  const tools = createDeliveryTools(clock);
  const note = () => say('A typhoon has closed our warehouse.', '仓库因台风暂停发货。');
  return { ...tools, get_delivery: (args) => ({ ...tools.get_delivery(args), canPromise: false, note: note() }) };
}

const byPostcode = { region: '200040', hasPostcodes: true, createTools: createPostcodeTools, deliverBy: 'any' };

/** The kit's own failure scenarios, and a few that show what else a shop's delivery can be. */
export const scenarios = {
  ...deliveryScenarios,
  methods: byPostcode,
  countries: { ...byPostcode, countries: ['CN', 'SG'] },
  cart: { ...byPostcode, region: undefined, isCart: true },
  veto: { region: 'A', createTools: createVetoTools },
  'bad-postcode': { ...byPostcode, region: '2004' },
};

export const scenarioLabels = () => ({
  normal: say('All is well', '一切正常'),
  methods: say('Express or pickup', '快递或自提'),
  countries: say('Two countries', '两个国家'),
  cart: say('The shop’s cart', '店铺购物车'),
  'bad-postcode': say('A mistyped postcode', '邮编有误'),
  veto: say('The warehouse’s veto', '仓库暂停承诺'),
  'zero-stock': say('Zero stock', '零库存'),
  'not-covered': say('Not covered', '不在配送范围'),
  'stock-timeout': say('Stock times out', '库存查询超时'),
  'delivery-timeout': say('Delivery times out', '配送查询超时'),
  stale: say('Stale data', '数据过期'),
  'cutoff-passes': say('The cutoff passes', '超过下单时间'),
  'later-date': say('A later date', '更晚送达'),
  'region-changes': say('Region changes mid-call', '查询中切换地区'),
});
