import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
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

const shopify = (title, price) => ({ title, variants: [{ id: 7, price, weight: 450, available: true }] });

const woo = (id, price) => ({
  id,
  name: `Item ${id}`,
  prices: { price, currency_code: 'GBP', currency_minor_unit: 2 },
  is_purchasable: true,
  is_in_stock: true,
});

/** The paste-in snippet that uses a source, as the docs print it. */
function snippet(source) {
  const blocks = readFileSync(join(root, 'docs/sources.md'), 'utf8').matchAll(/^```(?:html|liquid)\n(.*?)^```/gms);
  return [...blocks].map(([, code]) => code).find((code) => code.includes(`source="${source}"`));
}

/** What Shopify makes of the snippet's Liquid. */
const LIQUID = {
  "'grounded-elements.shop.js' | asset_url": '/cdn/shop/t/1/assets/grounded-elements.shop.js',
  'product.handle': 'canvas-tote',
  'product.selected_or_first_available_variant.id': '7',
};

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

  /** Opens the page, types a postcode, and returns what it shows. */
  async function shop(body, postcode, others) {
    routes = { '/': html(body), ...others };
    page = await open(browser, 'about:blank');
    await page.evaluateOnNewDocument((now) => {
      const [start, shift] = [Date.now, Date.parse(now) - Date.now()];
      const timeOrigin = performance.timeOrigin + shift;
      Date.now = () => start() + shift;
      Object.defineProperty(performance, 'timeOrigin', { value: timeOrigin });
    }, NOW);
    await page.goto(site.url);
    await settledSnapshot(page, 'compare-table');
    await page.type('delivery-check >>> [part~=region]', `${postcode}\n`);
    await settledSnapshot(page, 'delivery-check');
    const texts = (selector) =>
      page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent.replace(/\s+/g, ' ').trim()));
    const field = (key) => texts(`compare-table >>> [part~=cell][data-field=${key}]`);
    expect(page.problems).to.eql([]);
    return {
      prices: (await field('price')).map((text) => text.replace(/\s*Best/, '')),
      stock: await field('stock'),
      weights: await field('weightGrams'),
      verdict: (await texts('delivery-check >>> [part~=verdict]'))[0],
    };
  }

  it('shows a table and a delivery date from its own JSON-LD', async () => {
    const rules = { timeZone: 'Europe/Berlin', cutoff: '16:00', regions: [{ match: ['10*'], transitDays: 3 }] };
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

  it('runs the docs’ Shopify snippet', async () => {
    const body = snippet('shopify').replace(/\{\{ (.*?) \}\}/g, (_, expression) => LIQUID[expression]);
    const shown = await shop(body, '60601', {
      '/cart.js': { currency: 'USD' },
      '/products/canvas-tote.js': shopify('Canvas tote', 1999),
      '/products/day-pack.js': shopify('Day pack', 5900),
      '/products/weekender.js': shopify('Weekender', 12000),
    });
    expect(shown.prices).to.eql(['$19.99', '$59.00', '$120.00']);
    expect(shown.verdict).to.match(/^Should arrive Thu, Mar 4.*Fri, Mar 5$/);
  });

  it('runs the docs’ WooCommerce snippet', async () => {
    const products = [101, 102, 103].map((id) => [`/wp-json/wc/store/v1/products/${id}`, woo(id, `${id}50`)]);
    const shown = await shop(snippet('woocommerce'), 'sw1a 1aa', Object.fromEntries(products));
    expect(shown.prices).to.eql(['£101.50', '£102.50', '£103.50']);
    expect(shown.verdict).to.match(/^Should arrive Thu, Mar 4.*Mon, Mar 8$/);
  });

  it('runs the docs’ JSON-LD snippet', async () => {
    const shown = await shop(snippet('json-ld'), '75011', {
      '/products/mug': html(jsonLd('mug', '19.90', 0.35)),
      '/products/jug': html(jsonLd('jug', 42, 1.1)),
    });
    expect(shown.prices).to.eql(['€19.90', '€42.00']);
    expect(shown.verdict).to.equal('Should arrive tomorrow, Thu, Mar 4');
  });
});
