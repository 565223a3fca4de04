import { expect } from 'chai';
import sinon from 'sinon';
import { mayHaveWritten } from '../../../src/chat/rules/session/timeline.ts';
import { flush, NOW } from '../rules/session/helpers.js';
import { codes, connect, fakeServer, frames, outcomes, run, sse, texts } from './helpers.js';

let count = 0;

/** The same replies in each protocol. */
const SCRIPTS = {
  'ai-sdk': {
    whole: (chunks) => [{ type: 'start' }, { type: 'start-step' }, ...chunks, { type: 'finish' }],
    say: (delta) => ({ type: 'text-delta', id: '0', delta }),
    call: { type: 'tool-input-available', toolCallId: 'c', toolName: 'refund', input: {} },
    result: { type: 'tool-output-available', toolCallId: 'c', output: { refunded: true } },
    approval() {
      return this.whole([this.call, { type: 'tool-approval-request', toolCallId: 'c', approvalId: 'i' }]);
    },
  },
  'ag-ui': {
    whole: run,
    say: (delta) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId: `m${count++}`, delta }),
    call: { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'refund', delta: '{}' },
    result: { type: 'TOOL_CALL_RESULT', messageId: 'x', toolCallId: 'c', content: '{"refunded":true}' },
    approval() {
      return run([this.call], [{ id: 'i', reason: 'tool_call', toolCallId: 'c' }]);
    },
  },
};

/** A reply that the test writes to. */
function openReply() {
  let controller;
  const response = sse(new ReadableStream({ start: (given) => (controller = given) }));
  const write = async (text) => (controller.enqueue(new TextEncoder().encode(text)), flush());
  return { response, write };
}

