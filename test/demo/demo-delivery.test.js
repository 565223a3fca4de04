import { expect } from 'chai';
import { pathToFileURL } from 'node:url';
import { axeViolations, launch, open, overflows, root, serve, settledSnapshot } from '../helpers/pages.js';

const DEMO = pathToFileURL(`${root}demo/index.html`).href;

/** Each scenario's last verdict, and its words in English and Chinese. */
const SCENARIOS = {
  methods: ['on-time', 'Express', '特快'],
  countries: ['on-time', 'To 200040', '配送至 200040'],
  veto: ['unknown/withheld', 'typhoon', '台风'],
  cart: ['on-time', 'Last to arrive: Hand grinder', '最晚送达：手摇磨豆机'],
  'bad-postcode': ['unknown/invalid-region', 'Check your postcode', '请检查邮编'],
  'zero-stock': ['unavailable/out-of-stock', 'Out of stock', '缺货'],
  'not-covered': ['unavailable/not-covered', 'Outside the delivery area', '不在配送范围'],
  'stock-timeout': ['unknown/timeout', 'Stock · Timed out', '库存 · 查询超时'],
  'delivery-timeout': ['unknown/timeout', 'Delivery estimate · Timed out', '预计送达 · 查询超时'],
  stale: ['unknown/stale', 'Stock · Out of date', '库存 · 数据已过期'],
  'cutoff-passes': ['unknown/cutoff-passed', 'Order cutoff passed', '已过下单时间'],
  'later-date': ['unavailable/later-date', 'Wed, Nov 11', '11月11日'],
  'region-changes': ['unavailable/later-date', 'Wed, Nov 11', '11月11日'],
  normal: ['on-time', 'Should arrive tomorrow, Mon, Nov 9', '预计明天（11月9日周一）送达'],
};

/** Waits until the demo's full and compact checks both show `verdict`, and returns what each says. */
async function shown(page, verdict) {
  const handle = await page.waitForFunction(
    (wanted) => {
      const roots = [...document.querySelectorAll('demo-delivery delivery-check')].map((check) => check.shadowRoot);
      const verdicts = roots.map((within) => within.querySelector('[part~=verdict]')?.dataset ?? {});
      return (
        verdicts.length === 2 &&
        verdicts.every((data) => [data.verdict, data.reason].filter(Boolean).join('/') === wanted) &&
        roots.map((within) => within.querySelector('[part~=base]').textContent.replace(/\s+/g, ' '))
      );
    },
    {},
    verdict,
  );
  return handle.jsonValue();
}

