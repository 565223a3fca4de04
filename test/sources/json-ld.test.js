import { expect } from 'chai';
import fc from 'fast-check';
import { createJsonLdClient } from '../../src/sources/json-ld/index.ts';
import { shown, specs, stock, text, useShop } from './support.js';

const offer = (own) => ({ '@type': 'Offer', price: '8.20', priceCurrency: 'EUR', availability: 'InStock', ...own });
const product = (own) => ({ '@type': 'Product', sku: 'MUG', name: 'Mug', offers: offer(), ...own });
const euros = (amount, from) => ({ amount, currency: 'EUR', ...(from && { from }) });
const read = (data, id = 'MUG', fields) => shown(createJsonLdClient({ data }), id, fields);
const withOffers = (offers) => read(product({ offers }));

const GROUP = {
  '@type': 'ProductGroup',
  productGroupID: 'CUPS',
  name: 'Cups',
  brand: { '@type': 'Brand', name: 'Kiln' },
  hasVariant: [
    product({
      sku: 'S',
      name: 'Small cup',
      weight: '200 g',
      offers: offer({ availability: 'SoldOut', url: '/cups?v=s' }),
    }),
    product({ sku: 'L', name: undefined, weight: '300 g', offers: offer({ price: 12, url: '/cups?v=l' }) }),
  ],
};

