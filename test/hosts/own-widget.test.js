import { expect } from 'chai';
import { pathToFileURL } from 'node:url';
import { serveGuide, snippets } from '../helpers/manual.js';
import { axeViolations, launch, open, overflows, root, settledSnapshot } from '../helpers/pages.js';

const RETURNS = {
  'R-7': { refundBy: '2999-11-09T12:00:00Z' },
  'R-6': { refundBy: '2020-11-09T12:00:00Z' },
  'R-5': { refundBy: 'soon' },
};

describe('widgets of your own', () => {
  let browser, page;
  before(async () => (browser = await launch()));
  afterEach(() => expect(page.problems).to.eql([]));
  after(() => browser.close());

  const shows = (tag, words) =>
    page.waitForFunction(
      (at, wanted) => document.querySelector(at).shadowRoot?.textContent.includes(wanted),
      {},
      tag,
      words,
    );

  it('the guide’s code works as it is printed', async () => {
    const guide = 'docs/own-widget.md';
    const code = ["import 'grounded-elements/tool-provider';", ...snippets(guide, 'js'), 'window.due = refundBy;'];
    const server = await serveGuide(snippets(guide, 'html')[0], code.join('\n'), {
      get_return: ({ returnId }) => RETURNS[returnId],
    });
    try {
      page = await open(browser, server.url);
      await shows('return-status', 'Refund expected by Nov');
      await page.waitForFunction(() => document.title === 'Refund overdue');
      expect(await page.evaluate(() => window.due)).to.equal(RETURNS['R-7'].refundBy);
      for (const [id, words] of [
        ['R-6', 'later than expected'],
        ['R-5', 'Unknown · Unreadable data'],
        ['', 'Not checked'],
      ]) {
        await page.$eval('return-status', (element, value) => element.setAttribute('return-id', value), id);
        await shows('return-status', words);
      }
    } finally {
      await server.close();
    }
  });

  it('the demo’s two run on the full script’s global, from file://', async () => {
    page = await open(browser, pathToFileURL(`${root}demo/index.html`).href, { width: 390 });
    expect(await settledSnapshot(page, 'appointment-slots')).to.include({ state: 'known' });
    await shows('return-status', 'Refund expected by Nov 8, 2026');
    // The sections above are still filling, so a pointer could miss these.
    for (const button of ['appointment-slots >>> [part=slot]', 'demo-widgets [name=forward]'])
      await page.$eval(button, (element) => element.click());
    await shows('appointment-slots', 'is no longer free');
    // The second tap comes while the calls that the first one caused are on their way.
    await page.$eval('demo-widgets', async (section) => {
      const button = section.querySelector('[name=forward]');
      const slots = section.querySelector('appointment-slots');
      button.click();
      while (slots.snapshot.status !== 'loading') await new Promise(requestAnimationFrame);
      button.click();
    });
    await shows('return-status', 'later than');
    expect(await settledSnapshot(page, 'appointment-slots')).to.include({ state: 'known' });
    expect(await overflows(page)).to.equal(false);
    expect(page.problems).to.eql([]);
    expect(await axeViolations(page)).to.eql([]);
  });
});
