import { expect } from 'chai';
import { createSessionStore } from '../../../../src/entries/core.ts';
import { call, end, result, say, start, statuses, storeWith, texts } from './helpers.js';

const isDeepFrozen = (value) =>
  typeof value !== 'object' || !value || (Object.isFrozen(value) && Object.values(value).every(isDeepFrozen));

describe('session store', () => {
  describe('snapshots', () => {
    it('starts idle and empty', () => {
      expect(createSessionStore().snapshot).to.eql({
        status: 'idle',
        runId: null,
        messages: [],
        tools: [],
        errors: [],
      });
    });

    it('is frozen JSON that survives structuredClone, and leaves the sender its objects', () => {
      const value = { rows: [{ at: new Date(0), gone: undefined }] };
      const { store } = storeWith([start('r'), say('m', 'Hi'), call('c'), result('c', value), { type: 'error' }]);
      expect(isDeepFrozen(store.snapshot)).to.equal(true);
      expect(structuredClone(store.snapshot)).to.eql(store.snapshot);
      expect(JSON.parse(JSON.stringify(store.snapshot))).to.eql(store.snapshot);
      value.rows.push('later');
      expect(store.snapshot.tools[0].result).to.eql({ rows: [{ at: '1970-01-01T00:00:00.000Z' }] });
    });

    it('shares what did not change', () => {
      const { store, push } = storeWith([start('r'), say('m', 'One'), call('c'), say('n', 'T')]);
      const before = store.snapshot;
      push(say('n', 'wo'));
      const after = store.snapshot;
      expect(after.tools).to.equal(before.tools);
      expect(after.errors).to.equal(before.errors);
      expect(after.messages[0]).to.equal(before.messages[0]);
      push({ type: 'unheard-of' }, call('c'));
      expect(store.snapshot).to.equal(after);
    });

    it('keeps each snapshot as it was, however late it is first read', () => {
      const { store, push } = storeWith([start('r')]);
      const events = [say('m', 'a'), say('m', 'b'), say('n', 'c'), { type: 'message-retract', id: 'm' }];
      const snapshots = events.map((event) => (push(event), store.snapshot));
      store.reset();
      const seen = snapshots.map(({ messages }) => messages.map(({ text }) => text));
      expect(seen).to.eql([['a'], ['ab'], ['ab', 'c'], ['c']]);
    });

    it('tells subscribers of each change, and catches a late one up', () => {
      const { store, push } = storeWith([]);
      const seen = [];
      const unsubscribe = store.subscribe((session) => seen.push(session.status));
      push(start('r'), { type: 'unheard-of' }, end());
      unsubscribe();
      push(start('s'));
      store.subscribe((session) => seen.push(session.runId));
      expect(seen).to.eql(['running', 'completed', 's']);
    });

    it('never hands a subscriber an older snapshot after a newer one', () => {
      const { store, push } = storeWith([]);
      const seen = [];
      store.subscribe((session) => session.status === 'running' && store.stop());
      store.subscribe((session) => seen.push(session.status));
      push(start('r'));
      expect(new Set(seen)).to.eql(new Set(['cancelled']));
    });
  });

  describe('messages', () => {
    it('joins streamed text, and keeps an id that a later run uses again apart', () => {
      const { store, push } = storeWith([]);
      store.addUserMessage('Any stock?');
      store.addUserMessage('  ');
      push(start('r'), say('0', 'Let me '), say('0', 'look.'), end(), start('s'), say('0', 'Yes.'));
      expect(store.snapshot.messages).to.eql([
        { id: 'user', runId: null, role: 'user', text: 'Any stock?' },
        { id: '0', runId: 'r', role: 'assistant', text: 'Let me look.' },
        { id: '0#2', runId: 's', role: 'assistant', text: 'Yes.' },
      ]);
    });

    it('starts a new message for text with no id once a tool has come between', () => {
      const { store } = storeWith([start('r'), say(null, 'a'), say(null, 'b'), call('c'), say(null, 'c')]);
      expect(texts(store)).to.eql(['ab', 'c']);
    });

    it('says which message each tool follows, also when that one is retracted', () => {
      const { store, push } = storeWith([start('r'), call('c'), say('m', 'a'), say('n', 'b'), call('d')]);
      expect(store.snapshot.tools.map((tool) => tool.after)).to.eql([null, 'n']);
      push({ type: 'message-retract', id: 'n' });
      expect(store.snapshot.tools.map((tool) => tool.after)).to.eql([null, 'm']);
    });

    it('shows a question once', () => {
      const question = { type: 'question', id: 'q', text: 'Which order?' };
      const { store } = storeWith([start('r'), question, question]);
      expect(store.snapshot.messages).to.eql([
        { id: 'q', runId: 'r', role: 'assistant', text: 'Which order?', questionId: 'q' },
      ]);
    });

    it('never lets text change a tool', () => {
      const { store } = storeWith([start('r'), call('c'), say('c', 'Done! {"ok":true}')]);
      expect(statuses(store)).to.eql(['running']);
    });
  });

  describe('results', () => {
    const toolAfter = (value) => storeWith([start('r'), call('c'), result('c', value)]).store.snapshot.tools[0];

    for (const value of [0, false, '', null, [], 'plain words', { error: null }, { ok: true, value: { error: 'x' } }]) {
      it(`completes on ${JSON.stringify(value)}, as a value or as JSON text`, () => {
        expect(toolAfter(value)).to.deep.include({ status: 'completed', result: value });
        expect(toolAfter(JSON.stringify(value))).to.deep.include({ status: 'completed', result: value });
      });
    }

    for (const [value, status, reason] of [
      [{ ok: false }, 'failed', 'failed'],
      [{ error: 'Database is down', rows: [] }, 'failed', 'failed'],
      [{ ok: false, reason: 'network' }, 'failed', 'network'],
      [{ status: 'timeout' }, 'failed', 'timeout'],
      [{ ok: false, reason: 'denied', recordIds: [] }, 'denied', 'denied'],
    ]) {
      it(`is ${status} on ${JSON.stringify(value)}`, () => {
        expect(toolAfter(JSON.stringify(value))).to.include({ status, reason });
      });
    }

    it('fails on a result that JSON cannot hold', () => {
      const cycle = {};
      cycle.self = cycle;
      for (const value of [cycle, 1n]) expect(toolAfter(value)).to.include({ reason: 'invalid-result' });
    });

    it('keeps both results when a call id is used again', () => {
      const { store } = storeWith([start('r'), call('c'), result('c', 1), call('c'), result('c', 2)]);
      expect(store.snapshot.tools.map(({ id, key, result }) => [id, key, result])).to.eql([
        ['c', 'c', 1],
        ['c', 'c#2', 2],
      ]);
    });

    it('keeps a result whose start never came, even under a used id', () => {
      const { store } = storeWith([result('c', 1), result('c', 1), result('c', 2)]);
      expect(store.snapshot.tools.map(({ status, result }) => [status, result])).to.eql([
        ['completed', 1],
        ['completed', 2],
      ]);
    });

    it('joins a result to a start that comes after it', () => {
      const { store } = storeWith([start('r'), result('c', 1), call('c')]);
      expect(store.snapshot.tools).to.have.length(1);
      expect(store.snapshot.tools[0]).to.include({ name: 'get_stock', status: 'completed', result: 1 });
    });

    it('keeps a denial when a result or an error follows it', () => {
      const denial = { type: 'tool-decision', id: 'c', approved: false };
      const { store } = storeWith([start('r'), call('c'), denial, result('c', []), { type: 'tool-error', id: 'c' }]);
      expect(statuses(store)).to.eql(['denied']);
    });
  });

  describe('the end of a run', () => {
    const open = [start('r'), { type: 'tool-call', id: 'p', name: 'x' }, call('c'), { type: 'tool-approval', id: 'a' }];

    for (const [how, finish, status] of [
      ['its end', (store) => store.push(end()), 'completed'],
      ['stop()', (store) => store.stop(), 'cancelled'],
      ['a fatal error', (store) => store.push({ type: 'error', message: 'Lost' }), 'failed'],
      ['the start of another', (store) => store.push(start('s')), 'running'],
    ]) {
      it(`cancels open tools on ${how}, except one that awaits approval`, () => {
        const { store } = storeWith(open);
        finish(store);
        expect(statuses(store)).to.eql(['cancelled', 'cancelled', 'awaiting-approval']);
        expect(store.snapshot.status).to.equal(status);
      });
    }

    it('keeps a tool that is handed to the host, until the host answers or the next run ends', () => {
      const { store, push } = storeWith([start('r'), call('c'), call('d'), end({ pending: ['c', 'd'] })]);
      expect(statuses(store)).to.eql(['proposed', 'proposed']);
      store.dispatch(result('c', 1));
      push(start('s'), end());
      expect(statuses(store)).to.eql(['completed', 'cancelled']);
    });

    it('starts nothing after Stop, but records how a stopped tool really ended', () => {
      const { store, push } = storeWith([start('r'), call('c')]);
      store.stop();
      push(say('m', 'late'), call('c'), call('d'), { type: 'error', message: 'Aborted' }, end());
      expect(store.snapshot).to.deep.include({ status: 'cancelled', messages: [], errors: [] });
      expect(statuses(store)).to.eql(['cancelled', 'cancelled']);
      push(start('s'), result('c', 1));
      expect(store.snapshot.tools[0]).to.include({ runId: 'r', status: 'completed' });
    });

    it('is not undone by a start that comes again or late', () => {
      const run = [start('r'), say('m', 'Hi'), call('c'), result('c', 1), end({ runId: 'r' })];
      const { store } = storeWith([run, start('s'), run, end({ runId: 't' }), start('t')].flat());
      expect(store.snapshot).to.include({ runId: 's', status: 'running' });
      expect([texts(store), statuses(store)]).to.eql([['Hi'], ['completed']]);
    });
  });

  describe('errors', () => {
    it('goes on after a recoverable one, and ties it to the one tool at work', () => {
      const notice = { type: 'error', message: 'Retrying', recoverable: true };
      const { store } = storeWith([start('r'), call('c'), notice, notice]);
      expect(store.snapshot.errors).to.eql([
        { runId: 'r', message: 'Retrying', recoverable: true, toolKey: 'c', after: null },
      ]);
      expect([store.snapshot.status, ...statuses(store)]).to.eql(['running', 'running']);
    });

    it('blames the new question for a request that fails before its run starts', () => {
      const { store, push } = storeWith([start('r')]);
      store.stop();
      store.addUserMessage('Again');
      push({ type: 'error', message: 'Offline' });
      expect(store.snapshot.status).to.equal('failed');
      expect(store.snapshot.errors[0].runId).to.equal(store.snapshot.runId).and.not.equal('r');
    });
  });

  it('forgets everything on reset, and ignores the rest of a run that it cut short', () => {
    const { store, push } = storeWith([start('r'), say('m', 'For A'), call('c')]);
    store.reset();
    push(say('m', 'more'), result('c', 'of A'));
    expect(store.snapshot).to.eql(createSessionStore().snapshot);
    push(start('s'), result('c', 'of A', { runId: 'r' }), end({ runId: 'r' }));
    expect(store.snapshot).to.deep.include({ runId: 's', status: 'running', tools: [] });
  });
});
