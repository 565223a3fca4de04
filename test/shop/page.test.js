import { expect } from 'chai';
import { axeViolations, launch, overflows } from '../helpers/pages.js';
import { visit } from './page.js';
import { createShop } from './shop.js';

describe('the example shop in a browser', () => {
  let browser, shop, page;
  before(async () => ([browser] = await Promise.all([launch(), (shop = createShop()).start()])));
  after(() => Promise.all([browser?.close(), shop.remove()]));
  afterEach(() => page.browserContext().close());

  const press = (selector) => page.locator(selector).click();

  for (const [language, width, dark] of [
    ['en', 1440, false],
    ['zh', 390, true],
    ['zh', 1440, false],
    ['en', 390, true],
  ]) {
    it(`shows a checked answer beside a table from SQLite, in ${language} at ${width} px`, async () => {
      const say = (en, zh) => ({ en, zh })[language];
      page = await visit(browser, shop, { language, width, dark });
      const asked = [];
      page.on('request', (request) => asked.push(new URL(request.url()).pathname));

      const shown = await page.ask(say('Which is lightest?', '哪个最轻？'));
      expect(shown.answers.comparison).to.eql({
        verdict: 'accepted',
        claims: [say('Market Tote is the lightest, at 340 g', '帆布托特包最轻，重 340 g')],
      });
      await page.waitForFunction(() => {
        const { top, bottom } = document.querySelector('checked-answer').getBoundingClientRect();
        return top > 0 && bottom < innerHeight / 2;
      });
      expect(shown.cells['commuter.price']).to.contain('299.00');
      expect(Object.values(shown.states)).to.eql(Array(15).fill('known'));
      expect(shown.tools).to.eql(Array(6).fill('completed'));
      expect(shown.model).to.equal(say('Scripted model, no AI', '脚本模型，非 AI'));
      expect(
        asked.filter((path) => path.startsWith('/tools')),
        'the stream fills the table',
      ).to.eql([]);
      expect([await axeViolations(page), await overflows(page), page.problems]).to.eql([[], false, []]);
    });
  }

  it('shows a changed row on refresh, and withdraws the answer that it makes false', async () => {
    page = await visit(browser, shop);
    expect((await page.ask('Which is cheapest?')).answers.comparison.verdict).to.equal('accepted');
    shop.sql("UPDATE products SET price_fen = 9950 WHERE id = 'rolltop'");
    try {
      await press('#refresh');
      const shown = await page.shows(({ prices }) => prices[1] === 'CN¥99.50');
      expect(shown.cells['rolltop.price']).to.contain('99.50');
      expect(shown.answers.comparison).to.eql({ verdict: 'rejected/false-claim', claims: [] });
      const { claims } = (await page.ask('Which is cheapest?')).answers.comparison;
      expect(claims).to.eql(['Rolltop is the cheapest, at CN¥99.50']);

      shop.sql("UPDATE stock SET quantity = 0 WHERE product_id = 'commuter'");
      await page.reload();
      await page.waitForSelector('#products li');
      await page.shows(
        ({ states, verdict }) => states['commuter.stock'] === 'zero' && verdict === 'unavailable/out-of-stock',
      );
    } finally {
      shop.sql("UPDATE products SET price_fen = 39900 WHERE id = 'rolltop'");
      shop.sql("UPDATE stock SET quantity = 12 WHERE product_id = 'commuter'");
    }
  });

  it('drops the answer when the shopper compares other bags', async () => {
    page = await visit(browser, shop);
    await page.ask('Which is lightest?');
    await press('[data-product=weekender] input');
    const shown = await page.shows(({ states }) => states['weekender.stock'] === 'known');
    expect([shown.answers.comparison, shown.states['weekender.weightGrams']]).to.eql([null, 'unknown/missing']);
  });

  it('shows no wrong answer, and keeps the table', async () => {
    page = await visit(browser, shop);
    await press('[data-scripted]');
    const shown = await page.ends('completed');
    expect(shown.chat).to.contain('did not pass');
    expect([shown.answers.comparison, shown.states['tote.price']]).to.eql([null, 'known']);
  });

  it('answers about a delivery to the postcode on the page', async () => {
    page = await visit(browser, shop);
    let shown = await page.ask('When will it arrive?');
    expect([shown.verdict, shown.answers.delivery.verdict]).to.eql(['on-time', 'accepted']);

    await page.locator('#check >>> [part~=region]').fill('830000');
    await page.keyboard.press('Enter');
    shown = await page.shows(({ verdict }) => verdict === 'unavailable/not-covered');
    expect(shown.answers.delivery).to.equal(null);
    shown = await page.ask('Can you deliver?');
    expect([shown.verdict, shown.answers.delivery.verdict]).to.eql(['unavailable/not-covered', 'accepted']);
  });

  it('shows each company its own tickets, and nothing of the last one’s', async () => {
    page = await visit(browser, shop);
    expect((await page.ask('Show our tickets')).list).to.equal('blocked/denied');

    await page.select('#account', 'a');
    await page.shows(({ rows }) => rows.length === 3);
    expect((await page.ask('Show our open tickets')).rows).to.eql(['A-1042', 'A-1039']);
    expect(await page.ask('Show B-2210')).to.deep.include({ list: 'blocked/denied', rows: [] });
    await press('#filter button');
    await press('record-lookup >>> [data-record=A-1027] [part~=open]');
    await page.shows(({ ticket }) => ticket.includes('The zip was replaced'));
    expect(await axeViolations(page)).to.eql([]);

    await page.select('#account', 'b');
    const shown = await page.shows(({ rows }) => rows[0] === 'B-2210');
    expect(shown).to.deep.include({ rows: ['B-2210', 'B-2198'], ticket: '', tools: [] });
    await page.select('#account', '');
    await page.waitForSelector('#signed-out', { visible: true });
    expect((await page.read()).rows).to.eql([]);
  });
});
