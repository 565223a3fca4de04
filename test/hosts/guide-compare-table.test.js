import { expect } from 'chai';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

const [PLAIN, SELLING] = snippets('docs/compare-table.md', 'html');
const [HANDLERS, RENDER_CELL] = snippets('docs/compare-table.md', 'js');
const REPLIES = JSON.parse(snippets('docs/compare-table.md', 'json')[0]);
const [OWN_FIELD] = snippets('docs/values.md', 'html');

const VARIANTS = [
  { id: 'tee:s', label: 'Small' },
  { id: 'tee:m', label: 'Medium' },
];

describe('the guides to the table and its values', () => {
  let browser, site;

  before(async () => (browser = await launch()));
  afterEach(() => site.close());
  after(() => browser.close());

  async function show(markup, script, tools) {
    const imports = "import 'grounded-elements/compare-table'; import 'grounded-elements/tool-provider';";
    site = await serveGuide(markup, imports + script, tools);
    const page = await open(browser, site.url);
    await settledSnapshot(page, 'compare-table');
    expect(page.problems).to.eql([]);
    return page;
  }
  const cellsOf = (page, selector) =>
    page.$$eval(`compare-table >>> td${selector}`, (cells) => cells.map((cell) => cell.textContent));

  it('fills the default fields from the replies shown', async () => {
    const tools = Object.fromEntries(Object.entries(REPLIES).map(([name, reply]) => [name, () => reply]));
    const page = await show(PLAIN, '', tools);
    expect(await cellsOf(page, '[data-product=bag-03]')).to.eql(['$29.00', '620 g', '18 L', 'In stock 12 available']);
  });

  it('changes a variant, removes a product, draws a cell and buys', async () => {
    const page = await show(SELLING, HANDLERS + RENDER_CELL, {
      get_product_specs: ({ productId }) => (productId === 'cap' ? {} : { variants: VARIANTS }),
      get_stock: ({ productId }) => ({ quantity: productId === 'tee:m' ? 2 : 9 }),
    });
    await page.select('compare-table >>> [part=picker]', 'tee:m');
    await page.click('compare-table >>> [data-product=cap] [part=remove]');
    await settledSnapshot(page, 'compare-table');
    expect(await cellsOf(page, '[data-field=stock]')).to.eql(['Nearly gone']);

    const [request] = await Promise.all([
      page.waitForRequest(`${site.url}/cart`),
      page.click('compare-table >>> [part=buy]'),
    ]);
    expect(await request.fetchPostData()).to.equal('tee:m');
  });

  it('reads and ranks a field of your own', async () => {
    const page = await show(`<tool-provider endpoint="/tools">${OWN_FIELD}</tool-provider>`, '', {
      get_product_specs: ({ productId }) => ({ per100g: { sugar: productId === 'oat' ? 4 : '2.5 g' } }),
    });
    expect(await cellsOf(page, '[data-field=sugar]')).to.eql(['4 g', '2.5 g Lowest']);
  });
});
