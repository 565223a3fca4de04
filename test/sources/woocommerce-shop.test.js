import { expect } from 'chai';
import { formatMoney } from '../../src/core/adapting.ts';
import { compareProducts } from '../../src/entries/core.ts';
import { createWooCommerceClient } from '../../src/sources/woocommerce/index.ts';
import { storeApi, wooFamily, wooProduct } from '../helpers/store-api.js';
import { failureOf, promised, shown, specs, stock, text, useShop, verdictOf } from './support.js';

const pans = (count) => Array.from({ length: count }, (_, index) => wooProduct(index + 1));
const other = '<span class="woocommerce-Price-amount amount"><bdi>22,20&nbsp;<span>€</span></bdi></span>';
const SOLD_OUT = { is_in_stock: false, stock_availability: { class: 'out-of-stock' } };

describe('a WooCommerce shop', () => {
  const shop = useShop();
  const open = (products, options) => {
    shop.answer = storeApi(products, options);
    return createWooCommerceClient({ baseUrl: shop.url });
  };
  const one = (own) => open([wooProduct(1, own)]);
  const states = async (client, products, options) => {
    const table = await compareProducts({ products }, { client, ...options });
    return table.products.map(({ cells }) => cells.stock.reason ?? cells.price.state);
  };

  describe('requests', () => {
    for (const concurrency of [1, 6]) {
      it(`are three for twelve products of every type, ${concurrency} at a time`, async () => {
        const client = open([...pans(8), ...wooFamily(20), ...wooFamily(30), ...wooFamily(40)]);
        const ids = [1, 2, 3, 4, 5, 6, 7, 8, 20, 31, 32, 41];
        expect(await states(client, ids, { concurrency })).to.eql(ids.map(() => 'known'));
        expect(shop.requests).to.have.length(3);
      });
    }

    it('are one for a hundred simple products, and one more for each refresh', async () => {
      const client = open(pans(100));
      const ids = pans(100).map(({ id }) => id);
      for (const round of [1, 2]) {
        expect(await states(client, ids, { queryId: 'same' })).to.eql(ids.map(() => 'known'));
        expect(shop.requests).to.have.length(round);
      }
    });

    for (const address of ['path', 'query']) {
      it(`find an API that answers only by ${address}`, async () => {
        const client = () => open([...pans(2), ...wooFamily(20)], { addresses: [address] });
        expect(await states(client(), [1])).to.eql(['known']);
        expect(await states(client(), [9])).to.eql(['not-found']);
        expect(await states(client(), [1, 2, 21, 9])).to.eql(['known', 'known', 'known', 'not-found']);
      });
    }

    it('tell a product that lists hide from one that does not exist', async () => {
      expect(await states(open(pans(3), { unlisted: [2] }), [1, 2, 9])).to.eql(['known', 'known', 'not-found']);
    });

    it('keep an id from adding to the query or leaving the path', async () => {
      const odd = ['3&per_page=1', '3,4', '../cart'];
      expect(await states(open(pans(4)), [1, 2, ...odd])).to.eql(['known', 'known', ...odd.map(() => 'not-found')]);
      expect(shop.requests[0]).to.include('include=1,2&');
    });

    it('pass on a refusal of the list, and ask no further', async () => {
      const client = open([]);
      shop.answer = () => 403;
      expect(await states(client, [1, 2])).to.eql(['denied', 'denied']);
      expect(shop.requests).to.have.length(1);
    });

    it('wait as long as the rate limit says', async () => {
      const client = open([]);
      shop.answer = () => (response) => response.writeHead(400, { 'RateLimit-Retry-After': 7 }).end();
      const errors = await Promise.all(pans(12).map(({ id }) => failureOf(stock(client, id))));
      for (const error of errors) expect(error).to.include({ retryAfterMs: 7000 });
      expect(shop.requests).to.have.length(1);
    });

    it("give every product of a cached list that list's age", async () => {
      const client = open([]);
      shop.answer = () => (response) => response.setHeader('age', 600).end(JSON.stringify(pans(2)));
      expect(await states(client, [1, 2])).to.eql(['stale', 'stale']);
    });
  });

  describe('prices', () => {
    const price = async (own) => (await shown(one(own), 1)).price;
    const suffix = (note) => ({ price_html: `£18.50 <small class="woocommerce-price-suffix">${note}</small>` });

    it('have the regular price while on sale', async () => {
      const prices = { ...wooProduct().prices, regular_price: '2000' };
      expect(await price({ prices, on_sale: true })).to.eql({ amount: 1850, currency: 'GBP', was: 2000 });
      expect(await price({ prices, on_sale: false })).to.eql({ amount: 1850, currency: 'GBP' });
    });

    it('have the tax basis that the words after them state', async () => {
      for (const [tax, notes] of [
        [
          'excluded',
          [
            'ex. VAT',
            '+ VAT',
            'zzgl. 19% MwSt.',
            'HT',
            'IVA no incluido',
            '（税抜）',
            `excl. VAT (${other} incl. VAT)`,
            `ex VAT ${other} inc VAT`,
          ],
        ],
        ['included', ['incl. VAT', 'inkl. MwSt.', 'TTC', 'IVA inclusa', '含税', `inkl. MwSt. (netto: ${other})`]],
        [undefined, ['each', `${other} incl. VAT`, `incl. VAT: ${other}`]],
      ]) {
        for (const note of notes) expect((await price(suffix(note))).tax, note).to.equal(tax);
      }
    });

    it('are written as the shop writes them, where the page would write them otherwise', async () => {
      const written = (currency_code, currency_prefix, currency_suffix, marks) => {
        const [currency_thousand_separator, currency_decimal_separator] = marks;
        const format = { currency_prefix, currency_suffix, currency_thousand_separator, currency_decimal_separator };
        return price({ prices: { ...wooProduct().prices, price: '129900', currency_code, ...format } });
      };
      expect(formatMoney(await written('EUR', '', ' €', '.,'), 'en')).to.match(/^1\.299,00\s€$/);
      expect(await written('GBP', '£', '', ',.')).to.eql({ amount: 129900, currency: 'GBP' });
    });

    it("have a subscription's period", async () => {
      const price_html = '£18.50 <span class="subscription-details"> / month</span>';
      expect(await price({ price_html })).to.include({ per: 'month' });
    });
  });

  describe('stock', () => {
    const shows = (text, maximum) => ({ stock_availability: { text }, add_to_cart: { maximum } });

    it('has the count that the shop shows, and never its limit on buying', async () => {
      for (const [own, quantity] of [
        [shows('57 in stock', 57), 57],
        [shows('57 in stock (can be backordered)', 9999), 57],
        [shows('57 vorrätig', 57), 57],
        [shows('57 vorrätig (kann nachbestellt werden)', 9999), 57],
        [shows('在庫57個', 9999), 57],
        [shows('Ships in 3 days', 57), undefined],
        [shows('In 3 Tagen vorrätig', 9999), undefined],
        [shows('In stock', 12), undefined],
        [shows('', 9999), undefined],
      ]) {
        expect((await stock(one(own), 1)).quantity, own.stock_availability.text).to.equal(quantity);
      }
    });

    for (const [name, own, reason, quantity] of [
      ['an unpriced product', { is_purchasable: false }, 'not-for-sale'],
      ['a grouped product', { type: 'grouped' }, 'not-for-sale'],
      ['a protected product', { is_password_protected: true }, 'not-for-sale'],
      ['an external product', { type: 'external', is_purchasable: false }, /not-for-sale|invalid-result|missing/],
      ['variations that are sold out or unpriced', { stock_availability: { class: 'out-of-stock' } }, 'out-of-stock'],
      ['two of what is sold singly', { sold_individually: true, ...shows('5 in stock', 1) }, 'quantity-not-allowed', 2],
      ['fewer than the minimum', { add_to_cart: { minimum: 4 } }, 'quantity-not-allowed'],
    ]) {
      it(`promises no date for ${name}`, async () => {
        expect(await promised(one(own), 1, quantity)).to.match(new RegExp(reason));
      });
    }

    for (const [name, own, quantity, reason] of [
      ['goods that are not counted', {}, 2, 'on-time'],
      ['a hidden count of 12', shows('In stock', 12), 12, 'on-time'],
      ['a hidden count of 12', shows('In stock', 12), 13, 'quantity-not-allowed'],
      ['a hidden count with backorders', shows('In stock', 9999), 2, 'missing'],
      ['three, with backorders', shows('3 in stock', 9999), 3, 'on-time'],
      ['three, with backorders', shows('3 in stock', 9999), 5, 'backorder'],
      ['three', shows('3 in stock', 3), 5, 'not-enough-stock'],
      ['a download', { extensions: { 'grounded-elements': { ships: false } } }, 1, 'nothing-to-ship'],
    ]) {
      it(`says ${reason} for ${quantity} of ${name}`, async () => {
        expect(await promised(one(own), 1, quantity)).to.equal(reason);
      });
    }

    it("adds up the variations that share their parent's", async () => {
      const items = [
        { productId: 21, quantity: 2 },
        { productId: 22, quantity: 1 },
      ];
      for (const level of [shows('2 in stock', 2), shows('In stock', 2)]) {
        const [parent, ...children] = wooFamily(20, level, level);
        expect(await verdictOf(open([{ ...parent, ...level }, ...children]), { items })).to.equal('not-enough-stock');
        expect(await verdictOf(open([parent, ...children]), { items })).to.equal('on-time');
      }
    });

    it('says what is bought on its own page', async () => {
      const others = [{ type: 'grouped' }, { type: 'external' }, { has_options: true }, {}];
      const client = open([...wooFamily(20), ...others.map((own, index) => wooProduct(index + 1, own))]);
      const results = await Promise.all([1, 2, 3, 21, 4, 20, 22].map((id) => stock(client, id)));
      expect(results.map(({ buyOnPage }) => !!buyOnPage)).to.eql([true, true, true, true, false, false, false]);
    });

    it("promises no date for a protected product's variation", async () => {
      const [parent, ...children] = wooFamily(20);
      expect(await promised(open([parent, ...children]), 21)).to.equal('on-time');
      const locked = open([{ ...parent, is_password_protected: true }, ...children]);
      expect(await promised(locked, 21)).to.equal('not-for-sale');
    });

    it('is that of the best variation', async () => {
      expect(await promised(open(wooFamily(20, SOLD_OUT)), 20)).to.equal('on-time');
      expect(await promised(open(wooFamily(20, SOLD_OUT, { is_on_backorder: true })), 20)).to.equal('backorder');
    });
  });

  describe('variations', () => {
    it('give their product a weight only if they share one', async () => {
      expect((await shown(open(wooFamily(20)), 20)).weightGrams).to.equal('missing');
      expect((await shown(open(wooFamily(20, {}, { weight: '1' })), 20)).weightGrams).to.equal(1000);
    });

    it("have their own values, and their parent's other attributes, reviews and siblings", async () => {
      const client = open(wooFamily(20));
      expect(await specs(client, 22)).to.deep.include({
        weightGrams: 2000,
        reviews: { value: 4.5, max: 5, count: 2 },
        attributes: [
          { label: 'Size', value: 'L' },
          { label: 'Colour', value: 'Salt & pepper' },
          { label: 'Max. heat', value: '260 °C' },
        ],
        variants: [
          { id: '21', label: 'S' },
          { id: '22', label: 'L, Salt & pepper' },
        ],
      });
      expect((await specs(client, 21)).Colour).to.eql(['Red', 'Salt & pepper']);
      expect(await shown(client, 21, [text('Max. heat')])).to.include({ 'Max. heat': '260 °C' });
    });

    it('keep their values where the parent does not list them, or cannot be had', async () => {
      const [parent, ...children] = wooFamily(20);
      for (const products of [[{ ...parent, variations: [] }, ...children], children]) {
        expect(await specs(open(products), 22)).to.include({ Size: 'L', Colour: 'Salt & pepper' });
      }
    });
  });

  it("reads a weight in the shop's language", async () => {
    expect((await shown(one({ formatted_weight: '0,5 кг' }), 1)).weightGrams).to.equal(500);
  });

  it('gives a name as plain text', async () => {
    for (const [name, expected] of [
      ['Caf&eacute; <em>Pro</em>&trade;', 'Café Pro™'],
      ['Salt &amp;amp; pepper&nbsp;mill', 'Salt & pepper mill'],
      ['&Ccaron;aj &#150; &#x1F375;', 'Čaj – 🍵'],
      ['Cable <USB-C> for R&D; 1 &lt; 2', 'Cable <USB-C> for R&D; 1 < 2'],
    ]) {
      expect((await specs(one({ name }), 1)).name).to.equal(expected);
    }
  });

  it('lets one bad attribute spoil only its own cell', async () => {
    const attribute = (name, value) => ({ name, terms: [{ name: value }] });
    const attributes = [attribute('Story', 'x'.repeat(3000)), null, attribute('Lid', 'Glass')];
    expect(await shown(one({ attributes }), 1, ['*'])).to.include({ Story: 'too-large', Lid: 'Glass' });
  });
});
