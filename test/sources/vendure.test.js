import { json } from 'node:stream/consumers';
import { expect } from 'chai';
import { compareProducts } from '../../src/entries/core.ts';
import { createVendureClient } from '../../src/sources/vendure/index.ts';
import { ask, failureOf, listen, shown, specs, stock } from './support.js';

const facet = (label, name) => ({ name, facet: { name: label } });
const variant = (id, own) => ({
  id: `${id}`,
  name: `Kettle ${id}`,
  price: 2000,
  priceWithTax: 2400,
  currencyCode: 'EUR',
  stockLevel: 'IN_STOCK',
  ...own,
});
const kettle = (...variants) => ({ name: 'Kettle', slug: 'kettle', variants });
const KETTLE = {
  ...kettle(
    variant(1, {
      sku: 'K-1',
      stockLevel: 'OUT_OF_STOCK',
      options: [
        { name: 'Red', groupId: '8' },
        { name: '1 l', groupId: '7' },
      ],
    }),
    variant(2, {
      name: 'Large',
      sku: 'K-2',
      priceWithTax: 3000,
      stockLevel: 'LOW_STOCK',
      featuredAsset: { preview: 'https://cdn.example/large.jpg' },
      options: [
        { name: '2 l', groupId: '7' },
        { name: 'Red', groupId: '8' },
      ],
      facetValues: [facet('Hob', 'Induction')],
    }),
  ),
  featuredAsset: { preview: '/assets/kettle.jpg' },
  optionGroups: [
    { id: '7', name: 'Size' },
    { id: '8', name: 'Colour' },
  ],
  facetValues: [facet('Hob', 'Gas'), facet('Hob', 'Electric'), facet('Colour', 'Warm')],
};

