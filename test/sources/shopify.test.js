import { expect } from 'chai';
import { compareProducts } from '../../src/entries/core.ts';
import { createShopifyClient } from '../../src/sources/shopify/index.ts';
import { ask, failureOf, promised, shown, specs, text, useShop } from './support.js';

const variant = (own) => ({ id: 1, price: 1999, weight: 450, available: true, inventory_management: null, ...own });
const UNTRACKED = { availability: 'in_stock', unlimited: true };
const TOTE = {
  title: 'Canvas tote',
  vendor: 'Loom',
  tags: ['bags', 'cotton'],
  featured_image: '//cdn.example/tote.jpg',
  options: [{ name: 'Size' }],
  variants: [
    variant({ option1: 'S', available: false }),
    variant({ id: 2, name: 'Canvas tote - L', option1: 'L', price: 2499, weight: 600 }),
  ],
};

describe('createShopifyClient', () => {
  const shop = useShop();
  const client = (options) => createShopifyClient({ baseUrl: shop.url, currency: 'EUR', ...options });
  const one = (own, options) => {
    shop.routes['/products/tote.js'] = { ...TOTE, variants: [variant(own)] };
    return shown(client(options), 'tote');
  };
  beforeEach(() => (shop.routes['/products/tote.js'] = TOTE));
  afterEach(() => delete globalThis.Shopify);

  it('reads a variant', async () => {
    const fields = ['price', 'weightGrams', 'stock', ...['Size', 'vendor', 'tags'].map(text)];
    expect(await shown(client(), 'tote:2', fields)).to.deep.include({
      name: 'Canvas tote - L',
      image: 'http://cdn.example/tote.jpg',
      href: `${shop.url}/products/tote?variant=2`,
      price: { amount: 2499, currency: 'EUR' },
      weightGrams: 600,
      stock: UNTRACKED,
      Size: 'L',
      vendor: 'Loom',
      tags: 'bags, cotton',
    });
  });

  it('gives a bare handle its lowest price, and only what its variants share', async () => {
    expect(await shown(client(), 'tote', ['price', 'weightGrams', 'stock', text('Size')])).to.deep.include({
      price: { amount: 1999, currency: 'EUR', from: true },
      weightGrams: 'missing',
      stock: UNTRACKED,
      Size: 'S, L',
    });
    expect(await one()).to.deep.include({ price: { amount: 1999, currency: 'EUR' }, weightGrams: 450 });
  });

  it('turns hundredths into ISO minor units', async () => {
    expect((await one({ price: 120000 }, { currency: 'jpy' })).price).to.eql({ amount: 1200, currency: 'JPY' });
    expect((await one({ price: '1205' }, { currency: 'KWD' })).price).to.eql({ amount: 12050, currency: 'KWD' });
    expect((await one({ price: '29.00' })).price).to.equal('invalid-result');
  });

  it('takes a weight of 0 as not entered', async () => {
    expect((await one({ weight: 0 })).weightGrams).to.equal('missing');
  });

  const tracked = { inventory_management: 'shopify', inventory_policy: 'deny' };
  const oversells = { ...tracked, inventory_policy: 'continue' };
  for (const [name, own, expected] of [
    ['untracked goods with a count of 0', { inventory_quantity: 0 }, UNTRACKED],
    ['untracked goods with a count', { inventory_quantity: 9 }, UNTRACKED],
    ['tracked goods', { ...tracked, inventory_quantity: 9 }, { quantity: 9, availability: 'in_stock' }],
    ['tracked goods with no count', tracked, { availability: 'in_stock' }],
    ['sold-out goods', { ...tracked, available: false, inventory_quantity: 3 }, { availability: 'out_of_stock' }],
    ['goods sold below zero', { ...oversells, inventory_quantity: -2 }, { availability: 'backorder' }],
    ['goods that may be sold below zero, with no count', oversells, 'missing'],
    ['goods with no word on stock', { available: undefined }, 'missing'],
  ]) {
    it(`reads ${name}`, async () => expect((await one(own)).stock).to.eql(expected));
  }

  it('gives a higher compare-at price as the earlier one, but not under a lowest price', async () => {
    expect((await one({ compare_at_price: 2500 })).price).to.eql({ amount: 1999, currency: 'EUR', was: 2500 });
    for (const compare_at_price of [null, 0, 1999, 'soon']) {
      expect((await one({ compare_at_price })).price).to.eql({ amount: 1999, currency: 'EUR' });
    }
    shop.routes['/products/tote.js'].variants = TOTE.variants.map((each) => ({ ...each, compare_at_price: 3000 }));
    expect((await shown(client(), 'tote')).price).to.eql({ amount: 1999, currency: 'EUR', from: true });
  });

  it('lists its variants and its options, without the option that stands for none', async () => {
    expect(await specs(client(), 'tote')).to.deep.include({
      variants: [
        { id: 'tote:1', label: 'S' },
        { id: 'tote:2', label: 'L' },
      ],
      attributes: [{ label: 'Size', value: ['S', 'L'] }],
    });
    shop.routes['/products/tote.js'] = { options: ['Title'], variants: [variant({ option1: 'Default Title' })] };
    expect(await specs(client(), 'tote')).not.to.have.any.keys('variants', 'attributes');
  });

  it('draws no conclusion from a list of variants that is cut off', async () => {
    const variants = Array.from({ length: 250 }, (_, id) => variant({ id, available: false }));
    const read = (own, id = 'tote') => {
      shop.routes['/products/tote.js'] = { ...TOTE, variants, ...own };
      return shown(client(), id);
    };
    expect(await read({ available: true })).to.deep.include({
      stock: { availability: 'in_stock' },
      weightGrams: 'missing',
    });
    expect((await read({ available: false })).stock).to.eql({ availability: 'out_of_stock' });
    expect((await read({})).stock).to.equal('missing');
    expect((await read({}, 'tote:900')).stock).to.equal('missing');
  });

  it('promises no date for a quantity that the cart refuses', async () => {
    await one({ ...tracked, inventory_quantity: 99, quantity_rule: { min: 6, max: 18, increment: 3 } });
    const verdicts = await Promise.all([1, 6, 7, 21].map((quantity) => promised(client(), 'tote', quantity)));
    expect(verdicts).to.eql(['quantity-not-allowed', 'on-time', 'quantity-not-allowed', 'quantity-not-allowed']);
    expect((await one({ quantity_rule: { min: 1, max: null, increment: 1 } })).stock).to.eql(UNTRACKED);
  });

  for (const [name, own, quantity, reason] of [
    ['two of untracked goods', {}, 2, 'on-time'],
    ['five of three that are sold below zero', { ...oversells, inventory_quantity: 3 }, 5, 'backorder'],
    ['an e-book', { requires_shipping: false }, 1, 'nothing-to-ship'],
  ]) {
    it(`says ${reason} of ${name}`, async () => {
      await one(own);
      expect(await promised(client(), 'tote', quantity)).to.equal(reason);
    });
  }

  it('gives a unit price, and ranks no price whose unit it cannot read', async () => {
    const price = async (reference_value, reference_unit) =>
      (await one({ unit_price: 2400, unit_price_measurement: { reference_value, reference_unit } })).price;
    expect((await price(1, 'kg')).unitPrice).to.eql({ amount: 2400, per: 'kg' });
    expect((await price('100', 'ml')).unitPrice).to.eql({ amount: 2400, per: '100 ml' });
    expect(await price(1, null)).to.equal('invalid-result');
  });

  it('gives the price of a selling plan that is required, and never the one that nobody can pay', async () => {
    const selling_plans = [
      { id: 5, name: 'Monthly' },
      { id: 6, name: 'Weekly' },
    ];
    const read = (selling_plan_allocations, requires_selling_plan = true) => {
      const variants = [variant({ price: 3000, selling_plan_allocations })];
      const plans = { requires_selling_plan, selling_plan_groups: [{ selling_plans }] };
      shop.routes['/products/tote.js'] = { variants, price_min: 3000, price_max: 3000, ...plans };
      return shown(client(), 'tote');
    };
    const monthly = { selling_plan_id: 5, price: 2400 };
    expect(await read([monthly])).to.deep.include({
      price: { amount: 2400, currency: 'EUR', per: 'Monthly' },
      stock: { ...UNTRACKED, buyOnPage: true },
    });
    const introductory = { ...monthly, price_adjustments: [{ price: 2400 }, { price: 2700 }] };
    expect((await read([introductory])).price).to.include({ amount: 2400, from: true });
    for (const offers of [[], [monthly, { selling_plan_id: 6, price: 2200 }], [{ selling_plan_id: 9, price: 2400 }]]) {
      expect((await read(offers)).price).to.equal('invalid-result');
    }
    expect((await read([monthly], false)).price).to.eql({ amount: 3000, currency: 'EUR' });
  });

  it('reads the cart, and does not say that Shopify has confirmed it', async () => {
    const line = { handle: 'tote', variant_id: 2, quantity: 3, title: 'Tote - L', requires_shipping: true };
    shop.routes['/cart.js'] = { items: [line, { ...line, variant_id: 4, quantity: '1', requires_shipping: false }] };
    expect(await ask(client(), 'get_cart', {})).to.eql({
      items: [
        { productId: 'tote:2', quantity: 3, name: 'Tote - L' },
        { productId: 'tote:4', quantity: 1, name: 'Tote - L', ships: false },
      ],
    });
    for (const reply of [{}, { items: [line, null] }]) {
      shop.routes['/cart.js'] = reply;
      expect(await failureOf(ask(client(), 'get_cart', {}))).to.include({ reason: 'invalid-result' });
    }
  });

  it('asks the cart for the currency, once for a whole query', async () => {
    shop.routes['/cart.js'] = { currency: 'CAD' };
    const { products } = await compareProducts(
      { products: ['tote:1', 'tote:2'] },
      { client: client({ currency: null }) },
    );
    expect(products[1].cells.price.value).to.eql({ amount: 2499, currency: 'CAD' });
    expect(shop.requests).to.have.members(['/cart.js', '/products/tote.js']);
  });

  it('loses only the price when no currency is known', async () => {
    const product = await one({}, { currency: undefined });
    expect(product).to.include({ price: 'invalid-result', weightGrams: 450 });
    expect(product.messages).to.include('"currency":null');
  });

  it("uses the page's locale and currency, but not for another storefront", async () => {
    globalThis.Shopify = { routes: { root: `${shop.url}/fr/` }, currency: { active: 'CHF' } };
    Object.assign(shop.routes, { '/fr/products/tote.js': TOTE, '/cart.js': { currency: 'CAD' } });
    expect((await shown(createShopifyClient(), 'tote:1')).price.currency).to.equal('CHF');
    expect(shop.requests).to.eql(['/fr/products/tote.js']);
    expect((await shown(client({ currency: null }), 'tote:1')).price.currency).to.equal('CAD');
  });

  it('tells its failures apart', async () => {
    Object.assign(shop.routes, { '/products/locked.js': 401, '/products/page.js': '<html>', '/products/odd.js': {} });
    const ids = ['gone', 'tote:3', 'tote:', 'locked', 'page', 'odd', '..'];
    const { products } = await compareProducts({ products: ids }, { client: client() });
    expect(products.map(({ cells }) => cells.stock.reason)).to.eql([
      ...Array(3).fill('not-found'),
      'denied',
      'invalid-result',
      'invalid-result',
      'invalid-arguments',
    ]);
  });

  it('keeps a handle inside the path', async () => {
    await shown(client(), '../cart?x');
    expect(shop.requests).to.eql(['/products/..%2Fcart%3Fx.js']);
  });

  it('names a bad option', () => {
    expect(() => client({ currency: 'euros' })).to.throw('currency');
    expect(() => client({ baseUrl: 'shop.example' })).to.throw('baseUrl');
    expect(() => client({ baseURL: '/' })).to.throw('"baseURL"');
    expect(() => createShopifyClient([])).to.throw('options');
  });

  it('has three tools, and a key that follows the options', () => {
    expect(['get_product_specs', 'get_stock', 'get_cart', 'get_delivery'].map(client().has)).to.eql([
      true,
      true,
      true,
      false,
    ]);
    expect(client().key)
      .to.equal(client().key)
      .and.not.equal(client({ currency: 'USD' }).key);
    expect(createShopifyClient({}).key).to.equal(createShopifyClient().key);
  });
});
