import { expect } from 'chai';
import { axeViolations, launch, open, overflows, root } from '../helpers/pages.js';
import { asShopper, visit } from './page.js';
import { createShop } from './shop.js';

describe('the example shop in a browser', () => {
  let browser, shop, page;
  before(async () => ([browser] = await Promise.all([launch(), (shop = createShop()).start()])));
  after(() => Promise.all([browser?.close(), shop.remove()]));
  afterEach(async () => {
    await page.browserContext().close();
    shop.sql("UPDATE products SET price_fen = 39900 WHERE id = 'rolltop'");
  });

  const cutPrice = () => shop.sql("UPDATE products SET price_fen = 9950 WHERE id = 'rolltop'");

  for (const [language, width, dark] of [
    ['en', 1440, false],
    ['zh', 390, true],
  ]) {
    it(`answers both halves of a question, the second for the same bag, in ${language} at ${width} px`, async () => {
      const say = (en, zh) => ({ en, zh })[language];
      page = await visit(browser, shop, { language, width, dark });
      const asked = [];
      page.on('request', (request) => asked.push(new URL(request.url()).pathname));

      await page.press('agent-session >>> [part~=suggestion]');
      const { answers, spans, tables, checks, model } = await page.ends('completed');
      expect(answers[0]).to.contain(say('The Market Tote is the lightest, at 340 g.', '帆布托特包最轻，为 340 g。'));
      expect([spans, checks]).to.eql([[Array(3).fill('supported')], ['tote 200040']]);
      expect(Object.values(tables[0].states)).to.eql(Array(15).fill('known'));
      expect(model).to.equal(say('Scripted model, no AI', '脚本模型，非 AI'));
      expect(
        asked.filter((path) => path.startsWith('/tools')),
        'the stream fills the widgets',
      ).to.eql([]);
      expect([await axeViolations(page), await overflows(page), page.problems]).to.eql([[], false, []]);
    });
  }

  it('keeps each turn’s widgets and answer, and knows which bag “it” is', async () => {
    page = await visit(browser, shop);
    await page.ask('Which is lightest?');
    const { answers, spans, tables, checks } = await page.ask('Does it arrive tomorrow?');
    expect([answers[0], tables.length, checks]).to.eql([
      'The Market Tote is the lightest, at 340 g.',
      1,
      ['tote 200040'],
    ]);
    expect(answers[1]).to.contain('Market Tote').and.contain('200040');
    expect(spans).to.eql([['supported', 'supported'], ['supported']]);
  });

  for (const [learner, learn] of Object.entries({
    'the Refresh button': () => page.press('#refresh'),
    'the agent': () => page.ask('What does the Rolltop cost?'),
  })) {
    it(`shows one price, and withdraws a false answer, when ${learner} finds a change`, async () => {
      page = await visit(browser, shop);
      expect((await page.ask('Which is cheapest?')).spans[0]).to.eql(['supported', 'supported']);
      cutPrice();
      await learn();
      const { answers } = await page.shows(
        ({ prices, cells, tables, spans }) =>
          [prices[1], cells['rolltop.price'], ...tables.map((table) => table.cells['rolltop.price'])].every((price) =>
            price?.includes('99.50'),
          ) && spans[0][0] !== 'supported',
      );
      expect(answers[0]).not.to.contain('cheapest');
    });
  }

  it('shows each company its own tickets, and nothing of the last one’s', async () => {
    page = await visit(browser, shop);
    expect((await page.ask('Show our tickets')).lists[0].list).to.equal('blocked/denied');

    await page.signIn('a');
    await page.ask('Show our open tickets');
    const { lists } = await page.ask('Show B-2210');
    expect([lists[0].rows, lists[1].list]).to.eql([['A-1042', 'A-1039'], 'blocked/denied']);
    await page.press('#records record-lookup >>> [data-record=A-1027] [part~=open]');
    await page.shows(({ ticket }) => ticket.includes('The zip was replaced'));
    expect(await axeViolations(page)).to.eql([]);

    expect(await page.signIn('b')).to.deep.include({ rows: ['B-2210', 'B-2198'], ticket: '', lists: [] });
    expect((await page.signIn('')).rows).to.eql([]);
  });

  it('keeps the chat through a reload, and the login through a sign-out that fails', async () => {
    page = await visit(browser, shop);
    await page.signIn('a');
    await page.ask('Which is lightest?');
    await page.reload();
    await page.press('agent-session >>> [part~=input]');
    await page.shows(({ answers, rows }) => answers[0]?.includes('340 g') && rows.length);

    await page.setRequestInterception(true);
    page.on('request', (request) => (request.url().endsWith('/api/login') ? request.abort() : request.continue()));
    await page.select('#account', '');
    await page.waitForSelector('#account-failed', { visible: true });
    await page.shows(({ account, answers, rows }) => account === 'a' && answers.length && rows.length);
  });

  it('asks nothing while a change of company is under way', async () => {
    page = await visit(browser, shop);
    await page.signIn('a');
    await page.ask('Show our tickets');
    shop.pause();
    try {
      await page.select('#account', 'b');
      expect(await page.$eval('agent-session', (chat) => chat.send('Show our tickets'))).to.equal(false);
      expect((await page.read()).rows).to.eql([]);
    } finally {
      shop.resume();
    }
    await page.shows(({ rows }) => rows.length);
    expect((await page.ask('Show our tickets')).lists[0].rows).to.eql(['B-2210', 'B-2198']);
  });

  it('never shows the tickets of a company that was chosen in another tab under its own name', async () => {
    page = await visit(browser, shop);
    await page.signIn('a');
    const tenants = [];
    await page.exposeFunction('saw', (pair) => tenants.push(pair));
    await page.evaluate(async () => {
      // As another tab would, but with no change of focus to tell this one.
      await fetch('/api/login', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{"tenant":"b"}',
      });
      addEventListener('snapshot-change', ({ detail: { recordIds = [] } }) => {
        for (const id of recordIds) window.saw(document.querySelector('#account').value + id[0]);
      });
      document.querySelector('agent-session').send('Show our tickets');
    });
    await page.shows(({ account, rows }) => account === 'b' && rows.length === 2);
    expect([...new Set(tenants)].filter((pair) => pair !== 'aA')).to.eql(['bB']);
  });

  it('sends a reminder on approval, and shows it in the list', async () => {
    page = await visit(browser, shop);
    await page.signIn('a');
    expect((await page.ask('Chase A-1042')).tools).to.eql(['awaiting-approval']);
    await page.press('agent-session >>> [part~=approve]');
    const { tools, lists } = await page.shows(({ reminders, answers }) => reminders[0] === '1' && answers.length);
    expect([tools.includes('awaiting-approval'), lists[0].reminders]).to.eql([false, ['1']]);
  });

  it('holds a conversation on a page with markup alone, and asks again after expiry', async () => {
    page = asShopper(await open(await browser.createBrowserContext(), `${shop.url}/chat.html`));
    expect(await page.$$eval('script', (all) => all.map(({ src }) => src))).to.eql([
      `${shop.url}/grounded-elements.js`,
    ]);
    let shown = await page.ask('Which is cheaper, the Rolltop or the tote?');
    expect([shown.answers, shown.spans]).to.eql([
      ['The Market Tote is the cheapest, at CN¥159.00.'],
      [['supported', 'supported']],
    ]);
    expect(shown.tables[0].cells['rolltop.price']).to.contain('399.00');

    // Two hours pass, with the shop out of reach. Otherwise the table would ask again unbidden.
    await shop.kill();
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 7_200_000;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    shown = await page.shows(({ tables, isBusy }) => !isBusy && tables[0].states['tote.price'] !== 'known');
    await page.waitForSelector('agent-session >>> checked-text >>> [part~=earlier]');

    cutPrice();
    await shop.start('--import', `${root}test/shop/two-hours-later.js`);
    await page.press('agent-session >>> compare-table >>> .footer button');
    shown = await page.shows(({ tables, isBusy }) => !isBusy && tables[0].states['tote.price'] === 'known');
    expect(shown.tables[0].cells['rolltop.price']).to.contain('99.50');
    expect(shown.answers[0]).not.to.contain('cheapest');
    expect((await page.ask('Which is cheapest?')).answers[1]).to.equal('The Rolltop is the cheapest, at CN¥99.50.');
  });
});