for (const [protocol, script] of Object.entries(SCRIPTS)) {
  describe(`a conversation in ${protocol}`, () => {
    const server = fakeServer();
    const { whole, say, call, result } = script;
    const idOf = ({ id, threadId }) => id ?? threadId;
    const sent = () => JSON.stringify(server.last.messages).match(/Q\d+/g);
    const approve = (chat) => chat.decide(chat.session.tools[0], true);
    let chat;
    beforeEach(() => {
      chat = connect(protocol);
      server.reply = () => whole([say('Fine.')]);
    });

    describe('when it is restored', () => {
      it('keeps its id, even where its first message was refused', async () => {
        for (const first of [server.reply, 400]) {
          chat = connect(protocol);
          server.requests = [];
          server.next.push(first);
          await chat.send('Q1');
          await chat.send('Q2');
          await connect(protocol, { history: chat.messages }).send('Q3');
          await connect(protocol, { saved: JSON.stringify(chat.saved) }).send('Q3');
          expect(new Set(server.requests.map(idOf)).size).to.equal(1);
          expect(JSON.stringify(server.requests)).not.to.match(/kit:|conversationId/);
        }
      });

      it('never shares an id because two users were given the same history', async () => {
        const history = [{ id: '1', role: 'user', content: 'Hello' }];
        for (const text of ['Q1', 'Q2']) await connect(protocol, { history }).send(text);
        expect(new Set(server.requests.map(idOf)).size).to.equal(2);
      });

      it('has each result with its time, though the text had not ended', async () => {
        let saved, history;
        chat = connect(protocol, { onMessages: () => ([saved, history] = [chat.saved, chat.messages]) });
        const { response, write } = openReply();
        server.next.push(response);
        void chat.send('Q1');
        await write(frames(whole([call, result, say('I have')]).slice(0, -1)));
        chat.drop();

        const [dated, undated] = [{ saved }, { history }].map((from) =>
          connect(protocol, { ...from, clock: () => NOW + 5000 }),
        );
        expect(dated.session.tools[0]).to.deep.include({
          result: { refunded: true },
          checkedAt: new Date(NOW).toISOString(),
        });
        expect(undated.session.tools[0]).to.include({ status: 'completed' }).and.not.have.property('checkedAt');
        expect([dated.canRetry, codes(dated)]).to.eql([true, ['network']]);
        await dated.retry();
        expect(JSON.stringify(server.last)).to.contain('refunded');
      });

      it('still says that its last reply was stopped', async () => {
        const { response, write } = openReply();
        server.next.push(response);
        void chat.send('Q1');
        await write(frames([say('Half')]));
        chat.stop();
        chat = connect(protocol, { saved: chat.saved });
        expect([chat.session.status, texts(chat)]).to.eql(['cancelled', ['Q1', 'Half']]);
      });

      for (const [way, end] of Object.entries({ stopped: () => chat.stop(), 'passed over': () => {} })) {
        it(`knows an earlier reply that was ${way} as unfinished`, async () => {
          const { response, write } = openReply();
          server.next.push(response);
          void chat.send('Q1');
          await write(frames([say('Half')]));
          end();
          await chat.send('Q2');
          const { messages } = connect(protocol, { saved: chat.saved }).session;
          expect(messages.filter(({ unfinished }) => unfinished).map(({ text }) => text)).to.eql(['Half']);
          expect(JSON.stringify([server.last, chat.messages])).not.to.contain('kit:');
        });
      }

      it('says so if it is unreadable, and is empty if it is another protocol’s', async () => {
        for (const saved of ['{"cut', '7', { protocol, messages: 1 }]) {
          expect(codes(connect(protocol, { saved }))).to.eql(['history']);
        }
        await chat.send('Q1');
        const other = connect(protocol, { saved: { ...chat.saved, protocol: 'other' } });
        expect([other.messages, codes(other)]).to.eql([[], []]);
      });
    });

    it('changes nothing, calls nothing back and sends nothing once it is dropped', async () => {
      const onMessages = sinon.spy();
      chat = connect(protocol, { onMessages });
      const { response, write } = openReply();
      server.next.push(response);
      const ended = chat.send('Q1');
      await write(frames(script.approval()));
      const before = [chat.session, onMessages.callCount, 1];
      const late = write(frames([result]));
      chat.drop();
      await Promise.all([late, ended, approve(chat), chat.send('Q2'), chat.retry(), chat.stop()]);
      expect([chat.session, onMessages.callCount, server.requests.length]).to.eql(before);
    });

    it('says that a reply is empty, unless it has a call', async () => {
      server.next.push(whole([]), whole([say(' \n')]), whole([call, result]));
      for (const text of ['Q1', 'Q2', 'Q3']) await chat.send(text);
      expect(codes(chat)).to.eql(['empty', 'empty']);
    });

    it('ignores pings, and does not take them for a sign of life', async () => {
      const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      try {
        const { response, write } = openReply();
        server.next.push(response);
        const ended = chat.send('Q1');
        const pings = ': ping\n\nevent: ping\ndata: 12:00\n\ndata: {"type":"heartbeat"}\n\n';
        for (const text of [pings, frames([say('One')]), pings]) {
          await write(text);
          expect(chat.session.status).to.equal('running');
          clock.tick(70_000);
        }
        await ended;
        expect([codes(chat), texts(chat)]).to.eql([['timeout'], ['Q1', 'One']]);
      } finally {
        clock.restore();
      }
    });

    it('does not wait for ever for the host’s headers', async () => {
      const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      chat = connect(protocol, { request: () => new Promise(() => {}) });
      const ended = chat.send('Q1');
      clock.runAll();
      clock.restore();
      await ended;
      expect(codes(chat)).to.eql(['timeout']);
    });

    describe('on a server with limits', () => {
      const limited = (isOver, reply) => (server.reply = (body) => (isOver(body) ? reply() : whole([say('Fine.')])));
      const refusal = (status, error) => () => Response.json({ error }, { status });

      for (const reply of [refusal(413), refusal(400, 'The context length was exceeded')]) {
        for (const [way, goOn, last, errors] of [
          ['Try again', () => chat.retry(), 'Q5', []],
          ['another message', () => chat.send('Q6'), 'Q6', ['too-long']],
        ]) {
          it(`goes on by ${way} without its earliest turns, after a ${reply().status} and a reload`, async () => {
            limited(({ messages }) => messages.length > 7, reply);
            for (const text of ['Q1', 'Q2', 'Q3', 'Q4', 'Q5']) await chat.send(text);
            expect([codes(chat), server.requests.length]).to.eql([['too-long'], 5]);
            chat = connect(protocol, { saved: chat.saved });
            await goOn();
            expect(sent()).to.eql(['Q3', 'Q4', last]);
            for (const text of ['Q7', 'Q8', 'Q9']) await chat.send(text);
            expect([codes(chat), texts(chat)[0], sent().at(-1)]).to.eql([errors, 'Q1', 'Q9']);
          });
        }
      }

      it('blames a message that is only a little over the limit, where the server speaks of characters', async () => {
        server.next.push(server.reply, refusal(400, 'Too big: expected string to have <=100 characters'));
        for (const length of [90, 110]) await chat.send('Q'.padEnd(length, '1'));
        expect(codes(chat)).to.eql(['message-refused']);
      });

      it('can try a short message again that was refused for another reason, or go on without it', async () => {
        server.next.push(server.reply, refusal(400, 'No such shop'), server.reply, refusal(400, 'No such shop'));
        await chat.send('Q1');
        await chat.send('Q2');
        expect([codes(chat), connect(protocol, { saved: chat.saved }).canRetry]).to.eql([['status'], false]);
        await chat.retry();
        for (const text of ['Q3', 'Q4']) await chat.send(text);
        expect(sent()).to.eql(['Q1', 'Q2', 'Q4']);
      });

      for (const status of [400, 413, 422]) {
        it(`leaves out only the long message that got a ${status}`, async () => {
          limited(
            (body) => JSON.stringify(body).includes('Q2'),
            refusal(status, 'Too big: expected <=2000 characters'),
          );
          await chat.send('Q1');
          await chat.send('Q2'.padEnd(3000, '.'));
          expect([codes(chat), chat.canRetry, texts(chat).length]).to.eql([['message-refused'], false, 3]);
          await connect(protocol, { history: chat.messages }).send('Q3');
          expect(sent()).to.eql(['Q1', 'Q3']);
        });
      }
    });

    it('sends an approval again that the server turned away', async () => {
      server.next.push(script.approval(), 429, whole([result]));
      await chat.send('Q1');
      await approve(chat);
      expect(outcomes(chat)).to.eql(['proposed']);
      await chat.retry();
      expect({ ...server.last, runId: 0 }).to.eql({ ...server.requests[1], runId: 0 });
      expect(outcomes(chat)).to.eql(['completed']);
    });

    describe('in two tabs', () => {
      let tabs;
      const openTab = (options) => tabs[tabs.push(connect(protocol, { saved: chat.saved, ...options })) - 1];
      beforeEach(async () => {
        server.next.push(script.approval());
        await chat.send('Q1');
        const items = new Map();
        const localStorage = { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
        for (const [name, value] of Object.entries({ origin: '', navigator: {}, localStorage })) {
          if (name in globalThis) sinon.stub(globalThis, name).value(value);
          else sinon.define(globalThis, name, value);
        }
        tabs = [];
      });
      afterEach(() => (tabs.forEach((tab) => tab.drop()), sinon.restore()));

      for (const [way, act] of [
        ['approves it', approve],
        ['writes something else', (tab) => tab.send('Q2')],
      ]) {
        it(`closes an approval in one when the other ${way}, and stores nothing`, async () => {
          const { promise: told, resolve: onMessages } = deferred();
          const other = openTab({ onMessages });
          await Promise.all([act(openTab()), told]);
          await approve(other);
          expect([server.requests.length, codes(other), outcomes(other)]).to.eql([
            2,
            ['elsewhere'],
            ['outcome-unknown'],
          ]);
          expect(localStorage.getItem('grounded-elements:answered')).to.equal(undefined);
        });
      }

      it('sends it once where both approve at the same moment', async () => {
        const held = new Set();
        navigator.locks = { request: async (name, _, use) => use(!held.has(name) && held.add(name)) };
        await Promise.all([openTab(), openTab()].map(approve));
        expect([server.requests.length, codes(tabs[1]), tabs[1].session.status]).to.eql([
          2,
          ['elsewhere'],
          'completed',
        ]);
      });

      it('tells a tab that remembers and opens later, and lets that one go on', async () => {
        await approve(openTab({ remember: true }));
        const late = openTab({ remember: true });
        expect(codes(late)).to.eql(['elsewhere']);
        await late.send('Q2');
        expect(JSON.stringify(server.last)).to.contain('may or may not').and.not.contain('approved');
      });
    });
  });
}

function deferred() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

describe('a reply of the AI SDK', () => {
  const server = fakeServer();
  const { whole, say, approval } = SCRIPTS['ai-sdk'];

  for (const [finishReason, expected] of [
    ['length', ['cut-short']],
    ['content-filter', ['filtered']],
    ['stop', []],
  ]) {
    it(`that ends on ${finishReason} has the notices ${JSON.stringify(expected)}, also after a reload`, async () => {
      const chat = connect('ai-sdk');
      server.next.push([say('Half'), { type: 'finish', finishReason }]);
      await chat.send('Q1');
      expect([codes(chat), codes(connect('ai-sdk', { saved: chat.saved }))]).to.eql([expected, expected]);
    });
  }

  it('is whole where text follows its finish, and broken where a second start has none', async () => {
    for (const [more, status] of [
      [[say(' Two.')], 'completed'],
      [[{ type: 'start' }, say(' Two.')], 'failed'],
    ]) {
      const chat = connect('ai-sdk');
      server.next.push([...whole([say('One.')]), ...more]);
      await chat.send('Q1');
      expect([texts(chat)[1], chat.session.status]).to.eql(['One. Two.', status]);
    }
  });

  it('is never sent an approval again that it may have acted on', async () => {
    const chat = connect('ai-sdk');
    server.next.push(approval.call(SCRIPTS['ai-sdk']), 504);
    await chat.send('Q1');
    await chat.decide(chat.session.tools[0], true);
    await chat.retry();
    expect(server.last.messages[1].parts.at(-1)).to.include({ state: 'output-error' });
  });
});

it('says that a call may have gone through only if its tool is not known to be read-only', () => {
  const said = (name, more) => mayHaveWritten({ name, reason: 'outcome-unknown', ...more }, ['get_order']);
  expect(['refund', 'get_stock', 'get_order'].map((name) => said(name))).to.eql([true, false, false]);
  expect([said('get_order', { neededApproval: true }), said('refund', { reason: 'cancelled' })]).to.eql([true, false]);
});
