import { expect } from 'chai';
import { once } from 'node:events';
import { compareProducts } from '../../src/entries/core.ts';
import { createWooCommerceClient } from '../../src/sources/woocommerce/index.ts';
import { failureOf, specs, stock, useShop } from './support.js';

const path = (id) => `/wp-json/wc/store/v1/products/${id}`;
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

describe('sharing one request between specs and stock', () => {
  const shop = useShop();
  const query = { queryId: 'fixed' };
  const realNow = Date.now;
  let client;
  beforeEach(() => {
    client = createWooCommerceClient({ baseUrl: shop.url });
    for (let id = 0; id < 100; id++) shop.routes[path(id)] = { id, is_in_stock: true };
  });
  afterEach(() => (Date.now = realNow));
  /** Holds the next request for product 1, and gives its response. */
  const hold = () => new Promise((resolve) => (shop.routes[path(1)] = resolve));

  for (const concurrency of [1, 3, 6]) {
    it(`asks once for each product and query, ${concurrency} at a time, also under one query id`, async () => {
      const products = Array.from({ length: 100 }, (_, id) => id);
      for (const round of [1, 2, 3]) {
        await compareProducts({ products }, { client, concurrency, ...query });
        // This shop has no lists, so each product is asked for by itself.
        expect(shop.requests.filter((url) => !url.includes('include='))).to.have.length(100 * round);
      }
    });
  }

  it('dates a reused reply by its request', async () => {
    const before = Date.now();
    await specs(client, 1, query);
    const after = Date.now();
    Date.now = () => realNow() + 20_000;
    expect(Date.parse((await stock(client, 1, query)).checkedAt)).to.be.within(before, after);
    expect(shop.requests).to.have.length(1);
  });

  it("dates it on the server's clock where the device is wrong", async () => {
    Date.now = () => realNow() - 3_600_000;
    await specs(client, 1, query);
    expect(Date.parse((await stock(client, 1, query)).checkedAt)).to.be.closeTo(realNow(), 60_000);
    expect(client.clock()).to.be.closeTo(realNow(), 60_000);
  });

  it('reuses nothing across queries, or after half a minute', async () => {
    await specs(client, 1, query);
    await stock(client, 1);
    Date.now = () => realNow() + 31_000;
    await stock(client, 1, query);
    expect(shop.requests).to.have.length(3);
  });

  it('asks anew on an expiry, and again on a refresh after it', async () => {
    await Promise.all([specs(client, 1, query), stock(client, 1, query)]);
    shop.routes[path(1)].is_in_stock = false;
    expect(await stock(client, 1, query)).to.include({ availability: 'out_of_stock' });
    await nextTask();
    shop.routes[path(1)].name = 'Renamed';
    const [result] = await Promise.all([specs(client, 1, query), stock(client, 1, query)]);
    expect(result.name).to.equal('Renamed');
    expect(shop.requests).to.have.length(3);
  });

  it('lets one caller leave without failing the other', async () => {
    const held = hold();
    const first = new AbortController();
    const [left, stayed] = [specs(client, 1, { ...query, signal: first.signal }), stock(client, 1, query)];
    const response = await held;
    first.abort();
    expect((await failureOf(left)).name).to.equal('AbortError');
    response.end('{"id":1,"is_in_stock":true}');
    expect(await stayed).to.include({ availability: 'in_stock' });
  });

  it('drops the request when all have left, and gives a latecomer a new one', async () => {
    const held = hold();
    const controller = new AbortController();
    const left = failureOf(specs(client, 1, { ...query, signal: controller.signal }));
    const closed = once(await held, 'close');
    controller.abort();
    await Promise.all([left, closed]);
    shop.routes[path(1)] = { id: 1, is_in_stock: true };
    expect(await stock(client, 1, query)).to.include({ availability: 'in_stock' });
  });

  it('recovers from a failure on the next try', async () => {
    shop.routes[path(1)] = (response) => response.destroy();
    const run = async () => (await compareProducts({ products: [1] }, { client, ...query })).products[0].cells.stock;
    expect(await run()).to.include({ reason: 'network' });
    shop.routes[path(1)] = { id: 1, is_in_stock: true };
    expect(await run()).to.include({ state: 'known' });
  });
});
