import { expect } from '@open-wc/testing';
import { createSessionStore, ToolError } from '../../../src/entries/core.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { createClock, flush, part, parts, record, settled, stateOf, textOf } from '../../helpers/elements.js';
import { listState, mount, result, showing, shownIds } from './helpers.js';

describe('<record-lookup> waiting for an agent', () => {
  it('needs no args and no client, and changes its snapshot at once', async () => {
    const element = await mount({ manual: true });
    const ended = record(element, 'query-settled');
    const queryId = element.beginQuery();
    expect(element.snapshot).to.include({ queryId, state: 'loading' });
    expect(element.applyResult(result(['a'], { queryId }))).to.equal(true);
    expect([element.snapshot.recordIds, ended.length]).to.eql([['a'], 1]);
    expect(element.beginQuery()).not.to.equal(queryId);
    expect(element.snapshot.rows).to.eql([]);
  });

  it('calls no tool, and gives fresh ids whatever query-id says', async () => {
    const toolClient = createManualClient();
    const element = await mount({ toolClient, queryId: 'mine' });
    element.args = { customer: 'A' };
    const ids = [element.beginQuery(), element.beginQuery()];
    await flush();
    expect(new Set([...ids, 'mine']).size).to.equal(3);
    expect([toolClient.calls, element.applyResult(result(['a']), ids[1])]).to.eql([[], true]);
  });

  it('takes a result, an envelope or any failure', async () => {
    const cases = [
      [{ ok: true, value: result([]) }, 'zero'],
      [{ ok: false, reason: 'denied' }, 'blocked/denied'],
      [{ error: 'Broken', recordIds: [] }, 'unknown/failed'],
      [{ status: 'timeout' }, 'unknown/timeout'],
      [{ status: 403 }, 'blocked/denied'],
      [{ status: 500 }, 'unknown/failed'],
      [{ reason: 'network' }, 'unknown/network'],
      [new ToolError('invalid-arguments'), 'unknown/invalid-arguments'],
      [Object.assign(new Error('No'), { status: 401 }), 'blocked/denied'],
      [new TypeError('Broken'), 'unknown/failed'],
      [null, 'unknown/not-found'],
      ...[undefined, 0, false, '', 'Done', [], {}].map((given) => [given, 'unknown/invalid-result']),
    ];
    for (const [given, state] of cases) {
      const element = await showing(given);
      expect([listState(element), !!part(element, 'retry')]).to.eql([state, false]);
    }
  });

  it('tells the host of a denial', async () => {
    const element = await mount({ manual: true });
    const denied = record(element, 'tool-denied');
    element.applyResult({ ok: false, reason: 'denied', queryId: element.beginQuery() });
    expect(denied.map(({ name }) => name)).to.eql(['lookup_records']);
  });

  it('refuses whatever lacks the current id or names another', async () => {
    const element = await mount({ manual: true });
    expect(element.applyResult(result(['a'], { queryId: null }), null)).to.equal(false);
    const queryId = element.beginQuery();
    const refused = [
      [result(['a'])],
      [null],
      [new Error('Broken')],
      [result(['a']), 'old'],
      [result(['a'], { queryId }), 'old'],
      [result(['a'], { queryId: 'old' }), queryId],
      [{ ok: true, queryId, value: result(['a'], { queryId: 'old' }) }],
    ];
    for (const args of refused) expect(element.applyResult(...args)).to.equal(false);
    expect(element.snapshot.state).to.equal('loading');
    expect(element.applyResult({ ok: true, value: result(['a'], { queryId }) })).to.equal(true);
  });

  const endings = {
    'reset()': (element) => element.reset(),
    'a newer beginQuery()': (element) => element.beginQuery(),
    'new args': (element) => void (element.args = { customer: 'B' }),
    'args that were changed in place': (element) => void (element.args.customer = 'B'),
    'the end of args': (element) => void (element.args = null),
    'a cancellation': (element) => element.applyResult(new ToolError('cancelled'), element.queryId),
    removal: (element) => element.remove(),
    async 'removal and return'(element) {
      const box = element.parentElement;
      element.remove();
      await flush();
      box.append(element);
    },
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`refuses a result after ${name}, at once and later`, async () => {
      for (const manual of [true, false]) {
        const element = await mount({ manual, args: { customer: 'A' } });
        const late = result(['a'], { queryId: element.beginQuery() });
        const ending = end(element);
        if (ending instanceof Promise) await ending;
        expect(element.applyResult(late)).to.equal(false);
        await flush();
        expect([element.applyResult(late), shownIds(element)]).to.eql([false, []]);
      }
    });
  }

  it('goes on waiting through a move and through equal args', async () => {
    const element = await mount({ manual: true, args: { a: 1, b: 2 } });
    const queryId = element.beginQuery();
    element.parentElement.append(element);
    element.args = { b: 2, a: 1 };
    await flush();
    expect(element.applyResult(result(['a']), queryId)).to.equal(true);
  });

  it('waits two minutes, whatever the client’s timeout', async () => {
    const element = await mount({ manual: true, toolClient: createManualClient({ timeout: 5 }) });
    const [original, waits] = [window.setTimeout, []];
    window.setTimeout = (callback, ms) => (waits.push(ms), original(callback, ms));
    element.beginQuery();
    window.setTimeout = original;
    expect(waits).to.include(120_000).and.not.include(5);
  });

  it('outwaits an approval in a run, and says that the user declined', async () => {
    const store = createSessionStore();
    store.push({ type: 'run-start', runId: 'r' });
    store.push({ type: 'tool-call', id: 't', name: 'lookup_records', args: {} });
    store.push({ type: 'tool-approval', id: 't' });
    // Timers of up to an hour fire at once.
    const original = window.setTimeout;
    window.setTimeout = (callback, ms) => original(callback, ms <= 3_600_000 ? 0 : ms);
    const element = await mount({ toolClient: store.toolClient('r', { live: createManualClient() }), args: {} });
    await flush();
    window.setTimeout = original;
    expect(listState(element)).to.equal('loading');
    store.push({ type: 'tool-decision', id: 't', approved: false });
    await settled(element);
    expect([listState(element), textOf(part(element, 'status'))]).to.eql(['blocked/denied', 'You declined']);
  });

  it('tells an applied refusal of the user’s own from no access', async () => {
    const element = await showing({ ok: false, reason: 'denied', declined: true }, { timeout: Infinity });
    expect([listState(element), textOf(part(element, 'status'))]).to.eql(['blocked/denied', 'You declined']);
    const colourOf = (list) => getComputedStyle(part(list, 'status')).color;
    expect(colourOf(element)).not.to.equal(colourOf(await showing({ ok: false, reason: 'denied' })));
  });

  it('times out, and still takes the answer to that same question', async () => {
    const element = await mount({ manual: true, timeout: 1 });
    const queryId = element.beginQuery();
    expect(listState(await settled(element))).to.equal('unknown/timeout');
    expect(element.applyResult(result(['a']), queryId)).to.equal(true);
  });

  it('withdraws what expires and never repeats the call, nor renews a repeated result', async () => {
    const [clock, toolClient] = [createClock(), createManualClient()];
    const given = result(['a'], { snapshotAt: undefined });
    const element = await showing(given, { manual: false, clock, toolClient });
    await clock.jump(3_600_001);
    element.retry();
    expect(parts(element, 'cell').map(stateOf)).to.eql(['known', 'unknown/stale']);
    expect([element.snapshot.status, toolClient.calls]).to.eql(['settled', []]);
    element.applyResult(given, element.queryId);
    expect(element.snapshot.rows[0].cells.total.reason).to.equal('stale');
  });
});
