import { expect, fixture } from '@open-wc/testing';
import { createToolClient } from '../../../src/entries/core.ts';
import '../../../src/entries/define/tool-provider.ts';
import { createShippingRulesClient } from '../../../src/sources/shipping-rules/index.ts';
import { createClock, expectAccessible, flush, part, parts, record, settled } from '../../helpers/elements.js';
import { choose, type, verdictOf, words } from './helpers.js';

const KEY = 'grounded-elements:region';
const eur = (amount) => ({ amount, currency: 'EUR' });
const method = (id, match, transitDays, more) => ({ id, label: id, regions: [{ match, transitDays }], ...more });
const SHOP = { timeZone: 'Europe/Berlin', cutoff: '16:00' };
const GERMANY = {
  ...SHOP,
  country: 'DE',
  methods: [
    method('Post', ['*'], 3, { price: eur(400), freeOver: eur(5000) }),
    method('Express', ['*'], 1),
    method('Pickup', ['10*'], 0, { kind: 'pickup' }),
  ],
};
const AUSTRIA = { ...SHOP, country: 'AT', methods: [method('Post', ['*'], 4)] };
const CART = {
  items: [{ productId: 'bag-01', quantity: 2 }],
  accepted: true,
  region: '10115',
  country: 'DE',
  method: 'Post',
  rates: ['Post', 'Express'].map((id, index) => ({ id, label: id, price: eur(490 + 500 * index) })),
};

/** A check inside shipping rules, inside a shop whose cart `change` alters. */
async function mount(attributes, rules = GERMANY) {
  const clock = createClock();
  const listeners = new Set();
  let cart = CART;
  const shop = await fixture('<tool-provider><tool-provider></tool-provider></tool-provider>');
  shop.toolClient = createToolClient(
    { get_cart: () => cart, get_stock: () => ({ availability: 'in_stock' }) },
    { clock, subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)) },
  );
  shop.firstElementChild.toolClient = createShippingRulesClient(rules);
  shop.firstElementChild.innerHTML = `<delivery-check deliver-by="any" ${attributes}></delivery-check>`;
  const check = Object.assign(shop.querySelector('delivery-check'), { clock });
  await check.updateComplete;
  await flush();
  async function change(changes) {
    cart = { ...CART, ...changes };
    for (const listener of listeners) listener({ name: 'get_cart' });
    await flush();
    return settled(check);
  }
  return { check, change };
}

const chosen = (check) => part(check, 'selected')?.dataset.method;
const pick = (check, id) => (part(check, 'option', `[data-method=${id}]`).querySelector('input').click(), flush());

function pickCountry(check, value) {
  Object.assign(part(check, 'country'), { value }).dispatchEvent(new Event('change', { bubbles: true }));
  return flush();
}

afterEach(() => localStorage.removeItem(KEY));

describe('<delivery-check cart>', () => {
  it('starts from the cart’s place and method, at the checkout’s prices', async () => {
    const { check } = await mount('cart');
    expect([words(check, 'verdict'), part(check, 'region').value, chosen(check)]).to.eql([
      'Should arrive Thu, Nov 12',
      '10115',
      'Post',
    ]);
    expect(parts(check, 'price').map(({ textContent }) => textContent.trim())).to.eql(['€4.90', '€9.90']);
    expect(words(check))
      .to.include('Item 1 × 2')
      .and.not.match(/bag-01|Pickup/);
    await expectAccessible(check);
  });

  it('shows the checkout’s only rate where the rules have no methods, while there is a date', async () => {
    const { check, change } = await mount('cart', {
      ...SHOP,
      country: 'DE',
      regions: [{ match: ['1*'], transitDays: 1 }],
    });
    const rates = [{ id: 'flat_rate:1', label: 'Flat rate', price: eur(490) }];
    expect(parts(check, 'price')).to.eql([]);
    await change({ rates });
    expect(words(check)).to.include('Flat rate €4.90');
    for (const changes of [{ estimated: true }, { region: '80331' }, { accepted: false }]) {
      await change({ rates, ...changes });
      expect(parts(check, 'price')).to.eql([]);
    }
    await change({ rates });
    await choose(check, '10999');
    expect([verdictOf(check), parts(check, 'price')]).to.eql(['on-time', []]);
  });

  it('follows the cart as it changes', async () => {
    const { check, change } = await mount('cart');
    for (const [changes, verdict, text] of [
      [
        { accepted: false, note: '<b>One</b> is left.' },
        'unavailable/cart-refused',
        'Delivery unavailable <b>One</b> is left.',
      ],
      [{ items: [] }, 'idle', 'Your cart is empty'],
      [{ items: [{ productId: 'voucher', ships: false }] }, 'idle/nothing-to-ship', 'No delivery needed'],
      [{ ok: false }, 'unknown/failed', 'Cannot confirm delivery Your cart · Could not be checked'],
      [{ region: undefined, rates: undefined }, 'idle', 'Where should it go?'],
      [{ region: '80331', method: 'Express' }, 'on-time', 'Should arrive Tue, Nov 10'],
    ]) {
      await change(changes);
      expect([verdictOf(check), words(check, 'verdict')]).to.eql([verdict, text]);
    }
    expect(part(check, 'region').value).to.equal('80331');
  });

  it('lets the shopper try another place, with no price and no answer while they type', async () => {
    const { check, change } = await mount('cart remember');
    await type(check, '803');
    await change({});
    expect([verdictOf(check), part(check, 'region').value]).to.eql(['idle', '803']);
    await choose(check, '80331');
    expect([verdictOf(check), words(check, 'order'), parts(check, 'price')]).to.eql(['on-time', 'To 80331 · Post', []]);
  });

  it('uses what is remembered only where the cart does not say', async () => {
    localStorage.setItem(KEY, '{"version":1,"region":"10999","method":"Pickup"}');
    const { check, change } = await mount('cart remember');
    expect([check.snapshot.region, chosen(check)]).to.eql(['10115', 'Post']);
    await change({ region: undefined, method: undefined, rates: undefined });
    expect([check.snapshot.region, chosen(check)]).to.eql(['10999', 'Pickup']);
  });
});

