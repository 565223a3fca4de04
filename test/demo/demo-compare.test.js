import { expect } from 'chai';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch, open, overflows, root, settledSnapshot } from '../helpers/pages.js';

describe('the demo’s comparison, from file://', () => {
  let browser, page;
  const requests = [];

  before(async () => {
    browser = await launch();
    page = await open(browser, 'about:blank');
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(root, 'demo/index.html')).href);
  });
  after(() => browser?.close());
  afterEach(() => expect(page.problems).to.eql([]));

  const click = (selector) => page.$eval(`demo-compare ${selector}`, (control) => control.click());

  /** The words in each cell once the table has settled, by `product/field`. */
  async function cells() {
    await settledSnapshot(page, '#comparison');
    return page.$eval('#comparison', ({ shadowRoot }) =>
      Object.fromEntries(
        [...shadowRoot.querySelectorAll('[part~=cell]')].map(({ dataset, textContent }) => [
          `${dataset.product}/${dataset.field}`,
          textContent.trim(),
        ]),
      ),
    );
  }

  it('opens on a filled table, and says that the data is made up', async () => {
    expect(await cells()).to.include({ 'bag-02/weightGrams': '780 g', 'bag-03/weightGrams': '450 g Lightest' });
    expect(await page.$eval('#top', (top) => top.textContent)).to.contain('made up');
  });

  for (const [scenario, expected] of Object.entries({
    'specs-fail': { 'bag-02/weightGrams': 'Unknown · Lookup failed', 'bag-03/weightGrams': '450 g' },
    'stock-fails-beside-zero': { 'bag-01/stock': 'Out of stock', 'bag-02/stock': 'Unknown · No connection' },
    'invalid-data': { 'bag-02/price': 'Unknown · Unreadable data', 'bag-02/capacityLiters': '24 L Largest' },
    'wrong-plan': { 'bag-03/price': 'Blocked · Not requested', 'bag-02/weightGrams': '780 g' },
    'html-in-text': { 'bag-01/weightGrams': 'Unknown · Unreadable data' },
    'one-hangs': { 'bag-03/stock': 'Unknown · Timed out', 'bag-03/capacityLiters': '15 L' },
  })) {
    it(`shows the scenario ${scenario} in both layouts`, async () => {
      await click(`[value=${scenario}]`);
      for (const layout of ['rows', 'columns']) {
        await click(`[value=${layout}]`);
        const shown = await cells();
        expect(shown).to.include(expected);
        expect(Object.keys(shown)).to.have.length(18);
        expect(await overflows(page)).to.equal(false);
      }
    });
  }

  it('leaves nothing of the last run after a reset', async () => {
    await click('[value=wrong-plan]');
    const { queryId } = await settledSnapshot(page, '#comparison');
    await click('[name=reset]');
    const snapshot = await settledSnapshot(page, '#comparison');
    expect(snapshot.queryId).not.to.equal(queryId);
    expect(snapshot.calls.map(({ state }) => state)).to.eql(Array(6).fill('known'));
  });

  it('keeps the scenario and the table’s switches through a change of language', async () => {
    await click('[value=specs-fail]');
    await cells();
    await page.$eval('#comparison', (table) => (table.differencesOnly = true));
    await page.click('#language');
    await page.waitForSelector('#comparison >>> ::-p-text(城市通勤包)', { visible: true });
    expect((await cells())['bag-02/weightGrams']).to.match(/^未知/);
    expect(await page.$eval('#comparison', (table) => table.differencesOnly)).to.equal(true);
    await page.click('#language');
  });

  it('keeps the choice of scenario in step with the table after Back', async () => {
    await click('[value=wrong-plan]');
    await page.goto('data:text/html,Elsewhere');
    await page.goBack();
    const { calls } = await settledSnapshot(page, '#comparison');
    const chosen = await page.$eval('[name=compare-scenario]:checked', ({ value }) => value);
    expect(chosen).to.equal(calls.every(({ state }) => state === 'known') ? 'normal' : 'wrong-plan');
  });

  it('cuts through no row on a phone', async () => {
    await page.setViewport({ width: 390, height: 700 });
    await cells();
    const hidden = await page.$$eval('compare-table >>> [part=scroller]', (boxes) =>
      boxes.map(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight),
    );
    expect(new Set(hidden)).to.eql(new Set([0]));
  });

  it('makes no outside request', () => {
    expect(requests).not.to.be.empty;
    expect(requests.filter((url) => !/^(file|data):/.test(url))).to.eql([]);
  });
});
