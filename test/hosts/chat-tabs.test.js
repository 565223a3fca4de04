/* global until */
import { expect } from 'chai';
import { serveAgent } from '../helpers/agents.js';
import { inEachEngine } from '../helpers/engines.js';

for (const protocol of ['ai-sdk', 'ag-ui']) {
  inEachEngine(`one open ${protocol} approval in two documents`, (visit) => {
    let agent;
    before(async () => (agent = await serveAgent(protocol)));
    after(() => agent.close());

    it('is sent once, though both approve it at the same moment', async () => {
      const chat = `<agent-session endpoint="/chat" protocol="${protocol}"></agent-session>
        <script type="module" src="/dist/auto/index.js"></script>`;
      const page = await visit(`${chat}<iframe src="/other"></iframe>`, {
        files: { '/other': chat },
        intercept: (request, response) => request.url === '/chat' && !!agent.handle(request, response),
      });
      const seen = await page.evaluate(async () => {
        const chats = [window, frames[0]].map(({ document }) => document.querySelector('agent-session'));
        const button = (chat) => chat.shadowRoot?.querySelector('[part=approve]');
        await until(() => chats.every((chat) => chat.send));
        chats[0].send('Refund');
        await until(() => button(chats[0]) && chats[0].session.status === 'completed');
        chats[1].history = JSON.stringify(chats[0].messages);
        await until(() => button(chats[1]));
        for (const chat of chats) button(chat).click();
        await until(() =>
          chats.every(({ session }) => session.status === 'completed' && !/ing|proposed/.test(session.tools[0].status)),
        );
        return chats.map(({ session }) => session.errors[0]?.code ?? session.tools[0].status).sort();
      });
      expect([seen, agent.ran.length, agent.requests.length]).to.eql([['completed', 'elsewhere'], 1, 2]);
    });
  });
}
