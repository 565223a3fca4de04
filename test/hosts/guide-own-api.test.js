import { text } from 'node:stream/consumers';
import { expect } from 'chai';
import { snippets } from '../helpers/manual.js';
import { launch, open, serve, settledSnapshot } from '../helpers/pages.js';

const [ROUTES, SEEDED] = snippets('docs/tools.md', 'html');
const [CLIENTS] = snippets('docs/tools.md', 'js');

const SCRIPT = '<script src="/js/grounded-elements.shop.js"></script>';
const IMPORT_MAP = '<script type="importmap">{ "imports": { "grounded-elements/core": "/js/core.js" } }</script>';
const CORE = 'export const { batched, createHttpClient, createToolClient } = GroundedElements;';

const specsOf = (id) => ({ price: { amount: id === 'bag-01' ? 2900 : 5900, currency: 'USD' } });

describe('the guide to your own API', () => {
  let browser, site, markup, stock, asked;

  async function answer(request, { pathname, searchParams }) {
    if (pathname === '/api/products') return searchParams.getAll('id').map(specsOf);
    if (pathname.startsWith('/api/products/')) return specsOf(pathname.split('/').pop());
    if (pathname === '/legacy/stock') return { qty: `${stock + 1}` };
    await text(request);
    return { quantity: stock };
  }

  before(async () => {
    browser = await launch();
    site = await serve(async (request, response, next) => {
      const url = new URL(request.url, site.url);
      if (url.pathname === '/') return response.setHeader('content-type', 'text/html').end(markup);
      if (url.pathname === '/js/core.js') return response.setHeader('content-type', 'text/javascript').end(CORE);
      if (!/^\/(api|legacy|tools)\//.test(url.pathname))
        return ((request.url = request.url.replace('/js/', '/dist/')), next());
      asked.push(request.url);
      response.end(JSON.stringify(await answer(request, url)));
    });
  });
  after(() => Promise.all([browser.close(), site.close()]));
  beforeEach(() => ([stock, asked] = [7, []]));

  async function show(html) {
    markup = html;
    const page = await open(browser, site.url);
    await settledSnapshot(page, 'compare-table');
    expect(page.problems).to.eql([]);
    return page;
  }
  async function valuesOn(page) {
    const { products } = await settledSnapshot(page, 'compare-table');
    return products.map(({ cells }) => [cells.price?.value.amount, cells.stock.value.quantity]);
  }

  it('fills a table from routes', async () => {
    expect(await valuesOn(await show(ROUTES))).to.eql([
      [2900, 7],
      [5900, 7],
    ]);
  });

  it('fills it from a reshaped reply and a batch', async () => {
    const page = await show(`${IMPORT_MAP}${ROUTES}<script type="module">${CLIENTS}</script>`);
    expect(await valuesOn(page)).to.eql([
      [2900, 8],
      [5900, 8],
    ]);
    expect(asked).to.have.members([
      '/api/products?id=bag-01&id=bag-02',
      '/legacy/stock?sku=bag-01',
      '/legacy/stock?sku=bag-02',
    ]);
  });

  it('fills it from fresh evidence with no request, until the account changes', async () => {
    const page = await show(SCRIPT + SEEDED.replace('2026-11-08T10:00:00Z', new Date().toJSON()));
    expect(await valuesOn(page)).to.eql([[undefined, 4]]);
    expect(asked).to.eql([]);
    await page.$eval('tool-provider', (provider) => provider.setAttribute('account', 'customer-1042'));
    expect(await valuesOn(page)).to.eql([[undefined, 7]]);
  });

  it('asks the provider’s tools in place of evidence that has expired', async () => {
    const page = await show(SCRIPT + SEEDED.replace('2026', '2020'));
    expect(await valuesOn(page)).to.eql([[undefined, 7]]);
    expect(asked).to.eql(['/tools/get_stock']);
  });
});
