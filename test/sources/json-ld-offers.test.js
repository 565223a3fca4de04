import { expect } from 'chai';
import { bestProducts } from '../../src/comparison/rules/ranking.ts';
import { compareProducts } from '../../src/entries/core.ts';
import { createJsonLdClient } from '../../src/sources/json-ld/index.ts';
import { PRICE, promised, shown, specs } from './support.js';

const offer = (own) => ({ '@type': 'Offer', price: '8.20', priceCurrency: 'EUR', availability: 'InStock', ...own });
const product = (own) => ({ '@type': 'Product', sku: 'MUG', name: 'Mug', offers: offer(), ...own });
const money = (amount, own) => ({ amount, currency: 'EUR', ...own });
const client = (data, clock) => createJsonLdClient({ data, clock });
const read = (own, fields) => shown(client(product(own)), 'MUG', fields);
const specified = (...priceSpecification) => ({ price: undefined, priceSpecification });
const kilogram = { value: 1, unitCode: 'KGM' };

describe('offers in schema.org data', () => {
  for (const [name, own, expected] of [
    ['a sign', { price: '29,90 €*' }, money(2990)],
    ['a dash for cents', { price: '€ 29,-' }, money(2900)],
    ['a sign as its only currency', { price: '£1,299', priceCurrency: '' }, money(129900, { currency: 'GBP' })],
    ['a sign as its currency', { priceCurrency: '€' }, money(820)],
    ['a shared sign and a code', { price: 'Rs.499', priceCurrency: 'INR' }, money(49900, { currency: 'INR' })],
    ['a shared sign alone', { price: '$29', priceCurrency: undefined }, 'invalid-result'],
    ["another currency's sign", { price: '$29' }, 'invalid-result'],
    ['a label', { price: 'Our price: €29.90 each' }, money(2990)],
    ['a word for the lowest', { price: 'ab 29,90 €' }, money(2990, { from: true })],
    ['a tax note', { price: '29,90 € (inkl. 19% MwSt.)' }, money(2990, { tax: 'included' })],
    ['a note that it is net', { price: '29,90 € HT' }, money(2990, { tax: 'excluded' })],
    ['a net and a gross figure', { price: '€10 ex. VAT €12 inc. VAT' }, 'invalid-result'],
    ['a word for an earlier one', { price: 'Was €5' }, 'invalid-result'],
    ['a highest price of 0', { price: undefined, lowPrice: 5, highPrice: 0 }, money(500, { from: true })],
    ['other words', { price: 'Save €5' }, 'invalid-result'],
    ['two figures', { price: '€5 - €9' }, 'invalid-result'],
    ['two values', { price: ['5', '9'] }, 'invalid-result'],
    ['a 0 for sold-out goods', { price: 0, availability: 'OutOfStock' }, 'missing'],
    ['a 0 for free goods', { price: 0 }, money(0)],
    ['a date that nobody set', { priceValidUntil: '1970-01-01' }, money(820)],
    ['keys in another case', { price: undefined, Price: 3 }, money(300)],
    ["BigCommerce's range", { price: undefined, minPrice: '5', maxPrice: '9' }, money(500, { from: true })],
    [
      "Salesforce's range",
      { price: null, priceCurrency: null, lowprice: { sales: { value: 5, currency: 'EUR' } } },
      money(500, { from: true }),
    ],
    ['a price by weight', specified({ price: 2, referenceQuantity: kilogram }), money(200, { per: 'kg' })],
    ['a price for comparing', { priceSpecification: { price: 41, referenceQuantity: kilogram } }, money(820)],
    ['a price by the month', specified({ price: 9, unitCode: 'MON' }), money(900, { per: 'month' })],
    [
      "a pack's size",
      specified({ price: 2, referenceQuantity: { value: 2, unitCode: 'LTR', valueReference: { value: 1 } } }),
      money(200),
    ],
    [
      'a net and a gross price',
      specified({ price: 10, valueAddedTaxIncluded: false }, { price: 12, valueAddedTaxIncluded: 'True' }),
      money(1200, { tax: 'included' }),
    ],
    ["another price's tax", { priceSpecification: { price: 7, valueAddedTaxIncluded: false } }, money(820)],
    ['a struck price', { priceSpecification: { price: 9, priceType: 'StrikethroughPrice' } }, money(820, { was: 900 })],
    ["a maker's price", { priceSpecification: { price: 9, priceType: 'MSRP' } }, money(820)],
    ['a bulk price', specified({ price: 5, eligibleQuantity: { minValue: 10 } }, { price: 7 }), money(700)],
  ]) {
    it(`reads a price with ${name}`, async () => expect((await read({ offers: offer(own) })).price).to.eql(expected));
  }

  for (const [name, offers] of Object.entries({
    'a used piece': [offer(), offer({ price: 3, itemCondition: 'https://schema.org/UsedCondition' })],
    'a bulk offer': [offer(), offer({ price: 3, eligibleQuantity: { minValue: 10 } })],
    'an empty offer': [offer(), {}],
    'gaps in the list of offers': { 0: offer(), 2: offer() },
  })) {
    it(`reads the usual price past ${name}`, async () => expect((await read({ offers })).price).to.eql(money(820)));
  }

  it('reads reviews as a page words them', async () => {
    const aggregateRating = { ratingValue: '8,5/10', reviewCount: '1,204 reviews' };
    expect((await read({ aggregateRating }, ['reviews'])).reviews).to.eql({ value: 8.5, max: 10, count: 1204 });
  });

  it('quotes a price that it cannot read', async () => {
    expect((await read({ offers: offer({ price: '€5 - €9' }) })).messages).to.include('€5 - €9');
  });

  it('marks a net price, and does not rank it against a gross one', async () => {
    const taxed = (sku, price, valueAddedTaxIncluded) =>
      product({ sku, offers: offer({ price, priceSpecification: { price, valueAddedTaxIncluded } }) });
    const data = [taxed('A', 100, false), taxed('B', 110, true), taxed('C', 120, true)];
    const table = (products) => compareProducts({ products, fields: ['price'] }, { client: client(data) });
    const mixed = await table(['A', 'B']);
    expect(mixed.products.map(({ cells }) => cells.price.value.tax)).to.eql(['excluded', 'included']);
    expect(bestProducts(mixed.products, PRICE)).to.eql([]);
    expect(bestProducts((await table(['B', 'C'])).products, PRICE)).to.eql(['B']);
  });

  it('shows a price until its last day has ended everywhere', async () => {
    const data = product({ offers: offer({ priceValidUntil: '2026-11-27' }) });
    const at = async (time) =>
      (
        await shown(
          client(data, () => Date.parse(time)),
          'MUG',
        )
      ).price;
    expect(await at('2026-11-27T18:00-08:00')).to.eql(money(820));
    expect(await at('2026-11-27T23:59-12:00')).to.eql(money(820));
    expect(await at('2026-11-28T00:00-12:00')).to.equal('invalid-result');
  });

  for (const [name, own, expected] of [
    ['limited goods with no count', { availability: 'http://schema.org/LimitedAvailability' }, 'missing'],
    [
      'limited goods with a count',
      { availability: 'LimitedAvailability', inventoryLevel: 2 },
      { quantity: 2, availability: 'in_stock', low: true },
    ],
    [
      'a pre-order with a date',
      { availability: 'PreOrder', availabilityStarts: '2999-03-01T00:00Z' },
      { availability: 'preorder', availableFrom: '2999-03-01' },
    ],
    ['stock that is not on sale yet', { availabilityStarts: '2999-03-01' }, 'invalid-result'],
    ['two words that disagree', { availability: ['InStock', 'SoldOut'] }, 'invalid-result'],
  ]) {
    it(`reads ${name}`, async () => expect((await read({ offers: offer(own) })).stock).to.eql(expected));
  }

  it('promises no date below the least order', async () => {
    const data = product({ offers: offer({ eligibleQuantity: { minValue: 6 } }) });
    expect(await promised(client(data), 'MUG')).to.equal('quantity-not-allowed');
  });

  it('reads reviews on their own scale', async () => {
    for (const [aggregateRating, expected] of [
      [
        { ratingValue: 88, bestRating: 100, ratingCount: '12' },
        { value: 88, max: 100, count: 12 },
      ],
      [{ ratingValue: '4,5' }, { value: 4.5, max: 5 }],
      [{ ratingValue: 88 }, 'invalid-result'],
      [{ ratingValue: 5, reviewCount: '0' }, 'missing'],
      [{ ratingValue: 0 }, 'missing'],
    ]) {
      expect((await read({ aggregateRating }, ['reviews'])).reviews).to.eql(expected);
    }
  });

  it('lists what a shopper would compare, with its units', async () => {
    const data = product({
      description: 'A mug',
      brand: { name: 'Kiln &amp;amp; Co' },
      color: ['Blue', 'White'],
      height: { value: 9, unitCode: 'CMT' },
      additionalProperty: [{ name: 'Max. fill', value: 0.3, unitText: 'l' }, { value: 'no name' }, 'no object'],
    });
    expect((await specs(client(data), 'MUG')).attributes).to.eql([
      { label: 'Brand', value: 'Kiln & Co' },
      { label: 'Color', value: ['Blue', 'White'] },
      { label: 'Height', value: 9, unit: 'cm' },
      { label: 'Max. fill', value: 0.3, unit: 'l' },
    ]);
  });

  describe('with variants', () => {
    const group = (...skus) => ({
      '@type': 'ProductGroup',
      sku: 'CUP',
      name: 'Cup',
      weight: '100 g',
      hasVariant: [
        product({ sku: skus[0], name: 'Red cup', color: 'Red' }),
        product({ sku: skus[1], name: 'Blue cup', color: 'Blue', weight: '200 g', offers: offer({ price: 9 }) }),
      ],
    });

    it('takes a sku that they inherit as the group', async () => {
      for (const data of [group('CUP', 'CUP'), { ...group('CUP', 'CUP'), sku: undefined }]) {
        const result = await specs(client(data), 'CUP');
        expect(result).to.deep.include({ name: 'Cup', Color: ['Red', 'Blue'], price: money(820, { from: true }) });
        expect(result).not.to.have.any.keys('color', 'weightGrams', 'variants');
      }
    });

    it('lists them by ids that it takes', async () => {
      const cups = client(group('R', 'B'));
      expect((await specs(cups, 'R')).variants).to.eql([
        { id: 'R', label: 'Red' },
        { id: 'B', label: 'Blue' },
      ]);
      expect(await specs(cups, 'B')).to.include({ name: 'Blue cup', weightGrams: 200 });
    });
  });

  describe('in blocks that are not quite JSON', () => {
    const json = JSON.stringify(product({ description: 'Holds; tea // hot', url: 'https://shop.example/mug' }));
    for (const [name, block] of Object.entries({
      CDATA: `<![CDATA[${json}]]>`,
      'CDATA in line comments': `//<![CDATA[\n${json}\n//]]>`,
      'CDATA in block comments': `/* <![CDATA[ */${json}/* ]]> */`,
      'an HTML comment': `<!--\n${json}\n-->`,
      'a semicolon': `${json};\n`,
      'spare commas': json.replace(/}/g, ',}'),
      "JavaScript's escapes": json.replace('"sku"', `"mpn":"Tom\\'s","sku"`),
      'two objects': `{"@type":"WebSite"}\n${json}`,
      'escaped quotation marks': json.replace(/"/g, '&quot;'),
    })) {
      it(`reads past ${name}`, async () => {
        expect(await specs(client([block]), 'MUG')).to.deep.include({
          price: money(820),
          description: 'Holds; tea // hot',
        });
      });
    }

    it('reads past prose with bare quotation marks, and keeps the rest', async () => {
      expect((await shown(client([json.replace('tea', '4" of "tea"')]), 'MUG')).price).to.eql(money(820));
    });

    it('never finishes a block that was cut off', async () => {
      expect((await shown(client([json.slice(0, json.indexOf('.20'))]), 'MUG')).price).to.equal('not-found');
    });
  });
});
