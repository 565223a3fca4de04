import { expect } from 'chai';
import { snippets } from '../helpers/manual.js';
import { axeViolations, launch, open, overflows, settledSnapshot } from '../helpers/pages.js';
import { liveShop } from './live-shop.js';

const HOUR = 3_600_000;

describe('the front page, on a live Vendure', () => {
  let shop, browser, page;
  before(async () => ([shop, browser] = await Promise.all([liveShop(), launch()])));
  after(() => browser?.close());
  afterEach(async () => {
    expect(page.problems).to.eql([]);
    await page.close();
  });

  const shows = (productId, field, text) =>
    page.waitForFunction(
      (cell, text) => document.querySelector('compare-table').shadowRoot.querySelector(cell).textContent.includes(text),
      {},
      `[data-product="${productId}"][data-field=${field}]`,
      text,
    );

  it('follows a price and a stock level that the shop’s owner changes', async () => {
    page = await open(browser, shop.url);
    const [{ id: productId }] = (await settledSnapshot(page, 'compare-table')).products;
    const [{ id }] = (await shop.product(productId)).variants;
    await shows(productId, 'stock', 'In stock');

    // The sample shop adds 20% tax.
    await shop.updateVariant({ id, price: 5000, stockOnHand: 0 });
    await page.$eval('compare-table', (table) => {
      table.clock = () => Date.now() + (window.asleep ?? 0);
      return table.refresh();
    });
    await shows(productId, 'price', '$60.00');
    await shows(productId, 'stock', 'Out of stock');

    // Nobody asks this time: the values expire while the device sleeps.
    await shop.updateVariant({ id, price: 7000, stockOnHand: 50 });
    await page.evaluate((asleep) => {
      window.asleep = asleep;
      document.dispatchEvent(new Event('visibilitychange'));
    }, 2 * HOUR);
    await shows(productId, 'price', '$84.00');
    await shows(productId, 'stock', 'In stock');
  });

  it('runs the guide’s markup', async () => {
    page = await open(browser, `${shop.url}/cart`);
    await page.$eval('main', (main, markup) => (main.innerHTML = markup), snippets('docs/vendure.md', 'html')[0]);
    const { products } = await settledSnapshot(page, 'compare-table');
    expect(products.map(({ name, href, cells }) => [name, href, cells.price.state])).to.eql([
      ['Laptop', `${shop.url}/products/laptop`, 'known'],
      ['Tablet', `${shop.url}/products/tablet`, 'known'],
    ]);
  });

  it('passes axe, and fits a phone', async () => {
    page = await open(browser, shop.url, { width: 390, height: 844, dark: true });
    await settledSnapshot(page, 'compare-table');
    expect(await axeViolations(page)).to.eql([]);
    expect(await overflows(page)).to.equal(false);
  });
});
