import { expect } from 'chai';
import { createWooCommerceClient } from '../../src/sources/woocommerce/index.ts';
import { storeApi, wooCart, wooLine, wooProduct, wooRate } from '../helpers/store-api.js';
import { ask, failureOf, useShop, verdictOf } from './support.js';

const POST = wooRate('flat_rate:1', 'Post &amp; packing', 500, { selected: true });
const PICKUP = wooRate('local_pickup:2', 'Collect', 0);
const pounds = (amount, tax) => ({ amount, currency: 'GBP', ...(tax && { tax }) });

describe('a WooCommerce cart', () => {
  const shop = useShop();
  const open = (cart, options) => {
    shop.answer = storeApi([wooProduct(1), wooProduct(2)], { cart, ...options });
    return createWooCommerceClient({ baseUrl: shop.url });
  };
  const read = (...cart) => ask(open(wooCart(...cart)), 'get_cart', {});
  const lines = [wooLine(1, 2)];

  it('has its lines, its address and the prices of its checkout', async () => {
    const own = { name: 'Wok &#8211; steel', variation: [{ value: 'L' }], show_backorder_badge: true };
    expect(await read([wooLine(1, '2', own)], [POST, PICKUP])).to.eql({
      items: [{ productId: '1', quantity: 2, name: 'Wok – steel, L', backorder: true }],
      accepted: true,
      region: 'SW1A 1AA',
      country: 'GB',
      method: 'flat_rate:1',
      rates: [
        { id: 'flat_rate:1', label: 'Post & packing', price: pounds(600, 'included') },
        { id: 'local_pickup:2', label: 'Collect', kind: 'pickup', price: pounds(0) },
      ],
    });
  });

  it('shows tax as the cart does', async () => {
    const totals = { line_subtotal: '2000', line_subtotal_tax: '400' };
    const rateWith = async (price) => (await read([wooLine(1, 2, { totals, prices: { price } })], [POST])).rates[0];
    expect((await rateWith('1200')).price).to.eql(pounds(600, 'included'));
    expect((await rateWith('1000')).price).to.eql(pounds(500, 'excluded'));
  });

  it('adds up a rate over its packages, and leaves out one that a package lacks', async () => {
    const shipping_rates = [[POST, PICKUP], [POST]].map((shipping_rates) => ({ items: lines, shipping_rates }));
    const { rates } = await read(lines, [], { shipping_rates });
    expect(rates.map(({ id, price }) => [id, price.amount])).to.eql([['flat_rate:1', 1200]]);
  });

  it('says that there is no rate only once it has an address', async () => {
    expect((await read(lines, [])).rates).to.eql([]);
    expect(await read(lines, [], { shipping_address: { postcode: '' } })).not.to.have.property('rates');
    expect(await read(lines, [], { shipping_rates: [] })).not.to.have.property('rates');
  });

  it('says that its prices are estimates until it has a postcode', async () => {
    expect(await read(lines, [POST], { shipping_address: { country: 'GB' } })).to.include({ estimated: true });
  });

  it('tells the lines that are not sent', async () => {
    const ships = async (own) =>
      (await read([...lines, wooLine(2, 1)], [], own)).items.map(({ ships = true }) => ships);
    expect(await ships({ shipping_rates: [{ items: lines, shipping_rates: [POST] }] })).to.eql([true, false]);
    expect(await ships({ shipping_rates: [], needs_shipping: false })).to.eql([false, false]);
    expect(await ships({ shipping_rates: [] })).to.eql([true, true]);
  });

  it('gets a date only where the shop accepts it', async () => {
    const errors = [{ message: 'Not enough &quot;Pan 1&quot;.' }];
    const verdict = (...cart) => verdictOf(open(wooCart(...cart)), { cart: true, region: undefined });
    expect(await read(lines, [POST], { errors })).to.include({ accepted: false, note: 'Not enough "Pan 1".' });
    expect(await verdict(lines, [POST], { errors })).to.equal('cart-refused');
    expect(await verdict(lines, [])).to.equal('not-covered');
    expect(await verdict(lines, [POST])).to.equal('on-time');
  });

  it('is found with plain permalinks, and is not empty where the reply is no cart', async () => {
    const client = open(wooCart(lines, [POST]), { addresses: ['query'] });
    expect((await ask(client, 'get_cart', {})).items).to.have.length(1);
    expect(await failureOf(ask(open({ code: 'closed' }), 'get_cart', {}))).to.include({ reason: 'invalid-result' });
  });
});
