/* global problems, until, chat, all, ask, press, shown */
import { expect } from 'chai';
import { serveAgent } from '../helpers/agents.js';
import { inEachEngine } from '../helpers/engines.js';
import { snippets } from '../helpers/manual.js';

const [MARKUP] = snippets('docs/agent-session.md', 'html');
const GUIDE = snippets('docs/agent-session.md', 'js').join('\n');

/** It runs in each page, after the kit. */
function prepare() {
  const panel = document.querySelector('agent-session');
  window.all = (selector) => [...panel.shadowRoot.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((node) => (node.shadowRoot ?? node).textContent.trim());
  window.ask = async (text) => {
    await until(() => panel.shadowRoot && all('textarea')[0]);
    all('textarea')[0].value = text;
    all('[part=send]')[0].click();
  };
  window.press = async (selector) => (await until(() => all(selector)[0]), all(selector)[0].click());
  window.shown = async (status, answers) => {
    await until(() => panel.session?.status === status && all('checked-text').length === answers);
    await Promise.all([panel, ...all('checked-text')].map(({ updateComplete }) => updateComplete));
    return {
      status: panel.session.status,
      messages: texts('.text'),
      badges: texts('[part=badge]'),
      banner: texts('[part=banner]')[0] ?? '',
      draft: all('textarea')[0].value,
      spinning: panel.shadowRoot.getAnimations().length,
    };
  };
}

const SCRIPTS = {
  'ai-sdk': '<script src="/dist/grounded-elements.js"></script>',
  'ag-ui': '<script type="module" src="/dist/auto/index.js"></script>',
};

for (const [protocol, kit] of Object.entries(SCRIPTS)) {
  inEachEngine(`the guide’s chat, on a real ${protocol} server`, (visit) => {
    let agent, page;
    before(async () => (agent = await serveAgent(protocol)));
    after(() => agent.close());
    beforeEach(async () => {
      agent.reset();
      await open();
      await page.evaluate(() => (chat.reset(), sessionStorage.clear()));
    });
    afterEach(() => expect(agent.errors).to.eql([]));

    async function open() {
      const scripts = `${kit}<script src="/guide.js"></script>`;
      page = await visit(MARKUP.replace('ai-sdk', protocol) + scripts, {
        files: {
          '/guide.js': `${GUIDE};(${prepare})()`,
          '/tools/get_product_specs': '{ "name": "Jug" }',
          '/tools/get_stock': '{ "quantity": 3 }',
        },
        intercept: (request, response) => request.url === '/api/chat' && !!agent.handle(request, response),
      });
      await page.evaluate(() => customElements.whenDefined('agent-session').then(() => chat.updateComplete));
    }

    const say = (text) => page.evaluate((typed) => ask(typed), text);
    const click = (selector) => page.evaluate((at) => press(at), selector);
    const ends = (...wanted) => page.evaluate(([status, answers]) => shown(status, answers), wanted);
    const widgets = (text) =>
      page.evaluate(async (wanted) => {
        const has = () => all('[part=widget]').some((node) => (node.shadowRoot ?? node).textContent.includes(wanted));
        return (await until(has), has());
      }, text);

    it('answers with a widget, and goes on after a reload', async () => {
      await say('Stock?');
      expect(await ends('completed', 1)).to.deep.include({ messages: ['Stock?', 'All done.'], draft: '' });
      expect(await widgets('Jug')).to.equal(true);
      await open();
      await say('Thanks');
      expect((await ends('completed', 2)).messages).to.eql(['Stock?', 'All done.', 'Thanks', 'All done.']);
      expect(JSON.stringify(agent.requests[1].body.messages)).to.match(/Stock.*quantity.*Thanks/);
      expect(await page.evaluate(() => problems)).to.eql([]);
    });

    it('runs an approved call, shows the host’s widget for it, and still fires its events', async () => {
      await page.evaluate(() => {
        for (const type of ['message-send', 'tool-approve']) chat.addEventListener(type, () => problems.push(type));
        Object.assign(chat, { headers: async () => ({ 'x-shop': 'a' }), body: '{ "cart": 7 }' });
      });
      await say('Refund');
      await click('[part=approve]');
      expect((await ends('completed', 1)).badges).to.eql(['Done']);
      expect(await page.evaluate(() => all('[part~=tool]')[0].textContent)).to.match(/Refund.*Order number/s);
      expect([await widgets('Your money is on its way.'), agent.ran.length]).to.eql([true, 1]);
      expect(await page.evaluate(() => problems)).to.eql(['message-send', 'tool-approve']);
      expect(agent.requests.map(({ headers, body }) => headers['x-shop'] + body.cart)).to.eql(['a7', 'a7']);
    });

    it('says that the outcome is unknown after Stop during an approved call', async () => {
      const held = new Promise((resolve) => (agent.hold = () => new Promise((release) => resolve(release))));
      await say('Refund');
      await click('[part=approve]');
      const release = await held;
      await click('[part=stop]');
      release();
      expect(await ends('cancelled', 0)).to.deep.include({ badges: ['Outcome unknown'], spinning: 0 });
    });

    it('keeps the question and the draft through an error status and a dropped stream', async () => {
      agent.reply = (response) => response.writeHead(503).end();
      await say('Hello');
      await page.evaluate(() => void (all('textarea')[0].value = 'And also'));
      expect((await ends('failed', 0)).banner).to.contain('HTTP 503');
      agent.cutAfter = 1;
      await click('[part=retry]');
      await page.evaluate(() => until(() => all('[part=banner][data-code=network]')[0]));
      expect(await ends('failed', 0)).to.deep.include({ messages: ['Hello'], draft: 'And also', spinning: 0 });
      await click('[part=retry]');
      expect(await ends('completed', 1)).to.deep.include({ messages: ['Hello', 'All done.'], banner: '' });
      expect(agent.requests).to.have.length(3);
    });

    it('sends nothing while it is disabled, and keeps the draft', async () => {
      await page.evaluate(() => ((chat.disabled = true), chat.updateComplete));
      await say('Hello');
      const state = await page.evaluate(() => [chat.send('Hi'), all('textarea:disabled')[0].value]);
      await page.evaluate(() => ((chat.disabled = false), chat.updateComplete));
      await click('[part=send]');
      expect([state, (await ends('completed', 1)).messages]).to.eql([
        [false, 'Hello'],
        ['Hello', 'All done.'],
      ]);
    });

    it('says that its history is unreadable, and works all the same', async () => {
      await page.evaluate(() => sessionStorage.setItem('chat', '[{"role":'));
      await open();
      await say('Hello');
      expect((await ends('completed', 1)).messages).to.eql(['Hello', 'All done.']);
      expect(await page.evaluate(() => all('[part=error]')[0].textContent)).to.contain('could not be restored');
    });
  });
}
