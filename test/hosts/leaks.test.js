import { expect } from 'chai';
import { openGauged, serveModule } from '../helpers/bundle.js';
import { launch } from '../helpers/pages.js';

const TAGS = `compare-table compare-toggle compare-tray delivery-check record-lookup checked-answer checked-text tool-activity agent-session tool-provider`;

describe('an element that is mounted and removed', function () {
  this.timeout(300_000);
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(), serveModule('test/hosts/leaks-page.js')])));
  after(() => Promise.all([browser.close(), server.close()]));

  /** What `action` leaves behind. The rounds before it make the templates and compiled code that stay for good. */
  async function leftBy(tag, action) {
    const { page, retained } = await openGauged(browser, server.url);
    const state = async () => ({
      ...(await retained()),
      ...(await page.evaluate(() => ({
        timers: window.subject.pendingTimers(),
        elements: window.subject.survivors(),
      }))),
    });
    await page.evaluate((name) => window.subject.cycle(name, 100), tag);
    const before = await state();
    await page.evaluate(action, tag);
    const after = await state();
    expect(page.problems).to.eql([]);
    await page.close();
    expect(before).to.include({ timers: 0, elements: 0 });
    return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
  }

  for (const tag of TAGS.split(' ')) {
    it(`leaves nothing after 1,000 times: <${tag}>`, async () => {
      const { scriptBytes, ...left } = await leftBy(tag, (name) => window.subject.cycle(name, 1000));
      if (process.env.LEAK_REPORT)
        console.log(`<${tag}>: the script heap grew by ${Math.round(scriptBytes / 1000)} kB`);
      expect(left).to.include({ nodes: 0, listeners: 0, timers: 0, elements: 0 });
      // The DOM's heap also grows by Chromium's own records, such as one for each text that it has painted.
      expect(scriptBytes).to.be.below(1_000_000);
    });
  }

  it('is seen to leak where the page holds on to it', async () => {
    const left = await leftBy('record-lookup', (name) =>
      window.subject.cycle(name, 10, (element) => {
        addEventListener('online', () => element.refresh());
        setTimeout(() => {}, 3_600_000);
      }),
    );
    expect(left).to.include({ timers: 10, elements: 10 });
    expect(Math.min(left.nodes, left.listeners)).to.be.at.least(10);
  });
});
