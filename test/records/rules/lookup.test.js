import { expect } from 'chai';
import { reactive } from 'vue';
import { createQueryGuard, createToolClient, lookupRecords, ToolError } from '../../../src/entries/core.ts';
import { recordsQuery } from '../../../src/records/rules/query.ts';
import { createManualClient } from '../../../src/testing/index.ts';

const NOW = Date.parse('2026-11-08T10:00:00Z');
const fields = [
  { key: 'subject', type: 'text' },
  { key: 'total', type: 'money', currency: 'USD' },
];
const list = (recordIds, rows, more) => ({ recordIds, rows, snapshotAt: '2026-11-08T17:59:00+08:00', ...more });
const row = (id, subject = `About ${id}`) => ({ id, subject, total: '8.20' });

function lookUp(result, input) {
  const client = createToolClient({ lookup_records: typeof result === 'function' ? result : () => result });
  return lookupRecords({ args: {}, fields, ...input }, { client, queryId: 'q1', clock: () => NOW });
}
const stateOf = ({ state, reason }) => [state, reason].filter(Boolean).join('/');
const column = ({ rows }, key) => rows.map(({ cells }) => cells[key].value ?? stateOf(cells[key]));

describe('lookupRecords', () => {
  it('gives frozen JSON with clean values and the time of the snapshot', async () => {
    const snapshot = await lookUp(list(['a'], [row('a')], { queryId: 'q1' }));
    expect(snapshot).to.include({ kind: 'records', state: 'known', snapshotAt: '2026-11-08T09:59:00.000Z' });
    expect(snapshot.rows[0].cells.total).to.eql({ state: 'known', value: { amount: 820, currency: 'USD' } });
    expect(JSON.parse(JSON.stringify(snapshot))).to.eql(snapshot);
    expect(snapshot.rows[0].cells).to.be.frozen;
    expect(snapshot.recordIds).to.be.frozen;
  });

  it('reads every type of value that a table does', async () => {
    const own = [
      { key: 'score', type: 'rating' },
      { key: 'tags', type: 'list' },
      { key: 'status', type: 'choice', options: [{ value: 'open', label: 'Open' }] },
      { key: 'load', type: 'number', unit: 'g', path: 'Max. load' },
    ];
    const given = { id: 'a', score: '4.5', tags: ['x', 2], status: ' Open', 'Max. load': '1.2 kg' };
    const snapshot = await lookUp(list(['a'], [given]), { fields: own });
    expect(own.flatMap(({ key }) => column(snapshot, key))).to.eql([{ value: 4.5, max: 5 }, ['x', '2'], 'open', 1200]);
  });

  it('lets recordIds decide which rows show, and their order', async () => {
    const snapshot = await lookUp(list(['c', 'gone', 'a', 'c'], [row('a'), row('secret'), null, 7, row('c')]));
    expect(snapshot.recordIds).to.eql(['c', 'gone', 'a']);
    expect(column(snapshot, 'subject')).to.eql(['About c', 'unknown/missing', 'About a']);
    expect(JSON.stringify(snapshot)).not.to.include('secret');
  });

  it('treats ids as opaque text', async () => {
    const snapshot = await lookUp(list([42, '42', '007', 0, '__proto__'], [row('42'), row(7), row('0')]));
    expect(snapshot.recordIds).to.eql(['42', '007', '0', '__proto__']);
    expect(column(snapshot, 'subject')).to.eql(['About 42', 'unknown/missing', 'About 0', 'unknown/missing']);
  });

  it('is zero only for an empty recordIds', async () => {
    expect(await lookUp(list([], [row('a')]))).to.deep.include({ state: 'zero', rows: [] });
    for (const recordIds of [undefined, null, '', 'a', 0, {}, [null], ['a', ''], [{ id: 'a' }], new Array(1)]) {
      const snapshot = await lookUp(list(recordIds, []));
      expect(stateOf(snapshot)).to.equal('unknown/invalid-result');
      expect(snapshot.calls[0].message).to.include('recordIds');
    }
  });

  it('keeps every kind of failure apart from an empty list', async () => {
    const failures = [
      [{ ok: false, reason: 'denied', recordIds: [] }, 'blocked/denied'],
      [{ error: 'Broken', recordIds: [] }, 'unknown/failed'],
      [null, 'unknown/not-found'],
      [[], 'unknown/invalid-result'],
      [() => Promise.reject({ status: 422 }), 'unknown/invalid-arguments'],
      [() => Promise.reject(new ToolError('network')), 'unknown/network'],
      [list(['a'], [row('a')], { queryId: 'q0' }), 'unknown/invalid-result'],
      [{ ok: true, queryId: 'q0', value: list(['a'], [row('a')]) }, 'unknown/invalid-result'],
    ];
    for (const [result, state] of failures) {
      const snapshot = await lookUp(result);
      expect([stateOf(snapshot), snapshot.rows]).to.eql([state, []]);
    }
  });

  it('voids only what is unreadable', async () => {
    const rows = [{ ...row('a'), total: 'a lot' }, row('b', 'x'.repeat(2001)), row('c'), row('c', 'Other')];
    const snapshot = await lookUp(list(['a', 'b', 'c'], rows));
    expect(column(snapshot, 'subject')).to.eql(['About a', 'unknown/too-large', 'unknown/invalid-result']);
    expect(snapshot.rows.map(({ cells }) => cells.total.state)).to.eql(['unknown', 'known', 'known']);
    expect(snapshot.calls[0].message).to.include('"a" total').and.include('disagree');
    expect(column(await lookUp(list(['a'], 'none')), 'subject')).to.eql(['unknown/invalid-result']);
    expect(column(await lookUp(list(['a'])), 'subject')).to.eql(['unknown/missing']);
  });

  it('reads notApplicable from a row or from the result', async () => {
    const own = await lookUp(list(['a', 'b'], [{ ...row('a'), notApplicable: ['subject'] }, row('b')]));
    expect(column(own, 'subject')).to.eql(['not-applicable', 'About b']);
    const shared = await lookUp(list(['a'], [row('a')], { notApplicable: ['subject'] }));
    expect(column(shared, 'subject')).to.eql(['not-applicable']);
  });

  it('counts a value’s age from checkedAt, else from snapshotAt', async () => {
    const cells = async (times) => {
      const snapshot = await lookUp(list(['a'], [row('a')], times));
      return [snapshot, ...Object.values(snapshot.rows[0].cells)].map(stateOf);
    };
    const [old, fresh] = ['2026-11-08T08:00:00Z', '2026-11-08T09:59:00Z'];
    expect(await cells({ snapshotAt: old })).to.eql(['known', 'known', 'unknown/stale']);
    expect(await cells({ snapshotAt: old, checkedAt: fresh })).to.eql(['known', 'known', 'known']);
    expect(await cells({ snapshotAt: fresh, checkedAt: old })).to.eql(['known', 'known', 'unknown/stale']);
    expect(await cells({ snapshotAt: 'yesterday' })).to.eql(['known', 'known', 'unknown/invalid-result']);
    expect(await cells({ snapshotAt: undefined })).to.eql(['known', 'known', 'known']);
  });

  it('takes 10,000 records and refuses one more', async () => {
    const ids = Array.from({ length: 10_000 }, (_, index) => index);
    expect((await lookUp(list([...ids, 5], []))).rows).to.have.length(10_000);
    expect(stateOf(await lookUp(list([...ids, 'more'], [])))).to.equal('unknown/too-large');
  });

  it('asks nothing without args, and names the cause of unusable ones', async () => {
    const never = () => expect.fail('The tool was called');
    for (const args of [undefined, null, ' ']) expect((await lookUp(never, { args })).state).to.equal('idle');
    const cycle = {};
    cycle.self = cycle;
    for (const args of ['{', '[]', 3, [], cycle, { n: 1n }, { n: NaN }, { ids: new Set([1]) }, '[object Object]']) {
      const snapshot = await lookUp(never, { args });
      expect([stateOf(snapshot), snapshot.calls]).to.eql(['unknown/invalid-arguments', []]);
      expect(snapshot.problem.message).to.have.length.above(10);
    }
  });

  it('compares args by value, and neither freezes nor keeps the host’s objects', async () => {
    const args = { b: { list: [1] }, a: 1 };
    const keys = [args, reactive(args), '{"a":1,"b":{"list":[1]}}'].map((given) => recordsQuery({ args: given }).key);
    expect(new Set(keys).size).to.equal(1);

    const result = list(['a'], [row('a')]);
    const snapshot = await lookUp(result, { args: reactive(args) });
    args.b.list.push(2);
    result.recordIds.push('b');
    expect(snapshot.calls[0].args).to.eql({ a: 1, b: { list: [1] } });
    expect(snapshot.recordIds).to.eql(['a']);
  });

  it('calls the named tool with the query id, and rejects on abort', async () => {
    const [client, controller] = [createManualClient(), new AbortController()];
    const pending = lookupRecords({ tool: 'orders', args: {} }, { client, queryId: 'q7', signal: controller.signal });
    expect(client.calls[0]).to.include({ name: 'orders', queryId: 'q7' });
    controller.abort();
    expect((await pending.catch((error) => error)).name).to.equal('AbortError');
  });

  it('accepts a shared call’s result under the id that the tool was sent', async () => {
    const client = createManualClient();
    const both = ['q1', 'q2'].map((queryId) => lookupRecords({ args: {} }, { client, queryId }));
    expect(client.calls).to.have.length(1);
    client.calls[0].resolve(list(['a'], [], { queryId: 'q1' }));
    expect((await Promise.all(both)).map(stateOf)).to.eql(['known', 'known']);
  });
});

describe('createQueryGuard', () => {
  it('knows only its own newest id', () => {
    const [guard, other] = [createQueryGuard(), createQueryGuard()];
    expect([undefined, null, ''].some(guard.isCurrent)).to.equal(false);
    const ids = [guard.begin(), guard.begin(), other.begin()];
    expect(new Set(ids).size).to.equal(3);
    expect(ids.map(guard.isCurrent)).to.eql([false, true, false]);
  });
});
