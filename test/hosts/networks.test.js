import { text } from 'node:stream/consumers';
import { expect } from 'chai';
import { serveModule } from '../helpers/bundle.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const dayOf = (time) => new Date(time).toJSON().slice(0, 10);

/** Keeps the last reply to each tool, and falls back to it when the network fails, as offline-first pages do. */
const WORKER = `
  addEventListener('activate', (event) => event.waitUntil(clients.claim()));
  addEventListener('fetch', (event) => {
    if (!event.request.url.includes('/tools/')) return;
    event.respondWith(caches.open('tools').then((cache) => fetch(event.request).then(
      (reply) => cache.put(event.request.url, reply.clone()).then(() => reply),
      () => cache.match(event.request.url),
    )));
  });`;

const inProvider = (markup) => `<tool-provider endpoint="/tools">${markup}</tool-provider>`;
const CHECK = '<delivery-check product-id="a" region="A" time-zone="UTC" deliver-by="any"></delivery-check>';
const cards = (count, make) => Array.from({ length: count }, (_, index) => make(`p${index}`)).join('');

describe('a page on a real network', () => {
  let browser, site, page, answer, asked;
  const show = (markup) => page.evaluate((html) => (document.body.innerHTML = html), markup);
  const statesOf = (selector) =>
    page.$$eval(selector, (all) =>
      all.flatMap(({ snapshot }) => snapshot.calls.map(({ state, reason }) => reason ?? state)),
    );
  const allSettled = (selector) =>
    page.waitForFunction(
      (at) => [...document.querySelectorAll(at)].every(({ snapshot }) => snapshot.status === 'settled'),
      { timeout: 100_000, polling: 200 },
      selector,
    );
  const frames = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });

  before(async () => {
    browser = await launch();
    site = await serveModule('test/hosts/networks-page.js', async (request, response) => {
      if (request.url === '/worker.js')
        return response.writeHead(200, { 'content-type': 'text/javascript' }).end(WORKER);
      if (!request.url.startsWith('/tools/'))
        return response.writeHead(200, { 'content-type': 'text/html' }).end('Another page');
      const call = {
        name: request.url.slice(7),
        args: JSON.parse(await text(request)),
        cookie: request.headers.cookie,
      };
      asked.push(call);
      answer(call, (result, headers) => response.writeHead(200, headers).end(JSON.stringify(result)), response);
    });
  });
  beforeEach(async () => {
    asked = [];
    page = await open(await browser.createBrowserContext(), site.url);
  });
  afterEach(() => page.browserContext().close());
  after(() => Promise.all([browser.close(), site.close()]));

  for (const [age, isStamped] of [
    [3 * DAY, true],
    [HOUR, true],
    [HOUR, false],
  ]) {
    it(`takes a service worker's reply from ${age / HOUR} h ago, ${isStamped ? 'with' : 'without'} a stamp, as stale`, async () => {
      await page.evaluate(async () => {
        const isControlled = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
        await navigator.serviceWorker.register('/worker.js');
        await isControlled;
      });
      const then = Date.now() - age;
      const result = { quantity: 3, covered: true, earliestDate: dayOf(then + DAY), cutoffAt: null };
      answer = (_, send) =>
        send({ ...result, checkedAt: isStamped ? new Date(then) : undefined }, { date: new Date(then).toUTCString() });
      await page.evaluate(() =>
        Promise.all(
          ['get_stock', 'get_delivery'].map((name) => fetch(`/tools/${name}`, { method: 'POST', body: '{}' })),
        ),
      );
      answer = (_, __, response) => response.destroy();
      await show(inProvider(CHECK));
      expect(await settledSnapshot(page, 'delivery-check')).to.include({ verdict: 'unknown', reason: 'stale' });
    });
  }

  describe('when someone else signs in', () => {
    const BOTH =
      '<record-lookup args="{}"></record-lookup><compare-table products="a" fields="weightGrams"></compare-table>';
    const markupFor = (account) =>
      `<tool-provider endpoint="/tools" ${account ? `account="${account}"` : ''}>${BOTH}</tool-provider>`;
    const shown = async () => {
      const [{ recordIds }, { products }] = [
        await settledSnapshot(page, 'record-lookup'),
        await settledSnapshot(page, 'compare-table'),
      ];
      return [...recordIds, products[0].name];
    };

    async function signIn(tab, name, account) {
      await tab.evaluate(
        (cookie, html) => {
          document.cookie = cookie;
          document.body.innerHTML = html;
          addEventListener('account-change', () => (window.changes = (window.changes ?? 0) + 1));
          addEventListener('pageshow', ({ persisted }) => {
            const elements = [...document.querySelectorAll('record-lookup, compare-table')];
            window.restored = persisted && elements.map(({ shadowRoot }) => shadowRoot.textContent).join();
          });
        },
        `user=${name}`,
        markupFor(account),
      );
    }

    beforeEach(
      () => (answer = ({ cookie }, send) => send({ name: cookie, recordIds: [cookie], rows: [{ id: cookie }] })),
    );

    for (const isNamed of [false, true]) {
      it(`shows nothing of the last account after the back button, with ${isNamed ? 'an' : 'no'} account`, async () => {
        await signIn(page, 'alice', isNamed && 'alice');
        expect(await shown()).to.eql(['user=alice', 'user=alice']);
        // The next page only writes what a page with an account would, as a message would evict the first from the cache.
        await page.goto(`${site.url}/sign-in`);
        await page.evaluate(() => {
          document.cookie = 'user=bob';
          localStorage.setItem('grounded-elements:account', '["another"]');
          history.back();
        });
        const restored = await page.waitForFunction(() => window.restored, { polling: 50 });
        expect(await restored.jsonValue()).not.to.include('alice');
        expect([await shown(), await page.evaluate(() => window.changes ?? 0)]).to.eql([
          ['user=bob', 'user=bob'],
          +isNamed,
        ]);
      });
    }

    it('clears a tab that knew another account, and leaves one that knew the same', async () => {
      await signIn(page, 'alice', 'alice');
      await shown();
      const other = await open(page.browserContext(), site.url);
      await signIn(other, 'alice', 'alice');
      await settledSnapshot(other, 'record-lookup');
      await signIn(other, 'bob', 'bob');
      await page.waitForFunction(() => window.changes, { polling: 50 });
      await page.bringToFront();
      expect([await shown(), await page.evaluate(() => window.changes)]).to.eql([['user=bob', 'user=bob'], 1]);
    });
  });

  it('keeps names and weights through an outage, and asks again when the network returns', async () => {
    answer = (_, send) =>
      send({ name: 'Metro', weightGrams: 780, quantity: 3, price: { amount: 5900, currency: 'USD' } });
    await show(inProvider('<compare-table products="a" fields="price, weightGrams, stock"></compare-table>'));
    await page.$eval('compare-table', (table) => (table.clock = () => Date.now() + (window.slept ?? 0)));
    await settledSnapshot(page, 'compare-table');

    await page.setOfflineMode(true);
    await page.evaluate((ms) => (window.slept = ms), 2 * HOUR);
    await page.waitForFunction(() =>
      document.querySelector('compare-table').snapshot.calls.every(({ reason }) => reason === 'network'),
    );
    const [{ name, cells }] = (await settledSnapshot(page, 'compare-table')).products;
    expect([name, cells.weightGrams.value, cells.price.value, cells.stock.value]).to.eql([
      'Metro',
      780,
      undefined,
      undefined,
    ]);

    await page.setOfflineMode(false);
    await page.waitForFunction(() => document.querySelector('compare-table').snapshot.products[0].cells.stock.value, {
      timeout: 20_000,
    });
  });

  it('judges shipping rules by the server’s clock, on a device that is two hours fast', async () => {
    const noon = Date.parse('2027-03-03T12:00:00Z');
    answer = (_, send) => send({ quantity: 3 }, { date: new Date(noon).toUTCString() });
    await page.evaluate(
      (now) => {
        const lead = now - Date.now();
        const deviceNow = Date.now;
        Date.now = () => deviceNow() + lead;
      },
      noon + 2 * HOUR,
    );
    // The rules answer at once, so before any reply has told the time.
    await page.evaluate((html) => {
      document.body.innerHTML = html;
      const rules = { timeZone: 'UTC', cutoff: '13:00', regions: [{ match: ['A'], transitDays: 1 }] };
      const check = document.querySelector('delivery-check');
      // Under `manual`, no repeat of what has expired comes to the rescue.
      Object.assign(check, { manual: true, toolClient: window.subject.createShippingRulesClient(rules) }).refresh();
    }, inProvider(CHECK));
    const snapshot = await settledSnapshot(page, 'delivery-check');
    expect(snapshot).to.include({ verdict: 'on-time', earliestDate: '2027-03-04' });
  });

  describe('with 200 cards', () => {
    const card = (id) => inProvider(`<compare-table products="${id}" fields="price, stock"></compare-table>`);

    it('and a provider for each, keeps six requests open, so that none times out in the browser’s own queue', async () => {
      answer = (_, send) => setTimeout(send, 20, { quantity: 3 });
      await page.evaluate(() => {
        const { fetch } = window;
        let count = 0;
        window.fetch = (...args) => (
          (window.most = Math.max(window.most ?? 0, ++count)),
          fetch(...args).finally(() => count--)
        );
      });
      await show(cards(200, card));
      await allSettled('compare-table');
      expect(await statesOf('compare-table')).to.eql(Array(400).fill('known'));
      expect(await page.evaluate(() => window.most)).to.equal(6);
    });

    it('and a server that hangs, gives up on the calls that wait', async () => {
      answer = () => {};
      await show(cards(200, card));
      await allSettled('compare-table');
      expect(await statesOf('compare-table')).to.eql(Array(400).fill('timeout'));
      expect(asked.length).to.be.at.most(18);
    });

    it('that are lazy, on batched tools, asks only for those that come near the screen', async () => {
      answer = ({ args }, send) => send(args.map(() => ({ quantity: 3 })));
      const lazyCard = (id) =>
        `<div style="height: 300px"><compare-table loading="lazy" products="${id}" fields="price, stock"></compare-table></div>`;
      await page.evaluate(
        (markup) => {
          const { batched, createToolClient } = window.subject;
          const tool = (name) =>
            batched(async (list) =>
              (await fetch(`/tools/${name}`, { method: 'POST', body: JSON.stringify(list) })).json(),
            );
          document.body.innerHTML = `<tool-provider style="display: grid; grid-template-columns: repeat(4, 1fr)">${markup}</tool-provider>`;
          document.body.firstChild.toolClient = createToolClient({
            get_stock: tool('get_stock'),
            get_product_specs: tool('get_product_specs'),
          });
        },
        cards(200, lazyCard),
      );
      const askedFor = () => asked.flatMap(({ args }) => args.map(({ productId }) => Number(productId.slice(1))));
      await settledSnapshot(page, '[products=p0]');
      await frames();
      expect(asked).to.have.length(2);
      expect(Math.max(...askedFor())).to.be.within(11, 19);

      await page.$eval('[products=p199]', (last) => last.scrollIntoView());
      await settledSnapshot(page, '[products=p199]');
      expect(askedFor().filter((index) => index > 19 && index < 180)).to.eql([]);
    });

    it('that are idle, shares one look at the clock, and sets no timer while it is hidden', async () => {
      answer = (_, send) =>
        send({
          quantity: 3,
          covered: true,
          earliestDate: dayOf(Date.now() + DAY),
          cutoffAt: new Date(Date.now() + HOUR),
        });
      await show(inProvider(cards(100, () => `<compare-table products="a"></compare-table>${CHECK}`)));
      await allSettled('compare-table, delivery-check');
      const timers = await page.evaluate(async () => {
        const { setTimeout } = window;
        const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        let delays;
        window.setTimeout = window.setInterval = (callback, ms) => (delays.push(ms), setTimeout(callback, ms));
        const watch = async () => ((delays = []), await wait(2000), delays);
        const visible = await watch();
        Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
        const hidden = watch();
        document.dispatchEvent(new Event('visibilitychange'));
        return { visible, hidden: await hidden };
      });
      expect(timers.visible.length).to.be.within(1, 5);
      expect([[...new Set(timers.visible)], timers.hidden]).to.eql([[500], []]);
    });
  });
});
