import { expect } from 'chai';
import { openQuestions } from '../../../src/chat/rules/session/timeline.ts';
import { NOW } from '../rules/session/helpers.js';
import { codes, connect, fakeServer, outcomes, run, texts } from './helpers.js';

const CALL = [{ type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'refund', delta: '{}' }];
const RESULT = { type: 'TOOL_CALL_RESULT', messageId: 'x', toolCallId: 'c', content: 'true' };
const DONE = { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Done.' };
const APPROVAL = { id: 'i', reason: 'tool_call', toolCallId: 'c' };
const CONFIRM = { id: 'i', reason: 'confirmation', message: 'Cancel order 7?' };
const input = (responseSchema, more) => ({
  id: 'i',
  reason: 'input_required',
  message: 'Which?',
  responseSchema,
  ...more,
});
const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const resolved = (payload, interruptId = 'i') => ({ interruptId, status: 'resolved', payload });
const CANCELLED = { interruptId: 'i', status: 'cancelled' };

describe('AG-UI’s interrupts', () => {
  const server = fakeServer();
  let chat, now;
  const open = () => openQuestions(chat.session);
  const decide = (approved) => chat.decide(chat.session.tools[0], approved);
  const reload = () => (chat = connect('ag-ui', { saved: chat.saved, clock: () => now }));

  async function interrupted(...interrupts) {
    now = NOW;
    chat = connect('ag-ui', { clock: () => now });
    server.next.push(run(interrupts.some(({ toolCallId }) => toolCallId) ? CALL : [], interrupts));
    server.reply = run([DONE]);
    await chat.send('Help');
  }

  for (const [interrupt, answers, payload] of [
    [CONFIRM, [false], false],
    [CONFIRM, [true], true],
    [CONFIRM, ['No.'], false],
    [CONFIRM, ['好的'], true],
    [{ ...CONFIRM, responseSchema: object({ confirmed: { type: 'boolean' } }) }, [false], { confirmed: false }],
    [input(), ['Order 7'], 'Order 7'],
    [input({ type: 'string' }), ['no'], 'no'],
    [input({ type: 'integer' }), [' 7 '], 7],
    [input({ enum: ['Red', 'Dark blue'] }), ['dark blue'], 'Dark blue'],
    [input(object({ size: { enum: ['S', 'L'] }, count: { type: 'number' } })), ['L', '2'], { size: 'L', count: 2 }],
    [input(object({ address: { type: 'string' } }), { toolCallId: 'c' }), ['1 High St'], { address: '1 High St' }],
    [{ id: 'i', reason: 'shop:other' }, ['Fine'], 'Fine'],
  ]) {
    it(`answers ${JSON.stringify(interrupt)} with ${JSON.stringify(payload)}`, async () => {
      await interrupted(interrupt);
      for (const answer of answers) {
        reload();
        expect(open().map(({ confirm = false }) => confirm)).to.eql([interrupt.reason === 'confirmation']);
        expect(outcomes(chat)).to.eql(interrupt.toolCallId ? ['proposed'] : []);
        await (typeof answer === 'string' ? chat.send(answer) : chat.answer('i', answer, String(answer)));
      }
      expect([server.requests.length, server.last.resume, open()]).to.eql([2, [resolved(payload)], []]);
      expect(server.last.messages.map(({ role }) => role)).not.to.include.oneOf(['tool', 'activity']);
      expect(texts(chat).slice(-2)).to.eql([String(answers.at(-1)), 'Done.']);
      expect(texts(chat)).to.eql(texts(reload()));
    });
  }

  for (const [interrupt, payload] of [
    [APPROVAL, { approved: false }],
    [
      { ...APPROVAL, responseSchema: { properties: { editedArgs: {}, approved: { type: 'boolean' } } } },
      { approved: false },
    ],
    [{ ...APPROVAL, responseSchema: { type: 'boolean' } }, false],
    [{ ...APPROVAL, reason: 'confirmation' }, false],
  ]) {
    it(`rejects ${JSON.stringify(interrupt)} with ${JSON.stringify(payload)}, also from messages alone`, async () => {
      await interrupted(interrupt);
      chat = connect('ag-ui', { history: chat.messages });
      await decide(false);
      expect([server.last.resume, outcomes(chat)]).to.eql([[resolved(payload)], ['declined']]);
      expect(server.last.threadId).to.equal(server.requests[0].threadId);
    });
  }

  it('sends one resume, once every interrupt is answered', async () => {
    await interrupted(input(), input(undefined, { id: 'j' }), { ...APPROVAL, id: 'k' });
    await chat.send('First');
    await decide(true);
    reload();
    expect([server.requests.length, open().map(({ questionId }) => questionId)]).to.eql([1, ['j']]);
    await chat.send('Second');
    expect(server.last.resume).to.eql([resolved('First'), resolved('Second', 'j'), resolved({ approved: true }, 'k')]);
  });

  it('takes words that are no answer for a new message', async () => {
    await interrupted(CONFIRM);
    await chat.send('What would I get back?');
    expect([server.last.resume, open()]).to.eql([[CANCELLED], []]);
    expect(server.last.messages.at(-1).content).to.equal('What would I get back?');
  });

  for (const interrupt of [APPROVAL, CONFIRM]) {
    it(`sends no answer to an expired ${interrupt.reason}, and cancels it with the next message`, async () => {
      await interrupted({ ...interrupt, expiresAt: new Date(NOW + 1000).toISOString() });
      now += 1000;
      await chat.answer('i', true, 'Yes');
      expect([server.requests.length, codes(chat), open()]).to.eql([1, ['expired'], []]);
      expect(outcomes(chat)).to.eql(interrupt.toolCallId ? ['cancelled'] : []);
      await chat.send('Again, please');
      expect(server.last.resume).to.eql([CANCELLED]);
    });
  }

  describe('after a failed request', () => {
    let isWaiting, ran;

    /** Like any agent, it takes no input until it has its answer. Unlike a good one, it acts on each that it gets. */
    function agent({ resume }) {
      if (isWaiting && !resume) return [run([])[0], { type: 'RUN_ERROR', message: 'Thread has pending interrupts' }];
      isWaiting = false;
      return run(resume?.[0].payload?.approved ? (ran++, [RESULT, DONE]) : [DONE]);
    }

    beforeEach(async () => {
      await interrupted(APPROVAL);
      [isWaiting, ran, server.reply] = [true, 0, agent];
    });

    const FAILURES = {
      'a 503': 503,
      'a 401': 401,
      'a 502': 502,
      'no connection': () => Promise.reject(new TypeError('fetch failed')),
      'a stream that broke before the agent acted': run([]).slice(0, 1),
      'a stream that broke after the agent acted': (body) => agent(body).slice(0, 1),
      'a stream that broke after the result': (body) => agent(body).slice(0, 2),
    };
    for (const [name, failure] of Object.entries(FAILURES)) {
      for (const reloads of [false, true]) {
        it(`goes on after ${name}${reloads ? ' and a reload' : ''}, and the tool runs once`, async () => {
          server.next.push(failure);
          await decide(true);
          if (reloads) reload();
          expect([chat.canRetry, server.requests.length]).to.eql([true, 2]);
          await chat.retry();
          expect([ran, chat.session.status, texts(chat).at(-1)]).to.eql([1, 'completed', 'Done.']);
          await chat.send('Thanks');
          expect(server.last).not.to.have.property('resume');
        });
      }

      it(`lets a new message through after ${name}, and starts nothing with it`, async () => {
        server.next.push(failure);
        await decide(true);
        const before = ran;
        await chat.send('Never mind');
        expect([ran, chat.session.status]).to.eql([before, 'completed']);
      });
    }

    it('is not stuck on a server that refuses in words of its own, or has forgotten the interrupt', async () => {
      const refusal = (message) => [{ type: 'RUN_ERROR', message }];
      server.next.push([], refusal('Busy'), refusal('Unknown interrupt'), run([DONE]));
      await decide(true);
      while (chat.canRetry) await chat.retry();
      expect(server.requests.slice(2).map(({ resume }) => resume)).to.eql([undefined, [CANCELLED], undefined]);
    });
  });
});
