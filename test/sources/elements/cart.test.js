import { expect } from '@open-wc/testing';
import { createShopifyClient } from '../../../src/sources/shopify/index.ts';
import { createVendureClient } from '../../../src/sources/vendure/index.ts';
import { createWooCommerceClient } from '../../../src/sources/woocommerce/index.ts';

/** The test server answers this file, whatever the query. */
const FILE = '/test/sources/elements/jug.html';

/** Runs `send`, and waits until the browser has reported its request. */
async function reported(send) {
  const seen = new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => {
      if (list.getEntries().some(({ name }) => name.includes(FILE))) setTimeout(resolve, 0, observer);
    });
    observer.observe({ type: 'resource' });
  });
  await send();
  (await seen).disconnect();
}
const request = (query) => reported(async () => (await fetch(FILE + query)).text());

describe('a source tells that the page has changed its cart', () => {
  const realFetch = window.fetch;
  let changes, stop;
  function listenTo(client) {
    changes = [];
    stop = client.subscribe((change) => changes.push(change));
    return client;
  }
  afterEach(() => {
    stop();
    window.fetch = realFetch;
    delete window.jQuery;
  });

  for (const [create, reads, writes] of [
    [createShopifyClient, ['/cart.js', '/products/cart.js'], ['/fr/cart/add.js', '/cart/change', '/cart/update.js']],
    [
      createWooCommerceClient,
      ['/wc/store/v1/cart', '/wc/store/v1/products/1', 'wc-ajax=get_refreshed_fragments'],
      ['/wc/store/v1/batch', '%2Fwc%2Fstore%2Fv1%2Fcart%2Fupdate-item', 'wc-ajax=add_to_cart', 'wc-ajax=apply_coupon'],
    ],
  ]) {
    it(`by the requests that write, in ${create.name}`, async () => {
      listenTo(create());
      for (const path of reads) await request(`?${path}`);
      expect(changes).to.eql([]);
      for (const path of writes) await request(`?${path}`);
      expect(changes).to.eql(writes.map(() => ({ name: 'get_cart' })));
    });
  }

  it('by any request to Vendure but its own', async () => {
    // The test server takes no POST.
    window.fetch = (url) => realFetch(url);
    const client = listenTo(createVendureClient({ endpoint: FILE }));
    await reported(() => client.call('get_cart', {}, { signal: new AbortController().signal }).catch(() => {}));
    expect(changes).to.eql([]);
    await request('?languageCode=de');
    expect(changes).to.eql([{ name: 'get_cart' }]);
  });

  it('by WooCommerce’s events, beside the host’s own, until it is stopped', () => {
    const bound = new Map();
    window.jQuery = () => ({
      on: (names, listener) => bound.set(names, listener),
      off: (names) => bound.delete(names),
    });
    const own = new Set();
    listenTo(createWooCommerceClient({ subscribe: (listener) => (own.add(listener), () => own.delete(listener)) }));
    const changeAll = () => {
      document.body.dispatchEvent(new Event('wc-blocks_added_to_cart'));
      for (const [names, listener] of bound) if (names.split(' ').includes('updated_wc_div')) listener();
      for (const listener of own) listener({ name: 'get_stock' });
    };
    changeAll();
    stop();
    changeAll();
    expect(changes.map(({ name }) => name)).to.eql(['get_cart', 'get_cart', 'get_stock']);
  });
});
