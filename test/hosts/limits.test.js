import { expect } from 'chai';
import { createLargeReplies } from '../faults/large-replies.js';
import { serveModule } from '../helpers/bundle.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

describe('a large HTTP reply, in a page', () => {
  const replies = createLargeReplies();
  let browser, server;
  before(
    async () =>
      ([browser, server] = await Promise.all([launch(), serveModule('src/entries/index.ts', replies.handle)])),
  );
  after(() => Promise.all([browser.close(), server.close()]));

  for (const reply of ['past-limit', 'announced', 'packed', 'endless']) {
    it(`is cut off where it is ${reply}, and voids only its own cell`, async () => {
      const page = await open(browser, server.url);
      await page.evaluate((id) => {
        document.body.innerHTML = `<tool-provider routes='{"get_stock":"/stock/{productId}"}'>
          <compare-table products="at-limit, ${id}" fields="stock" concurrency="1"></compare-table>
        </tool-provider>`;
      }, reply);
      await settledSnapshot(page, 'compare-table');
      await replies.closed;
      const cell = await page.waitForSelector(`compare-table >>> [data-product=${reply}][data-reason=too-large]`, {
        visible: true,
      });
      expect(await cell.evaluate(({ innerText }) => innerText)).to.include('Too large');
      await page.waitForSelector('compare-table >>> [data-product=at-limit][data-state=known]', { visible: true });
      await page.close();
    });
  }
});
