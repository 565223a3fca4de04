import { expect } from 'chai';
import { createWooCommerceClient } from '../../src/sources/woocommerce/index.ts';
import { shown, text, useShop } from './support.js';

const PRICES = { price: '1850', price_range: null, currency_code: 'GBP', currency_minor_unit: 2 };
const KETTLE = {
  id: 12,
  name: 'Tom&#8217;s Pots &amp; Pans &lt;3',
  variation: '',
  permalink: 'https://shop.example/kettle',
  images: [{ src: 'https://shop.example/kettle.jpg' }],
  prices: PRICES,
  average_rating: '0',
  is_purchasable: true,
  is_in_stock: true,
  is_on_backorder: false,
  low_stock_remaining: null,
};

describe('createWooCommerceClient', () => {
  const shop = useShop();
  const read = (own, fields) => {
    shop.routes['/store/wp-json/wc/store/v1/products/12'] = { ...KETTLE, ...own };
    return shown(createWooCommerceClient({ baseUrl: `${shop.url}/store/` }), 12, fields);
  };
  const price = async (prices, own) => (await read({ prices: { ...PRICES, ...prices }, ...own })).price;

  it('reads a product with one request', async () => {
    expect(await read()).to.deep.include({
      name: 'Tom’s Pots & Pans <3',
      href: KETTLE.permalink,
      image: KETTLE.images[0].src,
      price: { amount: 1850, currency: 'GBP' },
      weightGrams: 'missing',
      stock: { availability: 'in_stock' },
    });
    expect(shop.requests).to.have.length(1);
  });

  it('names a variation', async () => {
    expect((await read({ name: 'Kettle', variation: 'Colour: Red' })).name).to.equal('Kettle, Colour: Red');
  });

  it("turns the shop's decimals into ISO's", async () => {
    expect(await price({ price: '4990', currency_code: 'HUF', currency_minor_unit: 0 })).to.include({ amount: 499000 });
    expect(await price({ price: '120000', currency_code: 'JPY' })).to.include({ amount: 1200 });
    expect(await price({ price: '82000', currency_minor_unit: 4 })).to.include({ amount: 820 });
    expect(await price({ price: '82005', currency_minor_unit: 4 })).to.equal('invalid-result');
    expect(await price({ currency_minor_unit: undefined })).to.equal('invalid-result');
  });

  it('gives the lowest price of a range', async () => {
    const price_range = { min_amount: '1500', max_amount: '2100' };
    expect(await price({ price_range })).to.eql({ amount: 1500, currency: 'GBP', from: true });
  });

  it('tells a free product from one with no price', async () => {
    expect(await price({ price: '0' })).to.include({ amount: 0 });
    expect(await price({ price: '0' }, { is_purchasable: false })).to.equal('missing');
  });

  it('reads stock', async () => {
    for (const [own, expected] of [
      [{ is_on_backorder: true }, { availability: 'backorder' }],
      [{ stock_availability: { class: 'available-on-backorder' } }, { availability: 'backorder' }],
      [{ is_in_stock: false }, { availability: 'out_of_stock' }],
      [{ low_stock_remaining: 2 }, { quantity: 2, availability: 'in_stock' }],
      [{ is_in_stock: undefined }, 'missing'],
    ]) {
      expect((await read(own)).stock).to.eql(expected);
    }
  });

  it("reads a weight only with the shop's unit", async () => {
    for (const [weight, formatted_weight, expected] of [
      ['1.005', '1,005 kg', 1005],
      [undefined, '2,5&nbsp;kg', 2500],
      ['2', '2 lbs', 907.18474],
      ['', 'N/A', 'missing'],
      ['0', '0 kg', 'missing'],
      ['2.5', undefined, 'missing'],
      ['2', '2 stone', 'invalid-result'],
    ]) {
      expect((await read({ weight, formatted_weight })).weightGrams).to.equal(expected);
    }
  });

  it("offers the shop's attributes, none of which can pass for a failure or a price", async () => {
    const attribute = (name, ...terms) => ({ name, terms: terms.map((term) => ({ name: term })) });
    const attributes = [
      attribute('Finish', 'Steel', 'Salt &amp; pepper'),
      attribute('error', '1%'),
      attribute('price', '1'),
    ];
    expect(await read({ attributes }, ['price', text('Finish'), text('rating')])).to.deep.include({
      Finish: 'Steel, Salt & pepper',
      rating: 'missing',
      price: { amount: 1850, currency: 'GBP' },
    });
  });

  it('refuses a reply that is no product', async () => {
    expect((await read({ id: undefined })).stock).to.equal('invalid-result');
  });
});
