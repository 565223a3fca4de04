/** What a connected chat shows of the messages that it keeps. */
import { expect } from 'chai';
import { createParser } from 'eventsource-parser';
import fc from 'fast-check';
import { eventReader } from '../../../src/chat/rules/connection/stream.ts';
import { connect, fakeServer, outcomes, run, texts } from './helpers.js';

describe('a connected chat’s session', () => {
  const server = fakeServer();
  const say = (delta) => ({ type: 'text-delta', id: '0', delta });
  const call = (productId) => ({
    type: 'tool-input-available',
    toolCallId: 'c',
    toolName: 'find',
    input: { productId },
  });
  const output = (value) => ({ type: 'tool-output-available', toolCallId: 'c', output: value });
  const FINISH = { type: 'finish' };

  it('shares what did not change, through tokens and turns', async () => {
    const seen = [];
    const chat = connect('ai-sdk', { onSession: (session) => seen.push(session) });
    server.reply = [call('a'), output({ n: 1 }), say('One'), say(' two'), say(' three'), FINISH];
    await chat.send('Q1');
    const [one, two] = ['One', 'One two'].map((text) => seen.find(({ messages }) => messages[1]?.text === text));
    expect([two.tools === one.tools, two.messages[0] === one.messages[0]]).to.eql([true, true]);
    const before = chat.session;
    await chat.send('Q2');
    expect([chat.session.tools[0] === before.tools[0], chat.session.messages[1] === before.messages[1]]).to.eql([
      true,
      true,
    ]);
    expect(chat.session.tools.map(({ key, replayed }) => [key, replayed])).to.eql([
      ['c', undefined],
      ['c#2', undefined],
    ]);
  });

  it('has both calls that share an id in one step, and doubts a result that may be either’s', async () => {
    for (const [chunks, shown] of [
      [
        [call('a'), output(1), call('b'), output(2)],
        ['a 1 undefined', 'b 2 undefined'],
      ],
      [
        [call('a'), call('b'), output(2), output(1)],
        ['a undefined undefined', 'b 1 true'],
      ],
    ]) {
      const chat = connect('ai-sdk');
      server.next.push([...chunks, FINISH]);
      await chat.send('Q1');
      expect(chat.session.tools.map(({ args, result, doubtful }) => `${args.productId} ${result} ${doubtful}`)).to.eql(
        shown,
      );
      expect(chat.messages[1].parts).to.have.length(1);
    }
  });

  it('replaces a broken reply on another try, but keeps a call that may have run', async () => {
    const chat = connect('ai-sdk');
    server.next.push(
      [say('Half'), { type: 'tool-input-start', toolCallId: 'c', toolName: 'refund' }],
      [say('Whole'), FINISH],
    );
    await chat.send('Q1');
    expect(texts(chat)).to.eql(['Q1', 'Half']);
    await chat.retry();
    expect([texts(chat), outcomes(chat), chat.session.errors]).to.eql([['Q1', 'Whole'], ['outcome-unknown'], []]);
    expect([server.last.messages.length, server.last.messageId]).to.eql([1, undefined]);
  });

  it('takes an error after which the stream goes on for a notice, unless the stream ends on it', async () => {
    for (const [finishReason, status, recoverable] of [
      ['stop', 'completed', true],
      ['error', 'failed', false],
    ]) {
      const chat = connect('ai-sdk');
      server.next.push([{ type: 'error', errorText: 'Busy' }, say('More'), { ...FINISH, finishReason }]);
      await chat.send('Q1');
      expect(chat.session.status).to.equal(status);
      expect(chat.session.errors.at(-1)).to.include({ message: 'Busy', recoverable });
    }
  });

  it('shows an AG-UI result that has no call, and does not send it', async () => {
    const chat = connect('ag-ui');
    server.reply = run([{ type: 'TOOL_CALL_RESULT', messageId: 'x', toolCallId: 'c', content: '{"n":1}' }]);
    for (const text of ['Q1', 'Q2']) await chat.send(text);
    expect(chat.session.tools[0]).to.deep.include({ name: '', result: { n: 1 } });
    expect(server.last.messages.map(({ role }) => role)).to.eql(['user', 'user']);
  });

  it('keeps a message’s id where an AG-UI snapshot gives it another', async () => {
    const chat = connect('ag-ui');
    server.reply = ({ messages }) =>
      run([
        { type: 'TEXT_MESSAGE_CHUNK', messageId: 'draft', delta: 'Hi' },
        { type: 'MESSAGES_SNAPSHOT', messages: [...messages, { id: 'final', role: 'assistant', content: 'Hi' }] },
      ]);
    await chat.send('Q1');
    expect([chat.session.messages[1].id, chat.messages[1].id]).to.eql(['draft', 'final']);
  });
});

it('reads server-sent events as eventsource-parser does, wherever the pieces end', () => {
  const line = fc.constantFrom(
    '',
    '',
    'data: a',
    'data:  b:c',
    'data:好\u2028',
    'data',
    'event: ping',
    ': note',
    'id: 7',
  );
  const lines = fc.array(fc.tuple(line, fc.constantFrom('\n', '\r\n', '\r')), { maxLength: 12 });
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 9 }), (given, size) => {
      const text = `${given.flat().join('')}: end\n`;
      const [ours, theirs] = [[], []];
      createParser({ onEvent: ({ event = '', data }) => theirs.push([event, data]) }).feed(text);
      text.match(new RegExp(`.{1,${size}}`, 'gs')).forEach(eventReader((...event) => ours.push(event)));
      expect(ours).to.eql(theirs);
    }),
    { seed: 24, numRuns: 500 },
  );
});
