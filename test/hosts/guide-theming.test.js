import { expect } from 'chai';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

const tools = {
  get_product_specs: ({ productId }) => ({ price: { amount: productId === 'a' ? 100 : 200, currency: 'USD' } }),
  get_stock: () => ({}),
};

describe('the manual’s page on theming', () => {
  let browser, server, page;
  before(async () => {
    const markup = `<style>${snippets('docs/theming.md', 'css').join('')}</style>
      <tool-provider endpoint="/tools"><compare-table products="a, b"></compare-table></tool-provider>`;
    const script = `import 'grounded-elements/tool-provider'; import 'grounded-elements/compare-table';`;
    [browser, server] = await Promise.all([launch(), serveGuide(markup, script, tools)]);
    page = await open(browser, server.url);
    await settledSnapshot(page, 'compare-table');
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  async function styleOf(selector, property) {
    const element = await page.waitForSelector(`compare-table >>> ${selector}`);
    return element.evaluate((node, name) => getComputedStyle(node)[name], property);
  }

  it('brands the table with custom properties', async () => {
    await page.keyboard.press('Tab');
    expect(await styleOf(':focus-visible', 'outlineColor')).to.equal('rgb(11, 110, 79)');
    expect(await styleOf('thead', 'backgroundColor')).to.equal('rgb(255, 253, 248)');
  });

  it('styles the best and the unknown cells by their parts', async () => {
    expect(await styleOf('[part~=cell][part~=best]', 'backgroundColor')).to.equal('rgb(255, 244, 194)');
    expect(await styleOf('[part~=cell][part~=unknown]', 'fontStyle')).to.equal('italic');
  });
});
