import { expect } from 'chai';
import { agUi } from '../../../../src/chat/protocols/ag-ui/index.ts';
import { ask, NOW, result, start, statuses, storeWith, texts } from './helpers.js';

const user = (content) => ({ id: content, role: 'user', content });
const said = (id, content, more) => ({ id, role: 'assistant', content, ...more });
const called = (id, productId = 'a') => ({
  toolCalls: [{ id, function: { name: 'get_stock', arguments: JSON.stringify({ productId }) } }],
});
const gave = (toolCallId, quantity) => ({ role: 'tool', toolCallId, content: JSON.stringify({ quantity }) });
const stockPart = (toolCallId, more) => ({ type: 'tool-get_stock', toolCallId, input: { productId: 'a' }, ...more });

describe('a store’s saved messages', () => {
  it('are one run for each turn, under the id of its first answer, in either form', async () => {
    const output = { quantity: 2, checkedAt: NOW };
    const { store } = storeWith([]);
    store.load([
      ...[user('One'), said('m1', 'Looking', called('c')), gave('c', 1), said('m2', 'One left')],
      ...[user('Two'), { id: 'm3', role: 'assistant', parts: [stockPart('c', { state: 'output-available', output })] }],
    ]);
    expect(texts(store)).to.eql(['One', 'Looking', 'One left', 'Two']);
    expect(store.snapshot.tools.map(({ key, runId, after, replayed }) => [key, runId, after, replayed])).to.eql([
      ['c', 'm1', 'm1', true],
      ['c#2', 'm3', 'user#2', true],
    ]);
    expect([await ask(store.toolClient('m1')), (await ask(store.toolClient())).quantity]).to.eql(['stale', 2]);
  });

  it('leave only the last turn’s approval open, for the next stream to answer', () => {
    const asking = (id) => ({
      id,
      role: 'assistant',
      parts: [stockPart(id, { state: 'approval-requested', approval: { id } }), stockPart(`${id}-cut`)],
    });
    const { store, push } = storeWith([]);
    store.load([user('One'), asking('a'), user('Two'), asking('b')]);
    expect(statuses(store)).to.eql(['denied', 'cancelled', 'awaiting-approval', 'cancelled']);
    push({ ...start('b'), resume: true }, result('b', { quantity: 1 }));
    expect(store.snapshot.tools[2]).to.include({ status: 'completed', neededApproval: true });
    expect(store.snapshot.tools[2]).not.to.have.property('replayed');
  });
});

describe('AG-UI’s snapshot in a store', () => {
  const text = (messageId, delta) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId, delta });
  const snapshot = (...messages) => ({ type: 'MESSAGES_SNAPSHOT', messages });

  it('keeps what agrees under any id, revises or removes the rest, and adds what is new', () => {
    const { store, push } = storeWith([], agUi());
    store.addUserMessage('Hello');
    push({ type: 'RUN_STARTED' }, text('a', 'Same'), text('b', 'Draft'), text('c', 'Gone'));
    const [, same] = store.snapshot.messages;
    push(snapshot(user('Hello'), said('other', 'Same'), said('b', 'Final'), said('d', 'New')), text('d', ' too'));
    expect([texts(store), store.snapshot.messages[1] === same]).to.eql([['Hello', 'Same', 'Final', 'New too'], true]);
  });

  it('takes each call once, and dates only this turn’s results', () => {
    const earlier = [user('One'), said('a', '', called('c')), gave('c', 1)];
    const all = snapshot(...earlier, user('Two'), said('b', '', called('c', 'b')), gave('c', 2));
    const { store } = storeWith([{ type: 'RUN_STARTED' }, all, all], agUi());
    expect(store.snapshot.tools.map(({ result, checkedAt }) => [result.quantity, checkedAt])).to.eql([
      [1, undefined],
      [2, new Date(NOW).toISOString()],
    ]);
  });
});
