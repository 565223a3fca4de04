import { join } from 'node:path';
import { expect } from 'chai';
import { axeViolations, launch, open, overflows } from '../helpers/pages.js';
import { appears, shownCells } from './browser.js';
import { packedProject, SETUP_TIMEOUT, startServer } from './project.js';

const toggle = (sku) => `compare-toggle[product-id="${sku}"] >>> [part~=toggle]`;
const buyButton = (sku) => `compare-table >>> [data-product="${sku}"] [part~=buy]`;

describe('the legacy example', () => {
  let server, browser, page;

  before(async function () {
    this.timeout(SETUP_TIMEOUT);
    server = await startServer(join(await packedProject(), 'legacy'));
    // Browsers trust a loopback address as if it were https. Under a name, the same server is plain http.
    browser = await launch(['--host-resolver-rules=MAP shop.test 127.0.0.1', '--no-proxy-server']);
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });
  beforeEach(async () => {
    page = await open(await browser.createBrowserContext(), server.url.replace('127.0.0.1', 'shop.test'));
    for (const sku of ['0410', '0520', '0630']) await page.locator(toggle(sku)).click();
  });
  afterEach(async () => {
    await page.browserContext().close();
    expect(page.problems).to.deep.equal([]);
  });

  const verdict = (name, reason) =>
    appears(page, `delivery-check >>> [data-verdict=${name}]${reason ? `[data-reason=${reason}]` : ''}`);

  it('is a plain http page in quirks mode', async () => {
    expect(await page.evaluate(() => [isSecureContext, document.compatMode])).to.deep.equal([false, 'BackCompat']);
  });

  it('reads numbers that come as strings, and keeps the zeros in an id', async () => {
    const cells = await shownCells(page);
    expect(Object.keys(cells)).to.have.members(['0410', '0520', '0630']);
    expect(cells['0520'].price).to.match(/^known: £54\.50/);
    expect(cells['0630'].weightGrams).to.match(/^known: 1,420 g/);
    expect(cells['0630'].stock).to.match(/^zero: /);
  });

  it('follows the checkboxes, which bring back a product that was removed', async () => {
    await page.click(toggle('0740'));
    expect((await shownCells(page))['0740'].weightGrams).to.match(/^unknown: /);
    await page.click('compare-table >>> [part~=remove]');
    expect(Object.keys(await shownCells(page))).to.have.members(['0520', '0630', '0740']);
    expect(await page.$eval(toggle('0410'), (box) => box.checked)).to.equal(false);
    await page.locator(toggle('0410')).click();
    expect(Object.keys(await shownCells(page))).to.include('0410');
  });

  it('checks delivery for the variant that is chosen', async () => {
    await verdict('on-time');
    await page.select('#variant', '0411');
    await verdict('unavailable', 'out-of-stock');
    await page.select('#variant', '0412');
    await verdict('on-time');
    await page.locator('delivery-check >>> [part~=region]').fill('BT1 1AA');
    await page.keyboard.press('Enter');
    await verdict('unavailable', 'not-covered');
    await page.locator('delivery-check >>> [part~=region]').fill('hello');
    await page.keyboard.press('Enter');
    await verdict('unknown', 'invalid-region');
  });

  it('compares the colour that is chosen, also after a reload', async () => {
    await page.select('#variant', '0411');
    const cells = await shownCells(page);
    expect(Object.keys(cells)).to.have.members(['0411', '0520', '0630']);
    expect(cells['0411'].stock).to.match(/^zero: /);
    expect(await page.$eval(toggle('0411'), (box) => box.checked)).to.equal(true);
    await page.reload();
    await appears(page, `${toggle('0411')}:checked`);
    await page.select('#variant', '0412');
    expect(Object.keys(await shownCells(page))).to.have.members(['0412', '0520', '0630']);
  });

  it('adds to the basket only what is in stock', async () => {
    await shownCells(page);
    await appears(page, `${buyButton('0520')}::-p-text(Add to basket)`);
    await page.click(buyButton('0630'));
    await page.click(buyButton('0520'));
    await appears(page, 'compare-table >>> [part~=buy-status][data-state=added]');
    await appears(page, '#basket::-p-text(Basket: 1)');
  });

  it('gives the shop’s reason for a refusal', async () => {
    await shownCells(page);
    await page.evaluate((basket) => (document.cookie = `basket=${basket}`), Array(6).fill('0520').join('-'));
    await page.click(buyButton('0520'));
    await appears(page, 'compare-table >>> [part~=buy-status][data-state=refused]::-p-text(in your basket)');
    expect(page.problems.splice(0).join()).to.contain('409');
  });

  it('adds nothing while stock is loading', async () => {
    await page.setRequestInterception(true);
    page.on('request', (request) => request.url().includes('stock.php') || request.continue());
    await page.reload();
    await (await appears(page, buyButton('0630'))).click();
    expect(await page.$eval('#basket', (basket) => basket.textContent)).to.equal('Basket: 0');
  });

  it("takes the page's font and colour, and none of its table rules", async () => {
    await shownCells(page);
    const style = await page.$eval('compare-table >>> [part~=cell][data-field=weightGrams]', (cell) => {
      const { fontSize, fontFamily, color, borderTopStyle } = getComputedStyle(cell);
      return { fontSize, fontFamily, color, borderTopStyle };
    });
    expect(style).to.include({ fontSize: '14px', color: 'rgb(43, 42, 38)' });
    expect(style.fontFamily).to.match(/^Verdana/);
    expect(style.borderTopStyle).not.to.equal('ridge');
  });

  it('passes axe, and fits a phone', async () => {
    await shownCells(page);
    await verdict('on-time');
    expect(await axeViolations(page)).to.deep.equal([]);
    await page.setViewport({ width: 320, height: 700 });
    expect(await overflows(page)).to.equal(false);
  });
});