describe('delivery checks in real pages', () => {
  let browser, page;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  const choose = (scenario) => page.click(`[name=delivery-scenario][value=${scenario}]`);
  const forward = (minutes) => page.click(`demo-delivery [name=forward][value="${minutes}"]`);

  for (const [language, width] of [
    ['en', 1440],
    ['zh', 390],
  ]) {
    describe(`the demo from file://, in ${language} at ${width} px`, () => {
      before(async () => {
        page = await open(browser, DEMO, { width, dark: language === 'zh' });
        if (language === 'zh') await page.click('#language');
      });
      afterEach(() => expect(page.problems).to.eql([]));
      after(() => page.close());

      for (const [scenario, [verdict, en, zh]] of Object.entries(SCENARIOS)) {
        it(`ends ${scenario} in ${verdict}`, async () => {
          await choose(scenario);
          if (scenario === 'cutoff-passes') await shown(page, 'on-time');
          for (const text of await shown(page, verdict)) expect(text).to.include({ en, zh }[language]);
          expect(await overflows(page)).to.equal(false);
        });
      }

      it('passes axe with options, a cart, a veto and a bad postcode', async () => {
        for (const scenario of ['countries', 'veto', 'cart', 'bad-postcode', 'normal']) {
          await choose(scenario);
          await shown(page, SCENARIOS[scenario][0]);
          expect(await axeViolations(page, 'demo-delivery'), scenario).to.eql([]);
        }
      });

      it('follows the clock past the cutoff', async () => {
        await page.click('demo-delivery [name=reset]');
        await shown(page, 'on-time');
        await forward(1);
        await page.waitForFunction(() =>
          /5\D+59/.test(
            document.querySelector('#delivery-estimate').shadowRoot.querySelector('[part~=countdown]').textContent,
          ),
        );
        await forward(360);
        const [text] = await shown(page, 'unavailable/later-date');
        expect(text).to.include({ en: 'Tue, Nov 10', zh: '11月10日' }[language]);
      });

      it('recovers from a second step of the clock, taken while it is asking', async () => {
        await page.click('demo-delivery [name=reset]');
        await shown(page, 'on-time');
        await forward(10);
        await page.waitForFunction(() => document.querySelector('#delivery-estimate').snapshot.status === 'loading');
        await forward(10);
        expect((await shown(page, 'on-time'))[0]).to.match(/5\D+40/);
      });

      it('keeps a typed postcode, and renames the methods, in the other language', async () => {
        await choose('methods');
        await page.click('#delivery-estimate >>> #region', { count: 3 });
        await page.keyboard.type('310000');
        await page.click('#language');
        const other = { en: '配送至 310000 · 特快', zh: 'To 310000 · Express' }[language];
        for (const text of await shown(page, 'on-time')) expect(text).to.include(other);
        await page.click('#language');
      });

      it('recovers when asked again, and passes axe', async () => {
        await choose('stale');
        await shown(page, 'unknown/stale');
        expect(page.problems).to.eql([]);
        expect(await axeViolations(page)).to.eql([]);
        for (const button of await page.$$('demo-delivery delivery-check >>> [part~=retry]')) await button.click();
        await shown(page, 'on-time');
      });
    });
  }

  describe('a plain page with the shop script', () => {
    const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
      <script src="/dist/grounded-elements.shop.js"></script>
      <delivery-check product-id="SKU-01" time-zone="Asia/Shanghai"></delivery-check>`;
    let server;
    before(async () => {
      server = await serve((request, response, next) =>
        request.url.startsWith('/page') ? response.setHeader('content-type', 'text/html').end(PAGE) : next(),
      );
    });
    afterEach(() => page.close());
    after(() => server.close());

    /** Runs in the page, and gives what each case shows. */
    async function runCases(cases) {
      const check = document.querySelector('delivery-check');
      const results = [];
      for (const [now, delivery, items] of cases) {
        check.items = items;
        check.region = 'A';
        check.clock = () => Date.parse(now);
        check.toolClient = {
          call() {
            return { quantity: 3, covered: true, earliestDate: '2026-11-09', cutoffAt: null, ...delivery };
          },
        };
        const { verdict, reason, today, validUntil } = await check.refresh();
        await check.updateComplete;
        // Only a shopper in another zone is told the shop's.
        const text = check.shadowRoot
          .querySelector('[part~=base]')
          .textContent.replace(/\s+/g, ' ')
          .replace(/ GMT\+8/g, '');
        results.push({ verdict: reason ?? verdict, today, validUntil, text });
      }
      return results;
    }

    it('gives the same days and times in Shanghai, Los Angeles and Kiritimati', async () => {
      const cutoff = { cutoffAt: '2026-11-08T16:00:00+08:00' };
      const option = { id: 'air', label: 'Air', kind: 'shipping', earliestDate: '2026-11-09', ...cutoff };
      const pickup = {
        ...option,
        id: 'shop',
        kind: 'pickup',
        earliestDate: '2026-11-08',
        cutoffAt: '2026-11-09T00:00+08:00',
      };
      const options = { earliestDate: null, options: [option, pickup] };
      const cases = [
        ['2026-11-08T00:00:00+08:00', cutoff],
        ['2026-11-08T15:59:00+08:00', cutoff],
        ['2026-11-08T16:00:00+08:00', cutoff],
        ['2026-11-07T23:59:00+08:00', cutoff],
        ['2026-11-09T23:59:00+08:00', {}],
        ['2026-11-10T00:00:00+08:00', {}],
        ['2026-11-08T10:00:00+08:00', { latestDate: '2026-11-10' }],
        ['2026-11-08T10:00:00+08:00', { timeZone: 'America/New_York' }],
        ['2026-11-08T00:00:00+08:00', options],
        ['2026-11-08T16:00:00+08:00', options],
        ['2026-11-08T00:00:00+08:00', options, 'a, b'],
        ['2026-11-07T23:59:00+08:00', options, 'a, b'],
      ];
      page = await open(browser, 'about:blank');
      const runs = [];
      for (const [zone, offset] of [
        ['Asia/Shanghai', -480],
        ['America/Los_Angeles', 480],
        ['Pacific/Kiritimati', -840],
      ]) {
        await page.emulateTimezone(zone);
        await page.goto(`${server.url}/page`);
        expect(await page.evaluate(() => new Date('2026-11-08').getTimezoneOffset())).to.equal(offset);
        runs.push(await page.evaluate(runCases, cases));
      }
      expect(runs[0].map(({ verdict }) => verdict).join(' ')).to.equal(
        'on-time on-time cutoff-passed later-date on-time invalid-result date-range later-date on-time cutoff-passed on-time later-date',
      );
      expect(runs[0][0].text).to.include('Should arrive tomorrow, Mon, Nov 9 Order within 16 h');
      expect(runs.slice(1)).to.eql([runs[0], runs[0]]);
    });

    it('takes a typed postcode, and withdraws the estimate when the back button restores the page', async () => {
      page = await open(browser, `${server.url}/page`);
      await page.evaluate(() => {
        localStorage.now = '2026-11-08T10:00:00+08:00';
        window.asked = [];
        document.querySelector('delivery-check').toolClient = {
          clock() {
            return Date.parse(localStorage.now);
          },
          call(name, { region }) {
            window.asked.push(region);
            return { quantity: 3, covered: true, earliestDate: '2026-11-09', cutoffAt: '2026-11-08T10:02:00+08:00' };
          },
        };
      });
      await page.type('delivery-check >>> [part~=region]', '200040\n');
      expect(await settledSnapshot(page, 'delivery-check')).to.include({ verdict: 'on-time' });
      expect(await page.evaluate(() => window.asked)).to.eql(['200040', '200040']);

      await page.goto(`${server.url}/page-2`);
      await page.evaluate(() => (localStorage.now = '2026-11-08T10:03:00+08:00'));
      await page.goBack();
      expect(await settledSnapshot(page, 'delivery-check')).to.include({ reason: 'cutoff-passed' });
      expect(await page.evaluate(() => window.asked)).to.have.length(4);
    });
  });
});