describe('createVendureClient', () => {
  let server, products, requests, answer, replyHeaders;
  const catalogue = ({ variables }) => ({
    data: Object.fromEntries(Object.entries(variables).map(([field, slug]) => [field, products[slug] ?? null])),
  });
  beforeEach(async () => {
    [products, requests, answer, replyHeaders] = [{ kettle: KETTLE }, [], catalogue, {}];
    server = await listen(async (request, response) => {
      const body = await json(request);
      requests.push({ url: request.url, headers: request.headers, ...body });
      const reply = answer(body);
      if (typeof reply === 'number') response.writeHead(reply).end();
      else response.writeHead(200, replyHeaders).end(typeof reply === 'string' ? reply : JSON.stringify(reply));
    });
  });
  afterEach(() => server.close());

  const client = (options) => createVendureClient({ endpoint: `${server.url}/shop-api`, ...options });
  const withVariant = (own, options) => {
    products.kettle = kettle(variant(1, own));
    return client(options);
  };
  /** Each product's price, or the reason why it has none. */
  const prices = async (ids) => {
    const table = await compareProducts({ products: ids, fields: ['price', 'stock'] }, { client: client() });
    return table.products.map(({ cells: { price } }) => price.value?.amount ?? price.reason);
  };
  const slugs = (count) => Array.from({ length: count }, (_, index) => `kettle-${index}`);

  describe('reads', () => {
    it('a variant', async () => {
      const result = await specs(client({ productUrl: 'https://shop.example/p/{slug}?v={variantId}' }), ' kettle : 2 ');
      expect(result).to.deep.include({
        name: 'Kettle, Large',
        image: 'https://cdn.example/large.jpg',
        href: 'https://shop.example/p/kettle?v=2',
        price: { amount: 3000, currency: 'EUR', tax: 'included' },
        sku: 'K-2',
        attributes: [
          { label: 'Hob', value: ['Gas', 'Electric', 'Induction'] },
          { label: 'Colour', value: 'Red' },
          { label: 'Size', value: '2 l' },
        ],
        variants: [
          { id: 'kettle:1', label: '1 l / Red' },
          { id: 'kettle:2', label: '2 l / Red' },
        ],
      });
      expect(await specs(client(), 'kettle:1')).to.deep.include({ name: 'Kettle 1', Hob: ['Gas', 'Electric'] });
    });

    it('a bare slug as its lowest price, its best stock and all its options', async () => {
      const result = await specs(client(), 'kettle');
      expect(result).to.deep.include({
        name: 'Kettle',
        image: `${server.url}/assets/kettle.jpg`,
        price: { amount: 2400, currency: 'EUR', from: true, tax: 'included' },
        Size: ['1 l', '2 l'],
      });
      expect(result).not.to.have.any.keys('sku', 'href');
      expect(await stock(client(), 'kettle')).to.deep.include({ availability: 'in_stock', low: true });
    });

    it('the price before tax, on request', async () => {
      const { price } = await specs(client({ tax: 'excluded' }), 'kettle');
      expect(price).to.eql({ amount: 2000, currency: 'EUR', tax: 'excluded' });
    });

    for (const [currencyCode, priceWithTax, moneyPrecision, amount] of [
      ['JPY', 120_000, undefined, 1200],
      ['JPY', 148_080, undefined, 1481],
      ['KWD', 1250, undefined, 12_500],
      ['HUF', 499_000, undefined, 499_000],
      ['EUR', '2400', undefined, 2400],
      ['EUR', 0, undefined, 0],
      ['EUR', 24_990, 3, 2499],
      ['JPY', 1200, '0', 1200],
    ]) {
      it(`${JSON.stringify(priceWithTax)} at precision ${moneyPrecision ?? 2} as ${amount} of ${currencyCode}`, async () => {
        const { price } = await specs(withVariant({ currencyCode, priceWithTax }, { moneyPrecision }), 'kettle');
        expect(price).to.eql({ amount, currency: currencyCode, tax: 'included' });
      });
    }

    for (const [stockLevel, expected] of [
      ['IN_STOCK', { availability: 'in_stock' }],
      ['low stock', { availability: 'in_stock', low: true }],
      ['OUT_OF_STOCK', { availability: 'out_of_stock' }],
      ['12', { availability: 'in_stock', quantity: 12 }],
      ['0', { availability: 'out_of_stock' }],
      ['-3', { availability: 'out_of_stock' }],
      ['9007199254740991', { availability: 'in_stock', unlimited: true }],
    ]) {
      it(`the stock level ${stockLevel}`, async () => {
        const result = await stock(withVariant({ stockLevel }), 'kettle');
        expect({ ...result, checkedAt: null }).to.eql({ ...expected, checkedAt: null });
      });
    }
  });

  describe('does not guess', () => {
    it('at a stock level of the shop’s own', async () => {
      const product = await shown(withVariant({ stockLevel: 'ASK_US' }), 'kettle');
      expect(product).to.include({ stock: 'invalid-result' });
      expect(product.messages).to.include('ASK_US');
      expect(product.price.amount).to.equal(2400);
    });

    it('at the price with tax from the one without', async () => {
      expect(await shown(withVariant({ priceWithTax: null }), 'kettle')).to.include({ price: 'missing' });
    });

    it('at a variant that the product lacks', async () => {
      expect(await prices(['kettle:3', 'kettle:2:1', 'teapot'])).to.eql(Array(3).fill('not-found'));
    });

    it('at a product with no variant for sale', async () => {
      products.kettle = kettle();
      expect(await specs(client(), 'kettle')).not.to.have.property('price');
      expect(await stock(client(), 'kettle')).to.include({ purchasable: false });
    });
  });

  describe('asks', () => {
    it('once for both tools and all products, with each slug once', async () => {
      const ids = ['kettle:1', 'kettle:2', ...slugs(10)];
      expect((await prices(ids)).slice(0, 3)).to.eql([2400, 3000, 'not-found']);
      expect(requests.map(({ variables }) => Object.values(variables))).to.eql([['kettle', ...slugs(10)]]);
    });

    it('twice for 100 products', async () => {
      products['kettle-99'] = KETTLE;
      expect((await prices(slugs(100))).indexOf(2400)).to.equal(99);
      expect(requests).to.have.length(2);
    });

    it('with ids only in variables', async () => {
      const odd = 'a") { id } # $p0 \\ 壶';
      await prices([odd]);
      await prices(['kettle']);
      expect(requests[0].variables).to.eql({ p0: odd });
      expect(requests[0].query).to.equal(requests[1].query);
    });

    it('nothing for an id that can name no product', async () => {
      expect(await prices([':2', 'kettle:', 'k'.repeat(256)])).to.eql(Array(3).fill('invalid-arguments'));
      expect(requests).to.eql([]);
    });

    it('in the given language, currency and channel', async () => {
      const endpoint = `${server.url}/api?shop=1`;
      await specs(client({ endpoint, languageCode: 'PT-BR', currencyCode: 'brl', channelToken: 'south' }), 'kettle');
      expect(requests[0].url).to.equal('/api?shop=1&languageCode=pt_BR&currencyCode=BRL');
      expect(requests[0].headers).to.include({ 'vendure-token': 'south' });
    });

    it('in smaller batches where the shop refuses a large one', async () => {
      products['kettle-7'] = KETTLE;
      answer = (body) => (Object.keys(body.variables).length > 3 ? 500 : catalogue(body));
      expect(await prices(slugs(12))).to.eql(Array(12).fill('not-found').with(7, 2400));
    });

    it('only a few times where the shop is down', async () => {
      answer = () => 500;
      expect(await prices(slugs(32))).to.eql(Array(32).fill('failed'));
      expect(requests).to.have.length(6);
    });
  });

  describe('with more variants than the shop lists at once', () => {
    const serve = (totalItems, rest) => {
      products.kettle = { ...kettle(variant(1), variant(2)), variantList: { totalItems } };
      answer = (body) => {
        const { skip, take } = body.variables;
        const items = skip && rest.slice(skip - 2, skip - 2 + take);
        return items ? { data: { product: { variantList: { items } } } } : catalogue(body);
      };
    };

    it('reads the rest', async () => {
      serve(5, [variant(3), variant(4), variant(5, { priceWithTax: 900 })]);
      expect(await prices(['kettle', 'kettle:5'])).to.eql([900, 900]);
    });

    it('gives no price if some never come', async () => {
      serve(5, [variant(3)]);
      expect(await prices(['kettle'])).to.eql(['invalid-result']);
    });

    it('refuses over 2,500 at once', async () => {
      serve(2501, []);
      expect(await prices(['kettle'])).to.eql(['too-large']);
      expect(requests).to.have.length(1);
    });
  });

  describe('fails', () => {
    const error = (code, path) => ({ message: 'No price', path, extensions: { code } });

    it('only the product that an error is in', async () => {
      answer = () => ({
        data: { p0: null, p1: KETTLE, p2: null, p3: null },
        errors: [error('INTERNAL_SERVER_ERROR', ['p0', 'variants', 0]), error('FORBIDDEN', ['p2'])],
      });
      expect(await prices(slugs(4))).to.eql(['failed', 2400, 'denied', 'not-found']);
      expect((await failureOf(specs(client(), 'kettle'))).message).to.include('No price');
    });

    it('nothing for an error in a picture', async () => {
      const errors = [error('INTERNAL_SERVER_ERROR', ['p0', 'featuredAsset'])];
      answer = () => ({ data: { p0: { ...KETTLE, featuredAsset: null } }, errors });
      expect(await prices(['kettle'])).to.eql([2400]);
    });

    for (const [reply, reason] of [
      [{ errors: [error('FORBIDDEN')] }, 'denied'],
      [{ data: { p0: null }, errors: [error('CHANNEL_NOT_FOUND')] }, 'failed'],
      [{ data: {} }, 'invalid-result'],
      [{ data: { p0: 'kettle' } }, 'invalid-result'],
      [{ data: { p0: { name: 'Kettle' } } }, 'invalid-result'],
      [{ data: { p0: kettle(variant(1), null) } }, 'invalid-result'],
      [[], 'invalid-result'],
      ['<!doctype html>', 'invalid-result'],
      [403, 'denied'],
      [404, 'failed'],
      [503, 'failed'],
    ]) {
      it(`as ${reason} for ${JSON.stringify(reply).slice(0, 70)}`, async () => {
        answer = () => reply;
        expect(await prices(['kettle'])).to.eql([reason]);
      });
    }

    for (const [name, value] of [
      ['endpoint', 'shop.example/shop-api'],
      ['languageCode', 'de&currencyCode=JPY'],
      ['channelToken', 'a\nb'],
      ['currencyCode', 'euro'],
      ['tax', true],
      ['moneyPrecision', 2.5],
      ['productUrl', '/products'],
      ['credentials', true],
      ['headers', 'Bearer'],
      ['baseUrl', '/'],
    ]) {
      it(`at once for ${name}: ${JSON.stringify(value)}`, () => expect(() => client({ [name]: value })).to.throw(name));
    }
  });

  describe('the cart', () => {
    const line = (quantity, stockLevel) => ({
      quantity,
      productVariant: { id: '2', name: 'Kettle', stockLevel, product: { slug: 'kettle' } },
    });
    const cart = (order, eligibleShippingMethods = [], options = {}) => {
      answer = () => ({ data: { activeOrder: order && { currencyCode: 'EUR', ...order }, eligibleShippingMethods } });
      return ask(client(options), 'get_cart', {});
    };

    it('has its lines, its address and the prices of its checkout, and is only read', async () => {
      const euros = (amount) => ({ amount, currency: 'EUR', tax: 'included' });
      const order = {
        lines: [line(2, 'IN_STOCK')],
        shippingAddress: { postalCode: '10115', countryCode: 'DE' },
        shippingLines: [{ shippingMethod: { code: 'post' }, price: 0, priceWithTax: 0 }],
      };
      const quotes = ['post', 'van'].map((code) => ({ code, name: `By ${code}`, price: 500, priceWithTax: 600 }));
      expect(await cart(order, quotes, { headers: { authorization: 'Bearer secret' } })).to.eql({
        items: [{ productId: 'kettle:2', quantity: 2, name: 'Kettle' }],
        accepted: true,
        region: '10115',
        country: 'DE',
        method: 'post',
        rates: [
          { id: 'post', label: 'By post', price: euros(0) },
          { id: 'van', label: 'By van', price: euros(600) },
        ],
      });
      expect(requests[0].query).to.match(/^query /);
      expect(requests[0].headers.authorization).to.equal('Bearer secret');
      expect(client({ headers: { authorization: 'Bearer secret' } }).key).not.to.include('secret');
    });

    it('is confirmed unless a stock level may have fallen below a line', async () => {
      for (const [quantity, stockLevel, accepted] of [
        [2, 'LOW_STOCK', true],
        [3, 'LOW_STOCK', undefined],
        [1, 'OUT_OF_STOCK', undefined],
        [4, '4', true],
        [5, '4', undefined],
        [1, 'ASK_US', undefined],
      ]) {
        expect((await cart({ lines: [line(quantity, stockLevel)] })).accepted, stockLevel).to.equal(accepted);
      }
    });

    it('is empty with no order, and not where it is denied', async () => {
      expect(await cart(null)).to.eql({ items: [] });
      answer = () => ({ data: { activeOrder: null }, errors: [{ message: 'No', extensions: { code: 'FORBIDDEN' } }] });
      expect(await failureOf(ask(client(), 'get_cart', {}))).to.include({ reason: 'denied' });
    });
  });

  it('dates a reply that a cache has kept', async () => {
    replyHeaders = { age: '600' };
    const product = await shown(client(), 'kettle');
    expect([product.price.amount, product.stock]).to.eql([2400, 'stale']);
  });

  it('has a key that tells channels apart', () => {
    expect(client({ channelToken: 'a' }).key).to.equal(client({ channelToken: 'a' }).key);
    expect(client({ channelToken: 'a' }).key).not.to.equal(client({ channelToken: 'b' }).key);
  });
});
