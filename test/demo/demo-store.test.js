import { expect } from 'chai';
import { pathToFileURL } from 'node:url';
import { axeViolations, launch, open, overflows, root, settledSnapshot } from '../helpers/pages.js';

const DEMO = pathToFileURL(`${root}demo/index.html`).href;

describe('the demo’s shop', () => {
  let browser, page;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  afterEach(async () => {
    await page.browserContext().close();
    expect(page.problems).to.eql([]);
  });

  async function visit(options) {
    page = await open(await browser.createBrowserContext(), DEMO, options);
    await settledSnapshot(page, 'demo-store compare-table');
  }

  const press = (selector) => page.locator(selector).click();
  async function ask(question) {
    await page.$eval('demo-store agent-session', (chat, text) => chat.send(text), question);
    await page.waitForFunction(
      () => document.querySelector('demo-store agent-session').session?.status === 'completed',
    );
    return page.$eval('demo-store agent-session', ({ session }) => session.messages.at(-1).text);
  }
  const cart = () => page.$$eval('demo-store .cart li span', (lines) => lines.map(({ textContent }) => textContent));

  it('goes from the listing to a comparison, and to a cart with a delivery date', async () => {
    await visit();
    for (const id of ['tote:rust', 'duffel:plum']) await press(`[product-id="${id}"] >>> [part~=toggle]`);
    await press('compare-tray >>> [part~=open]');
    await press('compare-tray >>> compare-table >>> [data-product="duffel:plum"] [part~=buy]');
    await page.waitForSelector('compare-tray >>> dialog', { hidden: true });
    expect(await cart()).to.eql(['Harbour Pack × 1', 'Weekender × 1']);
    const { verdict, items, options } = await settledSnapshot(page, 'demo-store delivery-check');
    expect([verdict, items.length]).to.eql(['on-time', 2]);
    expect(options.find(({ id }) => id === 'express').price).to.include({ amount: 900 });
  });

  it('keeps a typed postcode in its country through a change of language', async () => {
    await visit();
    await page.locator('demo-store delivery-check >>> [part~=region]').fill('94105');
    await page.keyboard.press('Enter');
    await press('#language');
    expect(await settledSnapshot(page, 'demo-store delivery-check')).to.include({
      region: '94105',
      verdict: 'on-time',
    });
  });

  it('answers with a figure from the evidence, and remembers it', async () => {
    await visit();
    await ask('Which is lightest?');
    await page.waitForSelector('demo-store agent-session >>> [part~=copy]');
    await page.reload();
    await press('demo-store agent-session >>> [part~=launcher]');
    const figure = await page.waitForSelector('demo-store agent-session >>> [data-verdict=supported]::-p-text(450)', {
      visible: true,
    });
    const sentence = await figure.evaluate((within) => within.closest('p').innerText);
    expect(sentence).to.match(/^The lightest is .*Market Tote.*450\sg/);
  });

  it('answers only what it has understood', async () => {
    await visit();
    expect(await ask('Which costs the most?')).to.equal('The most expensive is {{highest price}}.');
    expect(await ask('哪款最重？')).to.equal('The heaviest is {{highest weightGrams}}.');
    expect(await ask('Which is not the cheapest?')).to.match(/^I can compare/);
  });

  it('shows the markup of a scenario', async () => {
    await visit();
    await press('#delivery demo-markup summary');
    const code = await page.waitForSelector('#delivery demo-markup code::-p-text(<delivery-check)');
    expect(await code.evaluate(({ textContent }) => textContent)).to.match(/^<tool-provider[^]*product-id="/);
  });

  it('writes a long list in the markup an item to a line, and leaves out the generated id', async () => {
    await visit();
    await press('#compare demo-markup summary');
    const code = await page.waitForSelector('#compare demo-markup code::-p-text(<compare-table)');
    const text = await code.evaluate(({ textContent }) => textContent);
    expect(text)
      .to.match(/fields='\[\n +"price",\n/)
      .and.not.to.contain('query-id');
  });

  it('keeps each date of the cart on one line on a phone', async () => {
    await visit({ width: 390 });
    await settledSnapshot(page, 'demo-store delivery-check');
    const lines = await page.$eval('demo-store delivery-check', (check) =>
      [220, 240, 260, 280, 300, 320].flatMap((width) => {
        check.style.width = `${width}px`;
        const days = [...check.shadowRoot.querySelectorAll(':is(#verdict, [part~=option]) .day')];
        return days.map((day) => day.getClientRects().length);
      }),
    );
    expect([...new Set(lines)]).to.eql([1]);
  });

  for (const options of [{ width: 390, dark: true }, { width: 1440 }]) {
    it(`is sound in both languages at ${options.width} px, and asks nothing of the network`, async () => {
      await visit(options);
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.reload();
      for (const name of ['Harbour Pack', '海港双肩包']) {
        const { products } = await settledSnapshot(page, 'demo-store compare-table');
        expect(products[0].name).to.equal(name);
        expect(await axeViolations(page, '#store')).to.eql([]);
        expect(await overflows(page)).to.equal(false);
        await press('#language');
      }
      expect(requests.filter((url) => !/^(file|data):/.test(url))).to.eql([]);
    });
  }
});
