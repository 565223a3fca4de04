import { expect } from 'chai';
import { checkDelivery, createToolClient } from '../../../src/entries/core.ts';
import { NOW } from '../../helpers/core.js';
import { after } from './helpers.js';

const eur = (amount) => ({ amount, currency: 'EUR' });
const option = (id, label, day, kind = 'shipping') => ({
  id,
  label,
  kind,
  price: { ...eur(100), per: 'order' },
  freeOver: eur(5000),
  earliestDate: `2026-11-${day}`,
  cutoffAt: null,
});
const OPTIONS = [
  option('post', 'Post', 12),
  option('air', 'Express', 10),
  option('local_pickup', 'Shop', '09', 'pickup'),
];
const RATES = [
  { id: 'post', label: 'Parcel', price: eur(490) },
  { id: 'flat_rate:2', label: ' EXPRESS', price: eur(990) },
  { id: 'local_pickup:3', label: 'Collect', price: eur(0) },
];
const MUGS = { productId: 'mug', quantity: 2 };
const CART = { items: [MUGS], accepted: true, region: '10115', country: 'DE', method: 'post', rates: RATES };

/** Checks a cart of two mugs that nobody counts, but for the given changes. */
function check(cart, input, stock) {
  const client = createToolClient({
    get_cart: () => ({ ...CART, ...cart }),
    get_stock: () => ({ availability: 'in_stock', ...stock }),
    get_delivery: () => ({ covered: true, timeZone: 'Asia/Shanghai', options: OPTIONS }),
  });
  return checkDelivery({ cart: true, deliverBy: 'any', ...input }, { client, clock: () => NOW });
}

describe('a check of the shop’s cart', () => {
  it('asks about its lines, at its place', async () => {
    const { calls, ...snapshot } = await check({ items: [MUGS, MUGS, { productId: 'voucher', ships: false }] });
    const args = { productId: 'mug', region: '10115', country: 'DE' };
    expect(calls.map((call) => call.args)).to.eql([{}, args, { ...args, quantity: 4 }]);
    expect(snapshot).to.include({ verdict: 'on-time', region: '10115', country: 'DE', earliestDate: '2026-11-12' });
  });

  for (const [due, cart, input, stock] of [
    ['on-time post', {}],
    ['on-time air', { method: 'flat_rate:2' }],
    ['on-time local_pickup', { method: 'local_pickup:3', rates: undefined }],
    ['on-time air', { method: 'drone:9' }],
    ['on-time air', {}, { method: 'air' }],
    ['on-time air', {}, { preferredMethod: 'air' }],
    ['on-time post', { method: undefined, rates: [RATES[0]] }],
    ['on-time post', {}, {}, { maxOrder: 1, shared: { id: 'cups', quantity: 1 } }],
    ['not-covered air', { rates: [RATES[0]] }, { method: 'air' }],
    ['not-covered', { method: undefined, rates: [RATES[2]] }],
    ['not-covered', { rates: [] }],
    ['on-time post', { rates: [] }, { region: '80331' }],
    ['missing post', { accepted: undefined }],
    ['out-of-stock post', {}, {}, { availability: 'out_of_stock' }],
    ['backorder post', {}, {}, { quantity: 1, backorders: true }],
    ['backorder post', { items: [{ ...MUGS, backorder: true }] }],
    ['cart-refused', { accepted: 'false', region: undefined }],
    ['nothing-to-ship', { items: [{ productId: 'voucher', ships: false }], region: undefined }],
    ['', { items: [] }],
    ['', { region: '' }],
    ['', {}, { country: 'AT' }],
    ['denied', { ok: false, reason: 'denied' }],
    ['stale', { checkedAt: after(-300_001) }],
    ['too-large', { items: [...Array(101).keys()] }],
    ...[
      { items: undefined },
      { items: [{ productId: 'mug', quantity: 0.5 }] },
      { accepted: 'partly' },
      { rates: {} },
    ].map((flaw) => ['invalid-result', flaw]),
  ]) {
    it(`gives "${due}" for ${JSON.stringify([cart, input, stock]).slice(0, 120)}`, async () => {
      const { verdict, reason, optionId, status, earliestDate } = await check(cart, input, stock);
      expect([[reason ?? verdict, optionId].filter(Boolean).join(' '), status]).to.eql([due, 'settled']);
      expect(!!earliestDate).to.equal(verdict === 'on-time');
    });
  }

  it('dates no line where the checkout has no rate for the place', async () => {
    const [line] = (await check({ rates: [] })).items;
    expect([line.verdict, line.reason]).to.eql(['unavailable', 'not-covered']);
    expect(JSON.stringify(line)).not.to.include('earliestDate');
  });

  it('gives the shop’s reason for a refusal, and asks no more', async () => {
    const { verdict, note, calls } = await check({ accepted: false, note: 'Only 1 mug is left.' });
    expect([verdict, note, calls.length]).to.eql(['unavailable', 'Only 1 mug is left.', 1]);
  });

  it('shows the checkout’s prices for the cart’s own place, and no others', async () => {
    const prices = async (...changes) =>
      (await check(...changes)).options.flatMap(({ price, freeOver }) => (price ?? freeOver)?.amount ?? []);
    expect(await prices({}, { region: '101 15' })).to.eql([490, 990, 0]);
    expect(await prices({}, { region: '80331' })).to.eql([]);
    expect(await prices({}, { region: '10115', country: 'FR' })).to.eql([]);
    expect(await prices({ rates: undefined })).to.eql([]);
    expect(await prices({ rates: [RATES[2], { ...RATES[2], id: 'local_pickup:4' }] })).to.eql([]);
  });
});
