import { validateUIMessages } from 'ai';
import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import { flush } from '../rules/session/helpers.js';
import { serveAgent } from '../../helpers/agents.js';
import { connect as connectWith, outcomes, texts } from './helpers.js';

const waiting = ({ session }) => session.tools.filter(({ status }) => status === 'awaiting-approval');
const lastError = ({ session }) => session.errors.at(-1);
const sse = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });

/** The ids of the approvals that a request gives. */
const approvalsIn = ({ body }) => [
  ...(body.resume ?? []).flatMap(({ interruptId, payload }) => (payload?.approved ? interruptId : [])),
  ...body.messages
    .flatMap(({ parts = [] }) => parts)
    .flatMap(({ state, approval }) => (state === 'approval-responded' && approval.approved ? approval.id : [])),
];

for (const [protocol, aiPackage] of [['ai-sdk', 'ai'], ['ai-sdk', 'ai7'], ['ag-ui']]) {
  describe(`a chat over HTTP with ${aiPackage ?? protocol}`, () => {
    let agent, chat, onSession;
    const connect = (history, own, saved) =>
      connectWith(protocol, {
        history,
        saved,
        clock: Date.now,
        onSession: (session) => onSession?.(session),
        request: () => ({ url: `${agent.url}/chat`, ...own }),
      });
    const reload = () => connect(JSON.stringify(chat.messages));
    const isRunning = () =>
      new Promise((resolve) => (onSession = ({ tools }) => tools[0]?.status === 'running' && resolve()));
    const questions = () => JSON.stringify(agent.requests.at(-1).body.messages).match(/Question \d/g);

    before(async () => (agent = await serveAgent(protocol, aiPackage)));
    after(() => agent.close());
    beforeEach(() => (agent.reset(), (chat = connect())));
    afterEach(() => expect(agent.errors).to.eql([]));

    it('is at work from the moment of sending, and gives the server the whole conversation', async () => {
      chat = connect(null, { headers: { authorization: 'Bearer x' }, body: { shop: 7 } });
      const sent = chat.send('Question 1: stock?');
      expect(chat.session.status).to.equal('running');
      await sent;
      expect(chat.session.tools.at(-1).result).to.include({ quantity: 3 });
      await chat.send('Question 2');
      expect(texts(chat)).to.eql(['Question 1: stock?', 'All done.', 'Question 2', 'All done.']);
      expect(chat.session.status).to.equal('completed');

      const [first, { body, headers }] = agent.requests;
      expect(JSON.stringify(body.messages)).to.match(/Question 1.*quantity.*All done\..*Question 2/);
      expect([body.shop, headers.authorization]).to.eql([7, 'Bearer x']);
      expect(body.id ?? body.threadId).to.equal(first.body.id ?? first.body.threadId);
      if (protocol === 'ai-sdk') await validateUIMessages({ messages: chat.messages });
    });

    it('sends its decisions together, when the last is made', async () => {
      await chat.send('Refund and refund');
      const [one, other] = waiting(chat);
      await chat.decide(one, true);
      expect(agent.requests).to.have.length(1);
      await Promise.all([chat.decide(other, false), chat.decide(other, true), chat.decide(one, true)]);
      expect([outcomes(chat), agent.requests.length]).to.eql([['completed', 'declined'], 2]);
      await chat.send('Thanks');
      expect(agent.ran).to.eql([{ name: 'refund', id: one.id }]);
      expect(outcomes(reload())).to.eql(['completed', 'declined']);
    });

    it('rejects the open approvals with a new message, and those that were not yet sent', async () => {
      await chat.send('Refund and refund');
      await chat.decide(waiting(chat)[0], true);
      await chat.send('Never mind');
      expect([outcomes(chat), agent.ran, texts(chat).at(-1)]).to.eql([['declined', 'declined'], [], 'All done.']);
    });

    it('says that the outcome is unknown when it is stopped during an approved call', async () => {
      await chat.send('Refund');
      agent.hold = () => chat.stop();
      await chat.decide(waiting(chat)[0], true);
      expect([chat.session.status, outcomes(chat), lastError(chat)]).to.eql([
        'cancelled',
        ['outcome-unknown'],
        undefined,
      ]);
      await chat.send('Well?');
      expect(JSON.stringify(agent.requests.at(-1).body)).to.contain('may or may not');
      expect([agent.ran.length, outcomes(reload())]).to.eql([1, ['outcome-unknown']]);
    });

    it('keeps the reply to a question that was replaced off the page', async () => {
      let second;
      agent.hold = async () => {
        await isRunning();
        await (second = chat.send('Question 2'));
      };
      await chat.send('Stock?');
      await second;
      expect([texts(chat), outcomes(chat)]).to.eql([['Stock?', 'Question 2', 'All done.'], ['outcome-unknown']]);
    });

    for (const [name, reply, code, message] of [
      ['an error status', (r) => r.writeHead(500).end('<html>'), 'status', /^HTTP 500$/],
      ['a status with words', (r) => r.writeHead(429).end('{"error":"Slow down"}'), 'status', /429: Slow down/],
      ['a lost login', (r) => r.writeHead(401).end(), 'denied', /401/],
      ['a page', (r) => r.writeHead(200, { 'content-type': 'text/html' }).end('<p>'), 'unreadable', /text\/html/],
      ['a broken event', (r) => sse(r).write('data: {"type":\n\n'), 'unreadable', /not JSON/],
      ['an endless event', (r) => sse(r).write(`data: ${'x'.repeat(5_100_000)}`), 'unreadable', /5000000/],
      ['an empty stream', (r) => sse(r).end(), 'network', /ended early/],
      ['a dropped connection', (r) => sse(r).write(': hello\n\n', () => r.destroy()), 'network', /./],
    ]) {
      it(`fails on ${name}, and tries again only when asked`, async () => {
        agent.reply = reply;
        await chat.send('Question 1');
        expect([chat.session.status, lastError(chat).code, agent.requests.length]).to.eql(['failed', code, 1]);
        expect(lastError(chat).message).to.match(message);
        await chat.retry();
        expect([texts(chat), questions()]).to.eql([['Question 1', 'All done.'], ['Question 1']]);
      });
    }

    it('gives up on a server that is silent for two minutes', async () => {
      // The timers stay real, as `fetch` has its own on the socket. The one wait is ended by hand.
      const timers = sinon.spy(globalThis, 'setTimeout');
      try {
        agent.reply = () => timers.args.findLast(([, delay]) => delay === 120_000)[0]();
        await chat.send('Hello');
        expect(lastError(chat).code).to.equal('timeout');
      } finally {
        timers.restore();
      }
    });

    it('leaves a message out of later requests only if the server refused it', async () => {
      for (const [index, status] of [503, 413].entries()) {
        agent.reply = (response) => response.writeHead(status).end();
        await chat.send(`Question ${index}`);
      }
      await chat.send('Question 2');
      expect(questions()).to.eql(['Question 0', 'Question 2']);
    });

    it('goes on after a reload, with its results as replay', async () => {
      await chat.send('Question 1: stock?');
      chat = reload();
      expect(texts(chat)).to.eql(['Question 1: stock?', 'All done.']);
      expect(chat.session.tools[0]).to.deep.include({ result: { quantity: 3 }, replayed: true });
      expect(chat.session.tools.at(-1)).to.include({ status: 'completed' }).and.not.have.property('checkedAt');
      await chat.send('Question 2');
      expect(questions()).to.eql(['Question 1', 'Question 2']);
    });

    it('keeps what can be read of its history, and names the rest', async () => {
      await chat.send('Question 1');
      chat = connect([...chat.messages, 7]);
      expect([texts(chat).length, lastError(chat).code]).to.eql([2, 'history']);
      expect(lastError(chat).message).to.match(/^history\[2\].*got 7/);
      chat = connect('{"cut');
      await chat.send('Question 2');
      expect([texts(chat).length, lastError(chat).code]).to.eql([2, 'history']);
    });

    it('takes an approval up after a reload', async () => {
      await chat.send('Refund');
      chat = reload();
      await chat.decide(waiting(chat)[0], true);
      expect([outcomes(chat), agent.ran.length]).to.eql([['completed'], 1]);
    });

    it('never calls a tool that ran cancelled, nor sends an approval twice, wherever streams are cut', async function () {
      this.timeout(120_000);
      const actions = {
        ask: (text) => chat.send(text),
        approve: () => waiting(chat)[0] && chat.decide(waiting(chat)[0], true),
        reject: () => waiting(chat)[0] && chat.decide(waiting(chat)[0], false),
        retry: () => chat.retry(),
        reload: () => (chat = reload()),
        remember: () => (chat = connect(null, {}, chat.saved)),
      };
      const step = fc.record({
        action: fc.constantFrom('ask', 'approve', 'approve', 'approve', 'reject', 'retry', 'reload', 'remember'),
        text: fc.constantFrom('Refund', 'Refund, refund', 'Stock and refund', 'Stock', 'Hello'),
        cutAfter: fc.option(fc.nat(9), { nil: undefined, freq: 2 }),
      });
      let unknownRefunds = 0;
      await fc.assert(
        fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 9 }), async (steps) => {
          agent.reset();
          chat = connect();
          await chat.send('Refund');
          for (const { action, text, cutAfter } of steps) {
            agent.cutAfter = cutAfter;
            await actions[action](text);
            await flush();
            const { status, tools } = chat.session;
            expect(status).not.to.equal('running');
            for (const tool of tools.filter(({ id }) => agent.ran.some((call) => call.id === id))) {
              expect(tool.reason ?? tool.status).to.be.oneOf(['completed', 'outcome-unknown']);
              if (tool.name === 'refund' && tool.reason) unknownRefunds++;
            }
          }
          agent.cutAfter = undefined;
          for (const ids of [agent.requests.flatMap(approvalsIn), agent.ran.map(({ id }) => id)]) {
            expect(ids).to.eql([...new Set(ids)]);
          }
          expect(agent.errors).to.eql([]);
        }),
        { seed: 18, numRuns: 50 },
      );
      expect(unknownRefunds).to.be.above(5);
    });
  });
}
