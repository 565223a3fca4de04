import { expect } from 'chai';
import { axeViolations, launch, open, overflows, serve } from '../helpers/pages.js';

const A_OPEN = ['A-1042', 'A-1039', 'A-1031', 'A-1027'];
const B_OPEN = ['B-2210', 'B-2204', 'B-2198'];

/** What a visitor sees at the desk. It runs in the page. */
function readDesk() {
  const desk = document.querySelector('demo-desk');
  const [list, chat] = ['record-lookup', 'agent-session'].map((tag) => desk.querySelector(tag).shadowRoot);
  const text = (node) => node?.textContent.replace(/\s+/g, ' ').trim();
  const all = (within, name) => [...within.querySelectorAll(`[part~=${name}]`)];
  const [status] = all(list, 'status');
  return {
    state: [status.dataset.state, status.dataset.reason].filter(Boolean).join('/'),
    status: text(status),
    rows: all(list, 'row').map((row) => row.dataset.record),
    tools: all(chat, 'tool').map((card) => card.dataset.status),
    chat: text(chat.querySelector('[part~=log]')),
    notice: desk.querySelector('[data-notice]')?.dataset.notice,
    ticket: text(desk.querySelector('.ticket h4')),
  };
}

for (const [language, width] of [
  ['en', 1440],
  ['zh', 390],
]) {
  describe(`the demo’s ticket desk in ${language} at ${width} px`, () => {
    const say = (en, zh) => ({ en, zh })[language];
    let browser, server, page;

    const choose = (name, value) => page.click(`[name=desk-${name}][value=${value}]`);
    // Only a wait for visibility polls, and so sees changes inside a shadow root.
    const appears = (name) => page.waitForSelector(`demo-desk agent-session >>> [part~=${name}]`, { visible: true });
    const press = async (name) => (await appears(name)).asLocator().click();
    const runIs = (status) =>
      page.waitForFunction(
        (is) => document.querySelector('demo-desk agent-session').session?.status === is,
        {},
        status,
      );

    /** Waits for the end of the turn, and checks what holds in every case. */
    async function outcome(status = 'completed') {
      await runIs(status);
      const desk = await page.evaluate(readDesk);
      const violations = await axeViolations(page);
      expect([violations, await overflows(page), page.problems]).to.eql([[], false, []]);
      return desk;
    }

    before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
    after(() => Promise.all([browser.close(), server.close()]));
    beforeEach(async () => {
      page = await open(browser, `${server.url}/demo/index.html`, { width, dark: language === 'zh' });
      // The other sections have their own tests.
      await page.$$eval('main > section:not(#desk)', (sections) => sections.forEach((section) => section.remove()));
      if (language === 'zh') await page.click('#language');
    });
    afterEach(() => page.close());

    it('opens a row’s record in the page’s own panel, by mouse and by keyboard', async () => {
      expect(await outcome()).to.deep.include({ state: 'known', rows: A_OPEN, tools: ['completed'] });
      await page.click('demo-desk record-lookup >>> [part~=cell][data-record="A-1039"]');
      expect((await outcome()).ticket).to.equal(say('A-1039 Two cartons arrived damaged', 'A-1039 两箱货物到货破损'));
      for (const key of ['Tab', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      expect((await page.evaluate(readDesk)).ticket).to.include('A-1031');
      await choose('customer', 'B');
      const desk = await outcome();
      expect([desk.rows, desk.ticket]).to.eql([B_OPEN, undefined]);
    });

    it('never shows A’s slow reply after the switch to B', async () => {
      await choose('scenario', 'slow');
      await page.$eval('demo-desk record-lookup', (list) => {
        window.seen = [];
        list.addEventListener('snapshot-change', ({ detail }) => window.seen.push(...detail.recordIds));
      });
      await page.waitForSelector('demo-desk [data-notice=late]');
      const desk = await outcome();
      expect(desk).to.deep.include({ rows: B_OPEN, tools: ['completed'] });
      expect(desk.chat).not.to.include('customerId A');
      expect(await page.evaluate(() => window.seen)).to.eql(B_OPEN);
    });

    const cases = [
      ['bad-arguments', 'unknown/invalid-arguments', 'failed', say('Invalid request', '请求参数有误')],
      ['no-access', 'blocked/denied', 'denied', say('No access', '无权访问'), 'denied'],
      ['no-records', 'zero', 'completed', say('No records found', '没有符合条件的记录')],
      ['network', 'unknown/network', 'failed', say('No connection', '网络不通')],
    ];
    for (const [scenario, state, tool, words, notice] of cases) {
      it(`shows ${scenario} as ${state}`, async () => {
        await choose('scenario', scenario);
        const desk = await outcome();
        expect([desk.state, desk.tools, desk.rows, desk.notice]).to.eql([state, [tool], [], notice]);
        expect(desk.status).to.include(words);
      });
    }

    it('shows the failure although the model says that it is done', async () => {
      await choose('scenario', 'false-done');
      const desk = await outcome();
      expect(desk).to.deep.include({ state: 'unknown/failed', tools: ['failed'], rows: [] });
      expect(desk.chat).to.include(say('Done!', '完成！'));
    });

    it('reads the archive only once the user approves', async () => {
      await choose('scenario', 'approval');
      await appears('approve');
      expect(await outcome('running')).to.deep.include({ tools: ['awaiting-approval'], rows: [] });
      await press('approve');
      expect(await outcome()).to.deep.include({ tools: ['completed'], rows: ['A-0874', 'A-0790'] });
    });

    it('shows a rejection as blocked', async () => {
      await choose('scenario', 'approval');
      await press('reject');
      const desk = await outcome();
      expect([desk.state, desk.tools, desk.notice]).to.eql(['blocked/denied', ['denied'], undefined]);
    });

    it('leaves nothing waiting after Stop', async () => {
      await choose('scenario', 'approval');
      await appears('approve');
      await press('stop');
      expect(await outcome('cancelled')).to.deep.include({ state: 'unknown/cancelled', tools: ['cancelled'] });
    });

    it('searches for what the visitor types', async () => {
      await runIs('completed');
      await page.type('demo-desk agent-session >>> textarea', say('refund', '退款'));
      await page.keyboard.press('Enter');
      expect(await outcome()).to.deep.include({ rows: ['A-1031'], tools: ['completed', 'completed'] });
    });
  });
}
