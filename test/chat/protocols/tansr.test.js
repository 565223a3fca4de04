import { expect } from 'chai';
import { tansr } from '../../../src/chat/protocols/tansr/index.ts';
import { ask, NOW, statuses, storeWith, texts } from '../rules/session/helpers.js';

const number = (events, turnId = 't1', from = 0) =>
  events.map(([type, more], index) => ({ type, sessionId: 's', seq: from + index, ts: NOW, v: 1, turnId, ...more }));
const STARTED = ['turn.started'];
const PROPOSED = ['tool.proposed', { toolCallId: 'c', name: 'get_stock', args: { productId: 'a' } }];
const about = (type, more) => [type, { toolCallId: 'c', ...more }];
const block = (text) => [
  ['msg.block.start', { index: 0 }],
  ['msg.text.delta', { index: 0, text }],
  ['msg.block.end', { index: 0 }],
];
const run = (...events) => storeWith(number([STARTED, ...events]), tansr());

describe('Tansr reader', () => {
  it('follows a tool from proposal to result, which is its data and not its content', () => {
    const { store, push } = storeWith([], tansr());
    const seen = number([
      STARTED,
      PROPOSED,
      about('tool.permission.requested'),
      about('tool.permission.decided', { decision: 'ask' }),
      about('tool.permission.decided', { decision: 'allow' }),
      about('tool.progress', { message: 'Page 2' }),
      about('tool.completed', { data: 0, content: '{"cut' }),
    ]).map((event) => (push(event), store.snapshot.tools[0]));
    expect(
      seen
        .slice(1)
        .map(({ status }) => status)
        .join(' '),
    ).to.equal('proposed awaiting-approval awaiting-approval running running completed');
    expect([seen[5].message, seen[6].result]).to.eql(['Page 2', 0]);
  });

  for (const [event, status, reason] of [
    [about('tool.permission.decided', { decision: 'deny' }), 'denied', 'denied'],
    [about('tool.completed', { isError: true, data: [] }), 'failed', 'failed'],
    [about('tool.completed', { isError: true, data: { reason: 'denied' } }), 'denied', 'denied'],
    [about('tool.completed', { content: '{"ok":false}' }), 'failed', 'failed'],
    [about('tool.completed', { data: null, content: '{"ok":false,"reason":"denied"}' }), 'denied', 'denied'],
    [about('tool.failed', { errorType: 'invalid_args' }), 'failed', 'invalid-arguments'],
    [about('tool.failed', { errorType: 'timeout' }), 'failed', 'timeout'],
    [about('tool.failed', { errorType: 'unknown_tool' }), 'failed', 'failed'],
    [about('tool.failed', { errorType: 'aborted' }), 'cancelled', 'cancelled'],
    [['turn.aborted'], 'cancelled', 'cancelled'],
  ]) {
    it(`is ${status} after ${JSON.stringify(event)}`, () => {
      expect(run(PROPOSED, event).store.snapshot.tools[0]).to.include({ status, reason });
    });
  }

  it('keeps blocks with one index apart, and removes one that is retracted', () => {
    const { store } = run(...block('One'), ...block('Draft'), ['msg.retracted', { index: 0 }], ...block('Two'));
    expect(texts(store)).to.eql(['One', 'Two']);
  });

  it('goes on after a recoverable error, and fails on any other', () => {
    expect(run(['turn.error', { message: 'Retrying', recoverable: true }]).store.snapshot.status).to.equal('running');
    const { store } = run(['turn.error', { message: 'Lost', recoverable: false }], ['turn.completed']);
    expect(store.snapshot.status).to.equal('failed');
  });

  for (const [events, status, errors] of [
    [[['turn.aborted', { reason: 'aborted_streaming' }]], 'cancelled', []],
    [[['turn.aborted', { reason: 'client_gone' }]], 'cancelled', []],
    [[['turn.aborted', { reason: 'model_error' }]], 'failed', ['model_error']],
    [[['turn.aborted', { reason: 'budget_exceeded' }]], 'failed', ['budget_exceeded']],
    [
      [
        ['turn.error', { message: 'Overloaded' }],
        ['turn.aborted', { reason: 'model_error' }],
      ],
      'failed',
      ['Overloaded'],
    ],
    [[['session.ended', { turnId: undefined }]], 'cancelled', []],
    [[['turn.completed'], ['session.ended']], 'completed', []],
  ]) {
    it(`leaves its run ${status} after ${JSON.stringify(events)}`, () => {
      const { snapshot } = run(...events).store;
      expect([snapshot.status, snapshot.errors.map(({ message }) => message)]).to.eql([status, errors]);
    });
  }

  it('shows questions until they are closed, and leaves nothing open when the session ends', () => {
    const size = { id: 'size', prompt: 'Which size?', options: [{ id: 'l', label: 'Large' }] };
    const { store } = run(
      ['server.question.request', { requestId: 'one', questions: [size] }],
      ['server.question.closed', { requestId: 'one' }],
      [
        'server.question.request',
        { payload: { requestId: 'two', questions: [size, { id: 'to', prompt: 'Where to?' }] } },
      ],
      PROPOSED,
      about('tool.permission.requested'),
    );
    const open = () => store.snapshot.messages.flatMap(({ questionId, closed }) => (closed ? [] : questionId));
    expect(store.snapshot.messages[0]).to.deep.include({ questionId: 'one', text: 'Which size?', choices: ['Large'] });
    expect(open()).to.eql(['two:size', 'two:to']);
    store.push({ type: 'session.ended', sessionId: 's', seq: 99 });
    expect([open(), statuses(store)]).to.eql([[], ['cancelled']]);
  });

  it('counts a repeated event once, but takes it again after a reset', () => {
    const events = number([STARTED, ...block('Hi'), PROPOSED, about('tool.completed', { data: 1 })]);
    const { store, push } = storeWith([...events.flatMap((event) => [event, event]), ...events], tansr());
    expect([texts(store), statuses(store)]).to.eql([['Hi'], ['completed']]);
    store.reset();
    push(events);
    expect(texts(store)).to.eql(['Hi']);
  });

  it("gives an old turn's late events to that turn", async () => {
    const old = number([STARTED, PROPOSED, about('tool.completed', { data: { quantity: 1 } }), ['turn.completed']]);
    const { store } = storeWith([...number([STARTED, PROPOSED], 't2', 10), ...old], tansr());
    expect(store.snapshot).to.include({ runId: 't2', status: 'running' });
    expect(await ask(store.toolClient())).to.equal('waiting');
    expect(await ask(store.toolClient('t1'))).to.include({ quantity: 1 });
  });
});
