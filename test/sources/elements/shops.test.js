import { expect, fixture } from '@open-wc/testing';
import { compareProducts } from '../../../src/entries/core.ts';
import '../../../src/entries/define/compare-table.ts';
import { createJsonLdClient } from '../../../src/sources/json-ld/index.ts';
import { createWooCommerceClient } from '../../../src/sources/woocommerce/index.ts';
import { PAGE_FIELDS, PAGES } from '../../helpers/product-pages.js';
import { storeApi, wooFamily, wooProduct } from '../../helpers/store-api.js';

async function shown(id) {
  const { products } = await compareProducts({ products: [id], fields: PAGE_FIELDS }, { client: createJsonLdClient() });
  const { cells, ...header } = products[0];
  return { ...header, ...Object.fromEntries(PAGE_FIELDS.map((key) => [key, cells[key].value ?? cells[key].reason])) };
}

describe('shops in a browser', () => {
  const realFetch = window.fetch;
  afterEach(() => (window.fetch = realFetch));

  for (const [name, path, html, expected] of PAGES) {
    it(`reads a page with ${name}`, async () => {
      window.fetch = async () => new Response(html);
      expect(await shown(path)).to.deep.include(expected);
    });
  }

  it("reads the page's own microdata by a sku", async () => {
    await fixture(`<div itemscope itemtype="https://schema.org/Product">
      <b itemprop="name">Lamp</b> <i itemprop="sku">L-1</i> <span itemprop="price">£45</span></div>`);
    expect(await shown('L-1')).to.deep.include({ name: 'Lamp', price: { amount: 4500, currency: 'GBP' } });
  });

  it('fills a table of twelve WooCommerce products with three requests, and again on a refresh', async () => {
    const pans = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((id) => wooProduct(id, { name: 'Caf&eacute; <em>pan</em> &#150;' }));
    const answer = storeApi([...pans, ...wooFamily(20), ...wooFamily(30)]);
    let requests = 0;
    window.fetch = async (url) => (requests++, Response.json(answer(url)));
    const table = await fixture('<compare-table manual products="1,2,3,4,5,6,7,8,9,20,31,32"></compare-table>');
    table.toolClient = createWooCommerceClient();
    for (const round of [1, 2]) {
      await table.refresh();
      expect(table.snapshot.calls.map(({ state }) => state)).to.eql(Array(24).fill('known'));
      expect(requests).to.equal(3 * round);
    }
    expect(table.snapshot.products[0].name).to.equal('Café pan –');
  });
});
