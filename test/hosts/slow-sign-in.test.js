import { expect } from 'chai';
import { launch, open, serve } from '../helpers/pages.js';

const SCRIPTS = {
  'the loader': ['<script type="module" src="/dist/auto/index.js"></script>', 'shared/provider.js'],
  'a script that comes after the page': ['<script async src="/dist/grounded-elements.js"></script>', 'elements.js'],
};

const recordsOf = (user) => ({ recordIds: [user], rows: [{ id: user }] });

function pageOf(user, script) {
  const seeds = [{ name: 'lookup_records', result: recordsOf(`${user}’s seed`), checkedAt: new Date() }];
  return `<!doctype html><meta charset="utf-8">${script}
    <script>heard = []; for (const name of ['account-change', 'query-settled'])
      addEventListener(name, ({ detail }) => heard.push(detail?.recordIds[0] ?? name));</script>
    <tool-provider endpoint="/tools" account="${user}">
      <tool-provider evidence='${JSON.stringify(seeds)}'><record-lookup args="{}"></record-lookup></tool-provider>
    </tool-provider>`;
}

describe('a sign-in in another tab, while a page is still loading', () => {
  let browser, server;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  afterEach(() => server.close());

  const heardBy = async (page, last) => {
    await page.waitForFunction((wanted) => window.heard?.includes(wanted), { polling: 50, timeout: 10_000 }, last);
    return page.evaluate(() => window.heard);
  };

  for (const [name, [script, slowFile]] of Object.entries(SCRIPTS)) {
    for (const order of ['alice bob', 'bob alice']) {
      it(`leaves the former account’s seeds nowhere, with ${name}, where the pages start as ${order}`, async () => {
        let user, onHeld;
        server = await serve(({ url }, response, next) => {
          if (url.endsWith(slowFile)) return onHeld(next);
          if (url.startsWith('/tools/')) return response.end(JSON.stringify(recordsOf(user)));
          if (url !== '/shop') return next();
          response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf(user, script));
        });
        const context = await browser.createBrowserContext();
        const tabs = {};
        for (user of ['alice', 'bob']) {
          const page = await open(context, 'about:blank');
          const held = new Promise((resolve) => (onHeld = resolve));
          await page.setCacheEnabled(false);
          await page.evaluate((url) => void location.assign(url), `${server.url}/shop`);
          tabs[user] = { page, release: await held };
        }
        for (const { page, release } of order.split(' ').map((one) => tabs[one])) {
          await page.bringToFront();
          release();
          await page.waitForFunction(() => window.heard?.some((one) => one !== 'account-change'), { polling: 50 });
        }
        await tabs.alice.page.bringToFront();
        const before = order.startsWith('alice') ? ['alice’s seed'] : [];
        expect(await heardBy(tabs.alice.page, 'bob')).to.eql([...before, 'account-change', 'bob']);
        expect(await heardBy(tabs.bob.page, 'bob’s seed')).to.eql(['bob’s seed']);
        await context.close();
      });
    }
  }
});
