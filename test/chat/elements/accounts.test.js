import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import { createSessionStore } from '../../../src/entries/core.ts';
import '../../../src/entries/define/tool-provider.ts';
import { consoleErrors, flush, part, parts, record, textOf } from '../../helpers/elements.js';
import { draftOf, KEY, mountChat, said, shown, until, useServer } from './helpers.js';

const historyOf = (text) => [{ id: text, role: 'user', parts: [{ type: 'text', text }] }];
const comeBack = () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));

describe('<agent-session> and whose conversation it holds', () => {
  const { requests, ask } = useServer();

  describe('leaves nothing of the user before', () => {
    const CHANGES = {
      'another account': ['account="alice" remember', (chat) => (chat.account = 'bob')],
      'a sign-out': ['account="alice" remember', (chat) => chat.setAttribute('account', '')],
      'another provider account': ['remember', (chat) => (chat.parentElement.account = 'bob'), 'account="alice"'],
      'another tab': [
        'account="alice" remember',
        () => new BroadcastChannel('grounded-elements:account').postMessage(['b']),
      ],
      'other headers': [`headers='{"x-user":"alice"}'`, (chat) => (chat.headers = { 'x-user': 'bob' })],
      'other credentials': ['credentials="include"', (chat) => (chat.credentials = 'omit')],
      'Back, with no account': ['', comeBack],
      'reset()': ['account="alice" remember', (chat) => chat.reset()],
    };
    for (const [name, [attributes, change, outer = '']] of Object.entries(CHANGES)) {
      it(`after ${name}`, async () => {
        const history = historyOf('her old words');
        const markup = `<agent-session checked="false" endpoint="/chat" history='${JSON.stringify(history)}' ${attributes}>`;
        const chat = (await fixture(`<tool-provider ${outer}>${markup}</agent-session></tool-provider>`)).firstChild;
        await chat.updateComplete;
        const late = await ask(chat, 'her question');
        await late.send(said('her answer'));
        part(chat, 'input').value = 'her draft';
        expect(shown(chat)).to.eql(['her old words', 'her question', 'her answer']);
        const saves = record(chat, 'messages-change');

        change(chat);
        await until(() => saves.length);
        await late.send(said('her late answer'));
        expect([shown(chat), draftOf(chat), saves, late.signal.aborted]).to.eql([[], '', [[]], true]);
        expect([sessionStorage.getItem(KEY), chat.hasAttribute('history')]).to.eql([null, false]);

        // A framework sets the property again, and then the endpoint changes.
        Object.assign(chat, { history: structuredClone(history), endpoint: '/other' });
        expect(JSON.stringify((await ask(chat, 'his question')).body)).not.to.contain('her ');
        expect(shown(chat)).to.eql(['his question']);
      });
    }

    it('in a request whose headers were still being made, or in a message sent in the same task', async () => {
      const chat = await mountChat('account="alice"');
      let giveHeaders;
      chat.headers = () => new Promise((resolve) => (giveHeaders = resolve));
      chat.send('her question');
      await until(() => giveHeaders);
      Object.assign(chat, { account: 'bob', headers: {} });
      const { body } = await ask(chat, 'his question');
      giveHeaders({});
      await flush();
      expect([body.messages.length, requests.length]).to.eql([1, 1]);
    });

    it('in a launcher that was never opened', async () => {
      await ask(await mountChat('account="alice" remember'), 'her question', said('Yes'));
      const chat = await mountChat(`account="alice" remember launcher history='${JSON.stringify(historyOf('hers'))}'`);
      Object.assign(chat, { account: 'bob', open: true });
      await chat.updateComplete;
      expect([shown(chat), sessionStorage.getItem(KEY)]).to.eql([[], null]);
    });

    it('in a copy of the markup that Turbo kept', async () => {
      const chat = await mountChat(`history='${JSON.stringify(historyOf('hers'))}'`);
      document.dispatchEvent(new Event('turbo:before-cache'));
      const copy = chat.cloneNode(true);
      chat.replaceWith(copy);
      await copy.updateComplete;
      expect([shown(copy), copy.messages]).to.eql([[], []]);
    });

    for (const [kind, copyOf] of Object.entries({ own: (session) => session, copied: structuredClone })) {
      it(`in a store’s ${kind} snapshots, even if the host does not reset it`, async () => {
        const chat = await fixture('<agent-session checked="false" account="alice"></agent-session>');
        const store = createSessionStore();
        store.subscribe((session) => (chat.session = copyOf.call(window, session)));
        const turn = (question, text) => {
          store.addUserMessage(question);
          for (const event of [{ type: 'run-start' }, { type: 'message-text', text }]) store.push(event);
          return flush();
        };
        await turn('Hello', 'Hers');
        chat.account = 'bob';
        store.push({ type: 'message-text', text: ', and more' });
        store.push({ type: 'tool-start', id: 'c', name: 'her_orders' });
        await flush();
        expect([shown(chat), part(chat, 'tool'), part(chat, 'stop')]).to.eql([[], null, null]);
        store.stop();
        await turn('Mine?', 'His');
        expect(shown(chat)).to.eql(['Mine?', 'His']);
        store.reset();
        await flush();
        await turn('Hello', 'His again');
        expect(shown(chat)).to.eql(['Hello', 'His again']);
      });
    }
  });

  it('keeps the conversation where the user is the same', async () => {
    const chats = [await mountChat(`account="alice" headers='{"token":"1"}'`), await mountChat(`headers='{"A":"1"}'`)];
    for (const chat of chats) await ask(chat, 'Hello', said('Hi'));
    Object.assign(chats[0], { account: 'alice', headers: { token: '2' } });
    chats[1].headers = new Headers({ a: '1' });
    await flush();
    expect(chats.map(shown)).to.eql(Array(2).fill(['Hello', 'Hi']));
  });

  it('takes a history that comes with the account, in either order, but not an echo of the one before', async () => {
    const chat = await mountChat('account="alice"');
    const saves = record(chat, 'messages-change');
    await ask(chat, 'Hers', said('Hi'));
    const states = [];
    for (const properties of [
      { history: saves.at(-1), account: 'bob' },
      { history: historyOf('Carol’s'), account: 'carol' },
      { account: 'dave', history: historyOf('Dave’s') },
      { account: 'carol', history: historyOf('Carol’s') },
    ]) {
      await Object.assign(chat, properties).updateComplete;
      states.push(shown(chat));
    }
    expect(states).to.eql([[], ['Carol’s'], ['Dave’s'], ['Carol’s']]);
  });

  describe('remember', () => {
    const REMEMBER = 'account="alice@example.com" remember';
    const refund = [
      { type: 'tool-input-available', toolCallId: 'c', toolName: 'refund', input: { order: 7 } },
      { type: 'tool-output-available', toolCallId: 'c', output: { refunded: true } },
    ];

    it('goes on with the same id and the draft on the next page, and never stores the account’s name', async () => {
      const first = await mountChat(REMEMBER);
      const { body } = await ask(first, 'Hello', said('Hi'));
      part(first, 'input').value = 'And';
      dispatchEvent(new Event('pagehide'));
      const chat = await mountChat(REMEMBER);
      expect([shown(chat), draftOf(chat)]).to.eql([['Hello', 'Hi'], 'And']);
      expect((await ask(chat, 'More')).body.id).to.equal(body.id);
      expect(JSON.stringify([{ ...sessionStorage }, { ...localStorage }])).not.to.contain('alice');
    });

    it('saves a tool’s result before the reply ends', async () => {
      await (await ask(await mountChat(REMEMBER), 'Refund')).send({ type: 'start' }, refund);
      const chat = await mountChat(REMEMBER);
      expect([parts(chat, 'badge').map(textOf), part(chat, 'stop'), !!part(chat, 'retry')]).to.eql([
        ['Done'],
        null,
        true,
      ]);
    });

    it('opens stored format 1', async () => {
      const stored = await (await fetch.wrappedMethod.call(window, '/test/chat/elements/stored-format-1.json')).text();
      sessionStorage.setItem(KEY, stored);
      const chat = await mountChat(REMEMBER);
      expect([shown(chat), draftOf(chat)]).to.eql([['Refund', 'It is refunded.'], 'Thanks']);
      expect(chat.session.tools[0]).to.deep.include({
        result: { refunded: true },
        checkedAt: '2026-11-08T02:00:00.000Z',
      });
      expect((await ask(chat, 'More')).body.id).to.equal('3f2a9c1e-7b4d-4e8a-8c5f-1d6e0a9b7c32');
    });

    it('restores it for its own account alone, also one that is named late', async () => {
      const first = await mountChat(REMEMBER);
      await ask(first, 'Hello', said('Hi'));
      first.remove();
      const late = await mountChat();
      await Object.assign(late, { account: 'alice@example.com', remember: true }).updateComplete;
      expect(shown(late)).to.eql(['Hello', 'Hi']);
      late.remove();
      expect([shown(await mountChat('account="" remember')), sessionStorage.getItem(KEY)]).to.eql([[], null]);
    });

    it('catches up with a later page after Back, and does not bring back what the host removed', async () => {
      const first = await mountChat(REMEMBER);
      await ask(first, 'One', said('1'));
      const second = await mountChat(REMEMBER);
      await ask(second, 'Two', said('2'));
      second.remove();
      comeBack();
      await flush();
      expect(shown(first)).to.eql(['One', '1', 'Two', '2']);
      sessionStorage.clear();
      dispatchEvent(new Event('pagehide'));
      expect(sessionStorage.length).to.equal(0);
    });

    it('stores nothing without it, or without an account, and then says why', async () => {
      const errors = await consoleErrors(async () => {
        for (const attributes of ['account="alice"', 'remember'])
          await ask(await mountChat(attributes), 'Hi', said('Hi'));
        // Removed before its first update, it never saw where it stood.
        document.body.appendChild(Object.assign(document.createElement('agent-session'), { remember: true })).remove();
        await flush();
      });
      expect([sessionStorage.length, errors.length]).to.eql([0, 1]);
      expect(errors[0]).to.contain('account');
    });

    for (const method of ['setItem', 'getItem']) {
      it(`goes on in memory where ${method} throws, and leaves no earlier state behind`, async () => {
        const chat = await mountChat(REMEMBER);
        await ask(chat, 'One', said('1'));
        const refusal = sinon.stub(Storage.prototype, method).throws();
        await ask(chat, 'Two', said('2'));
        refusal.restore();
        expect(shown(chat)).to.eql(['One', '1', 'Two', '2']);
        expect(sessionStorage.getItem(KEY) ?? 'Two').to.contain('Two');
      });
    }

    it('says that a damaged entry is unreadable and replaces it, but leaves a later version alone', async () => {
      for (const [stored, notices, version] of [
        ['{"version":1,"own', 1, 1],
        ['{"version":2}', 0, 2],
      ]) {
        sessionStorage.setItem(KEY, stored);
        let chat;
        await consoleErrors(async () => (chat = await mountChat(REMEMBER)));
        await ask(chat, 'Hello', said('Hi'));
        expect([parts(chat, 'error').length, JSON.parse(sessionStorage.getItem(KEY)).version]).to.eql([
          notices,
          version,
        ]);
        chat.remove();
      }
    });
  });
});
