import { json } from 'node:stream/consumers';
import { expect } from 'chai';
import { ChatConnection } from '../../src/chat/rules/connection/connection.ts';
import { serve } from '../helpers/pages.js';
import { createShop, protocol } from './shop.js';

describe('the example shop’s reminder', () => {
  let shop, headers, chat, link;
  before(async () => (headers = await (await (shop = createShop()).start()).signIn('a')));
  after(() => Promise.all([shop.remove(), link?.close()]));
  beforeEach(() => shop.sql('DELETE FROM reminders'));

  const said = () => chat.session.messages.at(-1).text;
  const decide = (approved) => chat.decide(chat.session.tools[0], approved);
  const ask = (ticket) => (chat = shop.chat({ headers })).send(`Chase ${ticket}`);
  const count = async () => (await (await fetch(`${shop.url}/api/tickets/A-1042`, { headers })).json()).reminders;

  it('waits for approval, and is sent once however often that approval comes', async () => {
    await ask('A-1042');
    expect(await count()).to.equal(0);
    const saved = chat.messages;
    const results = await Promise.all(
      [1, 2, 3].map(async () => {
        const tab = (chat = shop.chat({ headers }, saved));
        await decide(true);
        return tab.session.tools[0].result.sentAt;
      }),
    );
    expect([await count(), new Set(results).size, said()]).to.eql([1, 1, 'I have sent support your reminder.']);

    await ask('A-1042');
    await decide(true);
    expect(await count(), 'a new question is a new reminder').to.equal(2);
  });

  it('is not sent when it is rejected, or its ticket is closed or another company’s', async () => {
    for (const [ticket, approved] of [
      ['A-1042', false],
      ['A-1027', true],
      ['B-2210', true],
    ]) {
      await ask(ticket);
      await decide(approved);
      expect([said(), await count()]).to.eql(['I did not send the reminder.', 0]);
    }
  });

  it('is looked up, and not sent again, after its reply was lost', async () => {
    let isLossy = false;
    link = await serve(async (request, response) => {
      const reply = await (await shop.post('/api/chat', await json(request), headers)).text();
      if (isLossy) response.destroy();
      else response.setHeader('content-type', 'text/event-stream').end(reply);
    });
    chat = new ChatConnection({ protocol, request: () => link });
    await chat.send('Chase A-1042');
    isLossy = true;
    await decide(true);
    isLossy = false;
    await chat.retry();
    const [reminder, lookup] = chat.session.tools;
    expect([reminder.reason, lookup.result.rows[0].reminders]).to.eql(['outcome-unknown', 1]);
    expect(said()).to.match(/^I lost track/);
  });
});
