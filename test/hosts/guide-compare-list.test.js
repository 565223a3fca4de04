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