describe('createJsonLdClient', () => {
  it('reads a product and its own properties', async () => {
    const data = product({
      name: [{ '@value': 'Mug &amp; lid', '@language': 'en' }, 'Tasse'],
      image: [{ '@type': 'ImageObject', url: 'https://shop.example/mug.jpg' }],
      url: 'https://shop.example/mug',
      color: ['Blue', 'White'],
      aggregateRating: { ratingValue: '4.5' },
      additionalProperty: [
        { name: 'capacityLiters', value: 0.35 },
        { name: 'Oven safe', value: false },
      ],
      offers: offer({ inventoryLevel: { value: '4' } }),
    });
    const own = [text('color'), { key: 'aggregateRating', type: 'number' }, { key: 'Oven safe', type: 'boolean' }];
    expect(await read(data, 'MUG', ['price', 'stock', 'capacityLiters', ...own])).to.deep.include({
      name: 'Mug & lid',
      image: 'https://shop.example/mug.jpg',
      href: 'https://shop.example/mug',
      price: euros(820),
      stock: { quantity: 4, availability: 'in_stock' },
      capacityLiters: 0.35,
      color: 'Blue, White',
      aggregateRating: 4.5,
      'Oven safe': false,
    });
  });

  it('finds a product by each kind of id, and no other way', async () => {
    const data = product({
      '@id': '#mug',
      sku: 7,
      productID: 'p-7',
      gtin13: '0012345678905',
      url: 'https://a.example/m',
    });
    for (const id of ['#mug', '7', 'p-7', '0012345678905', 'https://a.example/m/']) {
      expect((await read(data, id)).name).to.equal('Mug');
    }
    for (const id of ['007', 'Mug', '__proto__']) expect((await read(data, id)).price).to.equal('not-found');
  });

  it('follows references across a graph and across blocks', async () => {
    const data = [
      { '@graph': [product({ '@id': '#m', '@type': ['https://schema.org/Product'], offers: { '@id': '#o' } })] },
      offer({ '@id': '#o', availability: { '@id': 'schema:PreOrder' } }),
      { '@id': '#m', weight: { '@id': '#w' } },
      { '@id': '#w', value: 0.3, unitCode: 'KGM' },
    ];
    expect(await read(data)).to.deep.include({
      price: euros(820),
      weightGrams: 300,
      stock: { availability: 'preorder' },
    });
  });

  it('follows a plain string only where a node is due', async () => {
    const data = [
      product({ '@id': '10', offers: '#o', aggregateRating: { ratingValue: '8', bestRating: '10' } }),
      offer({ '@id': '#o', name: 'Offer' }),
    ];
    expect(await read(data, 'MUG', ['price', 'reviews'])).to.deep.include({
      price: euros(820),
      reviews: { value: 8, max: 10 },
    });
  });

  it('reads past a broken block, and counts it when a product is not found', async () => {
    const data = ['{"@type": "Product",', JSON.stringify(product()).replace('Mug', 'Big\nmug')];
    expect((await read(data)).name).to.equal('Big mug');
    expect((await read(data, 'CUP')).messages).to.include('broken blocks: 1');
  });

  it('reads a product that the page describes more than once', async () => {
    expect((await read([product({ offers: undefined }), product(), product()])).price).to.eql(euros(820));
    expect((await read([product({ offers: offer({ price: 9 }) }), product()])).price).to.eql(euros(820, true));
  });

  it('reads a group and its variants', async () => {
    const fields = ['price', 'weightGrams', 'stock', text('brand')];
    expect(await read(GROUP, 'CUPS', fields)).to.deep.include({
      price: euros(820, true),
      weightGrams: 'missing',
      stock: { availability: 'in_stock' },
    });
    expect(await read(GROUP, 'S', fields)).to.deep.include({
      name: 'Small cup',
      price: euros(820),
      weightGrams: 200,
      stock: { availability: 'out_of_stock' },
      brand: 'Kiln',
    });
  });

  it("takes an offer's own sku as naming that offer alone", async () => {
    const data = product({
      offers: [offer({ sku: 'MUG', availability: 'OutOfStock' }), offer({ sku: 'XL', price: 11 })],
    });
    expect((await read(data)).stock).to.eql({ availability: 'out_of_stock' });
    expect(await read(data, 'XL', ['price', text('sku')])).to.deep.include({ price: euros(1100), sku: 'XL' });
  });

  const range = (own) => ({ '@type': 'AggregateOffer', priceCurrency: 'EUR', ...own });
  const specified = (...list) => offer({ price: undefined, priceSpecification: list });
  for (const [name, offers, expected] of [
    ['a float', offer({ price: 19.99 }), euros(1999)],
    ['a decimal comma', offer({ price: '1.299,5' }), euros(129950)],
    ['thousands and cents', offer({ price: '1,299.00' }), euros(129900)],
    ['an ambiguous comma', offer({ price: '1,299' }), 'invalid-result'],
    ['yen', offer({ price: 1200, priceCurrency: 'jpy' }), { amount: 1200, currency: 'JPY' }],
    ['no currency', offer({ priceCurrency: undefined }), 'invalid-result'],
    ['no figure', offer({ price: '' }), 'missing'],
    ['no offer', undefined, 'missing'],
    ['two currencies', [offer(), offer({ priceCurrency: 'USD' })], 'invalid-result'],
    ['a range', range({ lowPrice: 5, highPrice: 9 }), euros(500, true)],
    ['a range of one price', range({ lowPrice: 5, highPrice: '5.00' }), euros(500)],
    ['an open range', range({ lowPrice: 5 }), euros(500, true)],
    ['offers inside a range', range({ offers: [offer(), offer({ price: 3 })] }), euros(300, true)],
    [
      'a list price',
      specified({ price: 9, priceType: 'https://schema.org/ListPrice' }, { price: 7 }),
      { ...euros(700), was: 900 },
    ],
    ["a member's price", specified({ price: 5, validForMemberTier: {} }, { price: 7 }), euros(700)],
    ['a unit price alone', specified({ price: 2, referenceQuantity: { value: 100, unitCode: 'GRM' } }), 'missing'],
    ['a lapsed date', offer({ priceValidUntil: '2020-01-01' }), 'invalid-result'],
    ['a date ahead', offer({ priceValidUntil: '2999-01-01' }), euros(820)],
    ['a sale to come', [offer({ price: 1, validFrom: '2999-01-01T00:00Z' }), offer()], euros(820)],
  ]) {
    it(`reads a price with ${name}`, async () => expect((await withOffers(offers)).price).to.eql(expected));
  }

  it('reads every availability of schema.org', async () => {
    for (const [expected, words] of Object.entries({
      in_stock: ['InStock', 'https://schema.org/OnlineOnly', 'in stock'],
      backorder: ['BackOrder', 'MadeToOrder'],
      preorder: ['PreOrder', 'PreSale'],
      out_of_stock: ['OutOfStock', 'SoldOut', 'Discontinued', 'Reserved'],
    })) {
      for (const availability of words) {
        expect((await withOffers(offer({ availability }))).stock).to.eql({ availability: expected });
      }
    }
    expect((await withOffers(offer({ availability: 'InStoreOnly', inventoryLevel: 3 }))).stock).to.equal(
      'invalid-result',
    );
  });

  it('calls a product sold out only if every offer is', async () => {
    const soldOut = offer({ availability: 'SoldOut' });
    expect((await withOffers([soldOut, soldOut])).stock).to.eql({ availability: 'out_of_stock' });
    expect((await withOffers([soldOut, offer({ availability: undefined })])).stock).to.equal('missing');
  });

  it('says nothing of stock or one price for variants and offers that it has not seen', async () => {
    const soldOut = offer({ availability: 'SoldOut' });
    const linked = { ...GROUP, hasVariant: [GROUP.hasVariant[0], { url: '/cups-large' }] };
    const some = range({ lowPrice: 5, highPrice: 9, offerCount: '3', offers: [soldOut] });
    const [group, ranged] = [await read(linked, 'CUPS'), await withOffers(some)];
    expect([group.stock, ranged.stock]).to.eql(['missing', 'missing']);
    expect([group.price, ranged.price]).to.eql(['missing', euros(500, true)]);
    expect((await withOffers({ ...some, offerCount: 1 })).stock).to.eql({ availability: 'out_of_stock' });
  });

  it('reads weights', async () => {
    for (const [weight, expected] of [
      ['1.1kg', 1100],
      ['1,5 KG', 1500],
      [{ value: '16', unitCode: 'ONZ' }, 453.59237],
      [{ value: 1, unitCode: 'LBR' }, 453.59237],
      [{ value: 250, unitText: 'grams' }, 250],
      [{ value: 0, unitCode: 'KGM' }, 'missing'],
      [250, 'invalid-result'],
      ['-1 kg', 'invalid-result'],
      ['1 lb 4 oz', 'invalid-result'],
      [['1 kg', '1000 g'], 1000],
      [['1 kg', '1.2 kg'], 'invalid-result'],
    ]) {
      expect((await read(product({ weight }))).weightGrams, JSON.stringify(weight)).to.equal(expected);
    }
  });

  it('never renews the age of its data', async () => {
    let now = Date.UTC(2026, 10, 8);
    const client = createJsonLdClient({ data: product(), clock: () => now });
    now += 301_000;
    expect((await stock(client, 'MUG')).checkedAt).to.equal('2026-11-08T00:00:00.000Z');
    expect(await shown(client, 'MUG')).to.deep.include({ stock: 'stale', price: euros(820) });
  });

  it('names bad data, has a key that follows it, and finds nothing with no page', async () => {
    for (const data of ['{"a":', 5]) expect(() => createJsonLdClient({ data })).to.throw('data');
    const key = (data) => createJsonLdClient({ data }).key;
    expect(key(product())).to.equal(key(product())).and.not.equal(key(GROUP));
    expect((await shown(createJsonLdClient(), 'MUG')).price).to.equal('not-found');
  });

  describe('on other pages', () => {
    const shop = useShop();
    const block = (data) => `<SCRIPT id="x" type='application/ld+json'>${JSON.stringify(data)}</SCRIPT >`;
    const visit = (id) => shown(createJsonLdClient(), id);
    beforeEach(() => (globalThis.location = new URL(`${shop.url}/list`)));
    afterEach(() => delete globalThis.location);

    it("reads the page's own product, not one that it mentions or has commented out", async () => {
      const related = product({ sku: 'LID', name: 'Lid' });
      shop.routes['/p/mug'] = `<!-- ${block(related)} --><script type="application/ld+json">{</script>
        ${block({ '@type': 'ItemList', itemListElement: [related] })}${block(product({ image: 'm.jpg', isRelatedTo: related }))}`;
      expect(await visit('/p/mug')).to.include({
        name: 'Mug',
        href: `${shop.url}/p/mug`,
        image: `${shop.url}/p/m.jpg`,
      });
      expect(shop.requests).to.eql(['/p/mug']);
    });

    it('tells products and variants apart by their URLs, and does not guess', async () => {
      shop.routes['/cups'] = shop.routes['/cups?v=l'] = block(GROUP);
      shop.routes['/a'] = shop.routes['/b'] = block([product(), product({ name: 'Jug', url: '/a' })]);
      expect((await visit('/cups')).price).to.eql(euros(820, true));
      expect((await visit('/cups?v=l')).price).to.eql(euros(1200));
      expect((await visit(`${shop.url}/a`)).name).to.equal('Jug');
      expect((await visit('/b')).price).to.equal('not-found');
    });

    it('takes a URL that all variants share as the whole group', async () => {
      shop.routes['/cups'] = block(GROUP).replace(/\?v=./g, '');
      expect(await visit('/cups')).to.deep.include({ name: 'Cups', price: euros(820, true), weightGrams: 'missing' });
    });

    it('asks no other origin', async () => {
      globalThis.location = new URL('http://shop.example/');
      for (const id of [`${shop.url}/a`, `${shop.url.slice(5)}/a`, shop.url.replace('//', '//shop.example@')]) {
        expect((await visit(id)).price).to.equal('invalid-arguments');
      }
      expect(shop.requests).to.eql([]);
    });
  });

  describe('on hostile data', () => {
    it('ends on circular references and objects', async () => {
      const self = { '@id': '#m' };
      const data = product({ ...self, offers: [self, offer()], hasVariant: self, isVariantOf: self, weight: self });
      data.brand = data;
      expect((await read(data)).name).to.equal('Mug');
    });

    it('reads beside very deep nesting', async () => {
      const deep = (open, close) => JSON.parse(`${open.repeat(100_000)}0${close.repeat(100_000)}`);
      const data = product({ color: deep('[', ']'), weight: deep('{"value":', '}'), image: deep('{"url":', '}') });
      expect((await read(data)).price).to.eql(euros(820));
    });

    it('answers, or says not-found, whatever the graph', () => {
      const ref = fc.constantFrom('#a', '#b', '#c');
      const keys = `offers hasVariant isVariantOf weight price priceCurrency lowPrice highPrice priceSpecification value
        @value @graph availability inventoryLevel additionalProperty name image url priceValidUntil toString __proto__`;
      const { node } = fc.letrec((tie) => ({
        value: fc.oneof(
          { maxDepth: 4 },
          fc.constantFrom('EUR', '8.20', 3, null, 'InStock', '1 kg', '&#xFFFFF;&#0;', '//', '#a'),
          fc.jsonValue({ maxDepth: 1 }),
          fc.record({ '@id': ref }),
          fc.array(tie('value'), { maxLength: 3 }),
          tie('node'),
        ),
        node: fc
          .tuple(
            ref,
            fc.constantFrom('Product', 'ProductGroup', 'Offer'),
            fc.dictionary(fc.constantFrom(...keys.split(/\s+/)), tie('value'), { maxKeys: 6 }),
          )
          .map(([id, type, rest]) => ({ '@id': id, '@type': type, ...rest })),
      }));
      return fc.assert(
        fc.asyncProperty(fc.array(node, { minLength: 1, maxLength: 4 }), ref, async (data, id) => {
          const client = createJsonLdClient({ data });
          for (const tool of [specs, stock]) {
            await tool(client, id).then(
              (result) => expect(result).to.have.property('checkedAt'),
              (error) => expect(error.reason, error.stack).to.equal('not-found'),
            );
          }
        }),
        { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
      );
    });
  });
});
