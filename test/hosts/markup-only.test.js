import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { snippets } from '../helpers/manual.js';
import { launch, open, root, serve, settledSnapshot } from '../helpers/pages.js';

/** A Wednesday, before every cutoff in the snippets. */
const NOW = '2027-03-03T09:00:00Z';

const html = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>${body}</html>`;

const jsonLd = (sku, price, kilos, availability = 'InStock') =>
  `<script type="application/ld+json">${JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'Product',
    sku,
    name: `The ${sku}`,
    weight: { '@type': 'QuantitativeValue', value: kilos, unitCode: 'KGM' },
    offers: { '@type': 'Offer', price, priceCurrency: 'EUR', availability: `https://schema.org/${availability}` },
  })}</script>`;

const shopify = (title, price) => ({
  title,
  options: ['Colour'],
  variants: [{ id: 7, price, weight: 450, available: true, option1: 'Moss' }],
});

describe('a page with markup and the shop script, and no code of its own', () => {
  let browser, site, page, routes;

  before(async () => {
    const script = readFileSync(join(root, 'dist/grounded-elements.shop.js'), 'utf8');
    browser = await launch();
    site = await serve(({ url }, response) => {
      const isScript = url.endsWith('/grounded-elements.shop.js');
      const body = isScript ? script : routes[url];
      const type = isScript ? 'text/javascript' : typeof body === 'string' ? 'text/html' : 'application/json';
      response.writeHead(body ? 200 : 404, { 'content-type': type, date: new Date(NOW).toUTCString() });
      response.end(typeof body === 'string' ? body : JSON.stringify(body));
    });
  });
  after(() => Promise.all([browser?.close(), site?.close()]));
  afterEach(() => page.close());

  /** Opens the page, types a postcode, does what a shopper must to `compare`, and returns what the page shows. */
  async function shop(body, postcode, others, compare = () => settledSnapshot(page, 'compare-table')) {
    routes = { '/': html(body), ...others };
    page = await open(browser, 'about:blank');
    await page.evaluateOnNewDocument((now) => {
      const [start, shift] = [Date.now, Date.parse(now) - Date.now()];
      const timeOrigin = performance.timeOrigin + shift;
      Date.now = () => start() + shift;
      Object.defineProperty(performance, 'timeOrigin', { value: timeOrigin });
    }, NOW);
    await page.goto(site.url);
    await page.type('delivery-check >>> [part~=region]', `${postcode}\n`);
    await settledSnapshot(page, 'delivery-check');
    const texts = (selector) =>
      page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent.replace(/\s+/g, ' ').trim()));
    const [verdict] = await texts('delivery-check >>> [part~=verdict]');
    await compare();
    const field = (key) => texts(`>>> [part~=cell][data-field=${key}]`);
    expect(page.problems).to.eql([]);
    return {
      prices: (await field('price')).map((text) => text.replace(/\s*Lowest price/, '')),
      stock: await field('stock'),
      weights: await field('weightGrams'),
      verdict,
    };
  }

  it('shows a table and a delivery date from its own JSON-LD', async () => {
    const rules = {
      timeZone: 'Europe/Berlin',
      country: 'DE',
      cutoff: '16:00',
      regions: [{ match: ['10*'], transitDays: 3 }],
    };
    const shown = await shop(
      `${jsonLd('mug', '19.90', 0.35)}<script type="application/ld+json">{ broken</script>
      ${jsonLd('jug', 42, 1.1, 'OutOfStock')}
      <script src="/grounded-elements.shop.js" defer></script>
      <tool-provider source="json-ld">
        <tool-provider source="shipping-rules" options='${JSON.stringify(rules)}'>
          <compare-table products="mug, jug"></compare-table>
          <delivery-check product-id="mug" deliver-by="any"></delivery-check>
        </tool-provider>
      </tool-provider>`,
      '10115',
    );
    expect(shown.prices).to.eql(['€19.90', '€42.00']);
    expect(shown.weights[1]).to.equal('1,100 g');
    expect(shown.stock).to.eql(['In stock', 'Out of stock']);
    expect(shown.verdict).to.equal('Should arrive Mon, Mar 8');
  });

  it('runs the snippet of the page on shipping rules', async () => {
    const [markup] = snippets('docs/shipping-rules.md', 'html');
    const others = { '/cart.js': { currency: 'EUR' }, '/products/canvas-tote.js': shopify('Canvas tote', 1999) };
    const script = '<script src="/grounded-elements.shop.js" defer></script>';
    const { verdict } = await shop(script + markup, '10115', others, () => {});
    expect(verdict).to.match(/^Should arrive Thu, Mar 4.*Fri, Mar 5$/);
  });

  it('runs the docs’ JSON-LD snippet', async () => {
    const shown = await shop(snippets('docs/sources.md', 'html')[0], '75011', {
      '/products/mug': html(jsonLd('mug', '19.90', 0.35)),
      '/products/jug': html(jsonLd('jug', 42, 1.1)),
    });
    expect(shown.prices).to.eql(['€19.90', '€42.00']);
    expect(shown.verdict).to.equal('Should arrive tomorrow, Thu, Mar 4');
  });
});
