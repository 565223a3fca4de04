import { expect } from 'chai';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch, open, overflows, root, settledSnapshot } from '../helpers/pages.js';

describe('the demo’s comparison, from file://', () => {
  let browser, page, folder;
  const requests = [];

  before(async () => {
    folder = await mkdtemp(join(tmpdir(), 'catalogue-'));
    browser = await launch();
    page = await open(browser, 'about:blank');
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(root, 'demo/index.html')).href);
  });
  after(() => Promise.all([browser?.close(), rm(folder, { recursive: true })]));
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

  async function load(name, text) {
    await writeFile(join(folder, name), text);
    await (await page.$('demo-compare [type=file]')).uploadFile(join(folder, name));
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

  const teas = [
    { name: 'Green', per100g: { caffeine: 0 }, origin: 'Anhui' },
    { name: 'Black', per100g: { caffeine: ' 2.5 ' }, origin: 'Assam' },
    { name: 'White', per100g: {} },
  ];
  for (const [name, text] of Object.entries({
    'list.json': JSON.stringify(teas),
    'wrapped.json': JSON.stringify({ count: 3, products: teas }),
    'windows.jsonl': `\uFEFF${teas.map((tea) => JSON.stringify(tea)).join('\r\n\r\n')}\r\n`,
    'excel.csv':
      '\uFEFFOur teas;;\r\n;;\r\nname;per100g.caffeine;origin\r\nGreen;0;Anhui\r\nBlack;2.5;Assam\r\nWhite;;\r\n',
    'unicode.txt': Buffer.from(
      '\uFEFFname\tper100g.caffeine\torigin\nGreen\t0\tAnhui\nBlack\t2.5\tAssam\nWhite\t\t',
      'utf16le',
    ),
  })) {
    it(`compares a visitor’s ${name} on the fields that they pick`, async () => {
      await load(name, text);
      await page.waitForSelector(`#comparison[caption="${name}"]`);
      await click('[type=checkbox][value=origin]');
      expect(await cells()).to.eql({
        '1/per100g.caffeine': '0',
        '2/per100g.caffeine': '2.5',
        '3/per100g.caffeine': 'Not provided',
        '1/origin': 'Anhui',
        '2/origin': 'Assam',
        '3/origin': 'Not provided',
      });
    });
  }

  const choose = (name, value) => page.select(`demo-compare [name="${name}"]`, value);

  async function show(name, text) {
    await load(name, text);
    await page.waitForSelector(`#comparison[caption="${name}"]`);
  }

  it('shows values as they are written', async () => {
    const shoe = (name, amount, version, size) =>
      `{ "name": "${name}", "price": { "amount": ${amount}, "currency": "USD" }, "year": 2024, "v": ${version}, "size": ${size} }`;
    await show('shoes.json', `[${shoe('A', 29, '1.10', '"M"')}, ${shoe('B', 45.5, 2, 42)}, ${shoe('C', 50, 3, 44)}]`);
    const shown = await cells();
    expect(shown).to.include({ '1/year': '2024', '1/v': '1.10', '1/size': 'M' });
    expect(shown['1/price']).to.match(/^\$29\.00/);
  });

  it('lets the visitor say that a column holds prices, and how they are written', async () => {
    await show('preise.csv', 'Name;Preis\nA;1.299,50\nB;2.000');
    expect(await cells()).to.eql({ '1/Preis': '1.299,50', '2/Preis': '2.000' });
    await choose('type:Preis', 'money');
    await choose('mark', ',');
    await choose('currency', 'EUR');
    expect(Object.values(await cells()).map((text) => text.split(' ')[0])).to.eql(['€1,299.50', '€2,000.00']);
  });

  it('names a figure that reads both ways, until the visitor says how figures are written', async () => {
    const hints = () => page.$eval('demo-catalogue-picker', (picker) => picker.textContent);
    await show('weights.csv', 'Name;Grams\nA;1,250\nB;900');
    expect(await hints()).not.to.include('could be thousands');
    await choose('type:Grams', 'number');
    expect(await hints()).to.include('“1,250” could be thousands or a decimal');
    await choose('mark', ',');
    expect(await hints()).not.to.include('could be thousands');
  });

  it('asks for the encoding of a file that is not UTF-8', async () => {
    await load('latin.csv', Buffer.from('Name,Origin\nA,Réunion', 'latin1'));
    await page.waitForSelector('demo-compare [name=encoding]');
    await choose('encoding', 'Windows-1252');
    await page.waitForSelector('#comparison[caption="latin.csv"]');
    expect(await cells()).to.eql({ '1/Origin': 'Réunion' });
  });

  it('names the line of a broken catalogue, in the page’s language', async () => {
    await load('broken.jsonl', '{"name":"Green"}\n{"name":');
    const alert = await page.waitForSelector('demo-compare [role=alert]');
    expect(await alert.evaluate((node) => node.textContent)).to.contain('Line 2 is not JSON');
    await page.click('#language');
    await page.waitForFunction((node) => node.textContent.includes('第 2 行'), {}, alert);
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

  it('makes no outside request', () => {
    expect(requests).not.to.be.empty;
    expect(requests.filter((url) => !/^(file|data):/.test(url))).to.eql([]);
  });
});