describe('the shopper’s method', () => {
  it('is remembered for the cart', async () => {
    const { check } = await mount('product-id="mug" remember');
    await choose(check, '10115');
    expect(words(check, 'price')).to.equal('€4.00 Free over €50.00');
    await pick(check, 'Pickup');
    expect(localStorage.getItem(KEY)).to.equal('{"version":1,"region":"10115","method":"Pickup"}');
    expect(chosen((await mount('items="mug, jug" remember')).check)).to.equal('Pickup');
  });

  for (const attributes of ['', 'remember']) {
    it(`gives way where it is not offered, says so, and comes back ${attributes}`, async () => {
      const { check } = await mount(`product-id="mug" region="10115" ${attributes}`);
      check.addEventListener('method-change', ({ detail }) => (check.method = detail.method));
      await pick(check, 'Pickup');
      await choose(check, '80331');
      expect([verdictOf(check), chosen(check)]).to.eql(['on-time', 'Express']);
      expect(words(check)).to.include('The option that you chose before is not offered here.');
      await choose(check, '10999');
      expect([chosen(check), words(check).includes('not offered')]).to.eql(['Pickup', false]);
    });
  }
});

describe('shipping rules for several countries', () => {
  for (const attributes of ['product-id="mug"', 'product-id="mug" remember', 'cart remember']) {
    it(`leave a postcode behind in its country, for ${attributes}`, async () => {
      const { check } = await mount(attributes, [GERMANY, { ...AUSTRIA, country: 'US' }]);
      await choose(check, '80331');
      const changes = ['region-change', 'country-change'].map((name) => record(check, name));
      await pickCountry(check, 'US');
      expect([words(check, 'verdict'), part(check, 'region').value]).to.eql(['Where should it go?', '']);
      expect([check.snapshot.country, ...changes.flat()]).to.eql(['US', { region: '' }, { country: 'US' }]);
      await choose(check, '94105');
      expect([verdictOf(check), check.snapshot.country, changes[1].length]).to.eql(['on-time', 'US', 1]);
    });
  }

  it('have their country named by a compact check, beside the price of its date', async () => {
    await choose((await mount('product-id="mug" remember', [GERMANY, AUSTRIA])).check, '80331');
    const { check } = await mount('product-id="mug" remember compact method="Post"', [GERMANY, AUSTRIA]);
    expect(words(check, 'order')).to.equal('To 80331 · Germany · Post · €4.00');
  });

  it('let the shopper choose one, which is remembered with the postcode', async () => {
    const { check } = await mount('product-id="mug" remember', [GERMANY, AUSTRIA]);
    const changes = record(document, 'country-change');
    expect([...part(check, 'country').options].map(({ text }) => text)).to.eql(['Germany', 'Austria']);
    await choose(check, '1010');
    expect(words(check, 'verdict')).to.equal('Check your postcode It should look like 12345.');
    await pickCountry(check, 'AT');
    expect([words(check, 'verdict'), changes]).to.eql(['Should arrive Fri, Nov 13', [{ country: 'AT' }]]);
    await expectAccessible(check);

    const next = (await mount('product-id="mug" remember', [GERMANY, AUSTRIA])).check;
    expect([verdictOf(next), part(next, 'country').value]).to.eql(['on-time', 'AT']);
    const german = (await mount('product-id="mug" remember country="DE"')).check;
    expect(german.snapshot.region).to.equal(null);
    await choose(german, '10115');
    expect([german.country, verdictOf(german)]).to.eql(['DE', 'on-time']);
  });
});
