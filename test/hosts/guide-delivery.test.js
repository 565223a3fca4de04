import { expect } from 'chai';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

const DAY = 86_400_000;
const ELEMENTS = `import 'grounded-elements/tool-provider'; import 'grounded-elements/delivery-check';`;

const tools = {
  get_stock: () => ({ quantity: 3 }),
  get_delivery: () => ({
    covered: true,
    earliestDate: new Date(Date.now() + 3 * DAY).toISOString().slice(0, 10),
    cutoffAt: null,
  }),
};

describe('the manual’s page on the delivery check', () => {
  const [markup] = snippets('docs/delivery-check.md', 'html');
  const [cart] = snippets('docs/delivery-check.md', 'js');
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());

  /** The check's snapshot, once a shopper has typed a region. */
  async function checked(script = '') {
    const server = await serveGuide(markup, ELEMENTS + script, tools);
    try {
      const page = await open(browser, server.url);
      await (await page.waitForSelector('delivery-check >>> input')).type('200000\n');
      const snapshot = await settledSnapshot(page, 'delivery-check');
      expect(page.problems).to.eql([]);
      return snapshot;
    } finally {
      await server.close();
    }
  }

  it('checks one product', async () => {
    expect(await checked()).to.include({ verdict: 'on-time' });
  });

  it('checks each line of a cart', async () => {
    const { items } = await checked(`const check = document.querySelector('delivery-check'); ${cart}`);
    expect(items.map(({ verdict, reason }) => reason ?? verdict)).to.eql(['on-time', 'not-enough-stock']);
  });
});
