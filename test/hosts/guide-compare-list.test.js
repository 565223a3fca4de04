import { expect } from 'chai';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open } from '../helpers/pages.js';

const KEY = 'grounded-elements:list:compare';
const [[markup], [script], [stored]] = ['html', 'js', 'json'].map((kind) => snippets('docs/compare-list.md', kind));

const tools = {
  get_product_specs: () => ({ price: { amount: 1900, currency: 'USD' }, attributes: { Fabric: 'Cotton' } }),
  get_stock: () => ({ quantity: 3 }),
};

describe('the guide to the compare list', () => {
  let browser, server, page;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  afterEach(() => Promise.all([page.browserContext().close(), server.close()]));

  async function visit(code = '') {
    server = await serveGuide(markup, `import 'grounded-elements'; ${code}`, tools);
    page = await open(await browser.createBrowserContext(), server.url);
  }

  it('goes from a tick to a comparison, in markup alone', async () => {
    await visit();
    await page.locator('>>> [part~=toggle]').click();
    await page.locator('>>> [part~=open]').click();
    const cell = await page.waitForSelector('>>> [data-field=Fabric][data-state=known]', { visible: true });
    expect(await cell.evaluate(({ innerText }) => innerText)).to.include('Cotton');
  });

  async function openDialog(code) {
    await visit(code);
    for (const part of ['toggle', 'open']) await page.locator(`>>> [part~=${part}]`).click();
    await page.waitForSelector('>>> td[data-state=known]');
  }
  const boxOf = (selector) => page.$$eval(`>>> ${selector}`, (all) => all.at(-1).getBoundingClientRect().toJSON());

  it('shows a value at once on a phone that lies on its side', async () => {
    await openDialog();
    await page.setViewport({ width: 844, height: 390 });
    expect((await boxOf('td[data-field=price]')).bottom).to.be.below((await boxOf('[part=scroller]')).bottom);
  });

  it('prints every row of the dialog', async () => {
    await openDialog(`document.querySelector('compare-tray').fields =
      Array.from({ length: 40 }, (_, index) => ({ key: 'f' + index, type: 'money', path: 'price' }));`);
    await page.emulateMediaType('print');
    const { bottom } = await boxOf('[part=row]');
    expect(bottom).to.be.within(900, (await boxOf('dialog')).bottom);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).to.be.at.least(bottom);
    expect((await boxOf('[part=close]')).width).to.equal(0);
  });

  it('prints no blank sheet for the page behind the dialog', async () => {
    await openDialog(`document.body.style.minHeight = '5000px'`);
    const sheets = async () =>
      Buffer.from(await page.pdf())
        .toString('latin1')
        .match(/\/Type \/Page\b/g).length;
    expect(await sheets()).to.equal(1);
    await page.keyboard.press('Escape');
    await page.waitForSelector('>>> dialog', { hidden: true });
    expect(await sheets()).to.be.above(4);
  });

  it('closes the dialog when the shopper goes back in a router’s history', async () => {
    await openDialog(`history.pushState(null, '', '?page=2')`);
    await page.goBack();
    await page.waitForSelector('>>> dialog', { hidden: true });
    expect(await page.evaluate(() => location.search)).to.equal('');
  });

  it('keeps all that two tabs add at once, and what either then removes stays out', async () => {
    await visit(`import { createCompareList } from 'grounded-elements/core';
      window.list = createCompareList(null, { max: 100 });`);
    const tabs = [page, await open(page.browserContext(), server.url)];
    const count = (wanted) =>
      Promise.all(tabs.map((tab) => tab.waitForFunction(`list.products.length === ${wanted}`, { polling: 50 })));
    const addTen = (tab) => {
      for (let index = 0; index < 10; index++) window.list.add(`${tab}-${index}`);
    };
    await Promise.all(tabs.map((tab, index) => tab.evaluate(addTen, index)));
    await count(20);
    await Promise.all(tabs.map((tab, index) => tab.evaluate((id) => window.list.remove(id), `${1 - index}-0`)));
    await count(18);
  });

  it('shows the shop’s answer in the dialog', async () => {
    await visit(
      `document.addEventListener('product-buy', (event) => event.respondWith({ ok: false, message: 'Gone' }));`,
    );
    for (const part of ['toggle', 'open', 'buy']) await page.locator(`>>> [part~=${part}]`).click();
    const status = await page.waitForSelector('>>> [part~=buy-status][data-state=refused]', { visible: true });
    expect(await status.evaluate(({ innerText }) => innerText)).to.match(/Not added\s+Gone/);
  });

  it('reads the stored format, and changes the list from a script', async () => {
    await visit(`localStorage['${KEY}'] = ${JSON.stringify(stored)}; ${script}`);
    await page.waitForSelector('>>> [part~=item][data-product="mug:blue"]', { visible: true });
    expect(await page.title()).to.equal('Comparing 2');
    expect(await page.evaluate((key) => JSON.parse(localStorage[key]), KEY)).to.eql({
      version: 1,
      products: [...JSON.parse(stored).products, { id: 'mug:blue', name: 'Blue mug' }],
    });
  });
});
