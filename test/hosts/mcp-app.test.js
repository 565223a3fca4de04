import { expect } from 'chai';
import { serveModule } from '../helpers/bundle.js';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

const SCRIPT = snippets('docs/sources.md', 'js').find((code) => code.includes('connectMcpApp'));
const TABLE = '<compare-table fields="price, weightGrams, stock"></compare-table>';

const SPECS = { name: 'Metro', href: 'https://shop.example/metro', price: { amount: 2900, currency: 'USD' } };
const LIVE = {
  get_product_specs: { ...SPECS, price: { amount: 3100, currency: 'USD' } },
  get_stock: { quantity: 4 },
  lookup_orders: { recordIds: ['c'], nextCursor: null },
};
const seed = (name, args, result) => ({ name, args, result, checkedAt: new Date().toISOString() });

describe('an element in an MCP App, through the real bridge in a sandboxed frame', () => {
  let browser, host, app, page, frame;
  before(async () => ([browser, host] = await Promise.all([launch(), serveModule('test/hosts/mcp-app-host.js')])));
  afterEach(async () => {
    expect(page.problems).to.eql([]);
    await Promise.all([page.close(), app.close()]);
  });
  after(() => Promise.all([browser.close(), host.close()]));

  /** Runs the manual's code, with another element where one is given. */
  async function start(toolName, markup = TABLE) {
    const [, tag] = markup.match(/<([\w-]+)/);
    app = await serveGuide(markup, SCRIPT.replaceAll('compare-table', tag));
    page = await open(browser, host.url);
    await page.evaluate((...args) => window.subject.start(...args), app.url, toolName, LIVE);
    frame = await page.waitForFrame(`${app.url}/`);
  }

  const push = (args, structuredContent, more) =>
    page.evaluate(
      async (input, result) => {
        await window.subject.bridge.sendToolInput({ arguments: input });
        await window.subject.bridge.sendToolResult(result);
      },
      args,
      { content: [], structuredContent, ...more },
    );
  const heard = () => page.evaluate(() => window.subject.heard);
  const frames = (count) =>
    frame.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  const cells = (selector) => frame.$$eval(`compare-table >>> td${selector}`, (all) => all.map((td) => td.textContent));

  it('fills a tall table from the pushed evidence with no call, and sizes the frame once', async () => {
    await start('compare_products', '<compare-table fields="price, stock, *"></compare-table>');
    const attributes = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`Part ${index}`, index]));
    const evidence = ['a', 'b'].flatMap((productId) => [
      seed('get_product_specs', { productId }, { ...SPECS, attributes }),
      seed('get_stock', { productId }, { quantity: 0 }),
    ]);
    await page.waitForFunction(() => window.subject.heard.heights.length);
    await push({ query: 'bags' }, { evidence });
    await settledSnapshot(frame, 'compare-table');
    await frames(30);
    const { heights, calls } = await heard();
    expect([await cells('[data-field=stock]'), calls]).to.eql([['Out of stock', 'Out of stock'], []]);
    // The first is that of the empty page.
    expect(heights, `${heights}`).to.have.length(2);
    expect(heights[1]).to.be.above(1000);
    expect(await frame.$eval('compare-table >>> [part~=scroller]', (it) => it.scrollHeight - it.clientHeight)).to.equal(
      0,
    );
  });

  it('asks the host for the rest, and opens a link through it unless the page objects', async () => {
    await start('get_product_specs');
    await push({ productId: 'a' }, { ...SPECS, checkedAt: new Date().toISOString() });
    await settledSnapshot(frame, 'compare-table');
    expect(await cells('[data-field=price]')).to.eql(['$29.00']);
    await frames(5);
    await frame.evaluate(() => addEventListener('product-open', (event) => event.preventDefault(), { once: true }));
    for (let count = 0; count < 2; count++) await frame.click('compare-table >>> a[part~=name]');
    await page.waitForFunction(() => window.subject.heard.links.length);
    expect(await heard()).to.deep.include({ calls: [['get_stock', { productId: 'a' }]], links: [SPECS.href] });
    expect(frame.url()).to.equal(`${app.url}/`);
  });

  it('does not take an undated price for a current one', async () => {
    await start('get_product_specs');
    await push({ productId: 'a' }, SPECS);
    await settledSnapshot(frame, 'compare-table');
    expect(await cells('[data-field=price]')).to.eql(['$31.00']);
  });

  it('waits for the result, says when it was cancelled, and asks the host at a press', async () => {
    await start('get_stock', '<compare-table products="a" fields="stock"></compare-table>');
    await frame.waitForSelector('compare-table >>> td[data-state=loading]');
    await page.evaluate(() => window.subject.bridge.sendToolCancelled({}));
    await frame.waitForSelector('compare-table >>> td[data-reason=cancelled]');
    expect((await heard()).calls).to.eql([]);
    await frame.$eval('compare-table >>> [part~=retry]', (button) => button.click());
    await frame.waitForSelector('compare-table >>> td[data-field=stock][data-state=known]');
  });

  it('shows a list’s pushed page, and asks the host for the next', async () => {
    await start('lookup_orders', '<record-lookup></record-lookup>');
    await push({ status: 'open' }, { recordIds: ['a', 'b'], nextCursor: 'n' });
    expect(await settledSnapshot(frame, 'record-lookup')).to.deep.include({ recordIds: ['a', 'b'] });
    await frame.$eval('record-lookup >>> [part~=next]', (button) => button.click());
    await frame.waitForSelector('record-lookup >>> [data-record=c]');
    expect((await heard()).calls).to.eql([['lookup_orders', { status: 'open', cursor: 'n' }]]);
  });

  it('shows a pushed denial as one', async () => {
    await start('lookup_orders', '<record-lookup></record-lookup>');
    await push({}, { ok: false, reason: 'denied' }, { isError: true });
    expect(await settledSnapshot(frame, 'record-lookup')).to.include({ state: 'blocked', reason: 'denied' });
  });

  it('gives a delivery check the product and region of the pushed call', async () => {
    await start('get_delivery', '<delivery-check></delivery-check>');
    await push({ productId: 'a', region: 'B', quantity: 2 }, { covered: false, checkedAt: new Date().toISOString() });
    expect(await settledSnapshot(frame, 'delivery-check')).to.include({ reason: 'not-covered', region: 'B' });
    expect((await heard()).calls.map(([name]) => name)).to.eql(['get_stock']);
  });
});
