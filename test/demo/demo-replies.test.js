import { expect } from 'chai';
import { pathToFileURL } from 'node:url';
import { axeViolations, launch, open, overflows, root, settledSnapshot } from '../helpers/pages.js';

describe('the demo’s editable replies, from file://', () => {
  let browser, page;

  before(async () => {
    browser = await launch();
    page = await open(browser, pathToFileURL(`${root}demo/index.html`).href, { width: 390 });
  });
  after(() => browser?.close());
  beforeEach(async () => {
    await press('reset');
    await appears('delivery-check >>> [data-verdict=on-time]');
  });
  afterEach(() => expect(page.problems).to.eql([]));

  const press = (name) => page.$eval(`#replies [name=${name}]`, (button) => button.click());
  const appears = (selector) => page.waitForSelector(`#replies ${selector}`, { visible: true });
  const cell = (field, state) => `compare-table >>> [data-product=your-bag][data-field=${field}][data-state=${state}]`;
  const textOf = async (selector) => (await appears(selector)).evaluate(({ innerText }) => innerText);
  const type = (name, text) =>
    page.$eval(
      `#replies [name=${name}]`,
      (editor, value) => Object.assign(editor, { value }).dispatchEvent(new Event('input')),
      text,
    );

  it('starts with replies that have no fault', async () => {
    expect(await textOf(cell('price', 'known'))).to.contain('299.00');
    expect(await page.$$('#replies li')).to.eql([]);
  });

  it('shows an edited reply in the table and in the delivery check', async () => {
    await type('get_stock', '{ "quantity": "0" }');
    await appears(cell('stock', 'zero'));
    await appears('delivery-check >>> [data-reason=out-of-stock]');
  });

  it('asks about the product and the place that a pasted reply names', async () => {
    await type('get_product_specs', '{ "productId": "K-7", "name": "Kettle", "weightGrams": 900 }');
    await type('get_stock', '{ "productId": "K-7", "region": "10115", "quantity": 3 }');
    await appears('compare-table >>> [data-product=K-7][data-field=weightGrams][data-state=known]');
    expect(await settledSnapshot(page, '#replies delivery-check')).to.include({ region: '10115', verdict: 'on-time' });
  });

  for (const text of ['{ "quantity": 12', '', '<img src=x>']) {
    it(`says that “${text}” is not JSON, and keeps no earlier value`, async () => {
      await type('get_stock', text);
      expect(await textOf('#faults-get_stock li')).to.match(/^This is not valid JSON\. \S/);
      await appears(cell('stock', 'unknown'));
      await appears('delivery-check >>> [data-verdict=unknown]');
    });
  }

  for (const [name, text, words] of [
    ['get_product_specs', '[]', /object/],
    ['get_delivery', '{ "covered": true, "earliestDate": "09/11/2030", "cutoffAt": null }', /earliestDate/],
    ['fields', '[{ "key": ', /fields/],
  ]) {
    it(`names what is wrong with ${text} as ${name}`, async () => {
      await type(name, text);
      expect(await textOf(`#faults-${name} li`)).to.match(words);
      // The table tells the console too about inputs that it refuses.
      if (name === 'fields') page.problems.length = 0;
    });
  }

  it('gives a hint that mends the table, and puts the mended fields in the markup', async () => {
    await press('mistakes');
    await appears('#faults-get_product_specs ::-p-text(specs.weight_grams)');
    expect([await axeViolations(page, '#replies'), await overflows(page)]).to.eql([[], false]);
    await type('fields', '[{ "key": "weightGrams", "path": "specs.weight_grams" }]');
    expect(await textOf(cell('weightGrams', 'known'))).to.contain('620 g');
    await appears('demo-markup code::-p-text(specs.weight_grams)');

    await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await press('copy');
    await appears('demo-markup [role=status]::-p-text(Copied)');
    expect(await page.evaluate('copied')).to.match(
      /^<tool-provider[^]*<compare-table[^]*weight_grams[^]*<delivery-check/,
    );
  });

  it('keeps what was typed through a change of language, and translates the rest', async () => {
    await page.locator('#replies delivery-check >>> [part~=region]').fill('100000');
    await page.keyboard.press('Enter');
    await type('get_stock', '{ "quantity": 7 }');
    await page.click('#language');
    await appears('compare-table >>> ::-p-text(你的背包)');
    const { products } = await settledSnapshot(page, '#replies compare-table');
    expect(products[0].cells.stock.value.quantity).to.equal(7);
    expect(await page.$eval('#reply-get_stock', ({ value }) => value)).to.equal('{ "quantity": 7 }');
    expect(await page.$eval('#replies delivery-check >>> [part~=region]', ({ value }) => value)).to.equal('100000');
    await page.click('#language');
  });
});
