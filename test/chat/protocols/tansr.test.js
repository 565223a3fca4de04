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
