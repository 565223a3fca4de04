import { aTimeout, expect } from '@open-wc/testing';
import { createSessionStore } from '../../../src/entries/core.ts';
import { flush, record, stateOf } from '../../helpers/elements.js';
import { bagTable, cell } from '../../comparison/elements/compare-table/table.js';

function createRun() {
  const store = createSessionStore();
  store.push({ type: 'run-start', runId: 'r' });
  const begin = (id, productId) => store.push({ type: 'tool-start', id, name: 'get_stock', args: { productId } });
  const finish = (id, result) => store.push({ type: 'tool-result', id, result });
  for (const id of ['a', 'b']) {
    begin(id, id);
    finish(id, { quantity: 3 });
  }
  return { store, begin, finish, toolClient: store.toolClient() };
}

const tableOf = ({ toolClient }) => bagTable({ products: 'a, b', fields: 'stock', toolClient });
const shown = async (table) => (
  await aTimeout(0),
  await flush(),
  ['a', 'b'].map((id) => stateOf(cell(table, id, 'stock')))
);

describe('a table that fills from a run', () => {
  it('follows a call that the agent repeats, under the same query id', async () => {
    const run = createRun();
    const table = await tableOf(run);
    const { queryId } = table.snapshot;
    run.begin('again', 'a');
    expect([await shown(table), table.snapshot.status]).to.eql([['known', 'known'], 'loading']);
    run.finish('again', { quantity: 0 });
    expect(await shown(table)).to.eql(['zero', 'known']);
    run.begin('third', 'a');
    run.finish('third', { ok: false, reason: 'denied' });
    expect(await shown(table)).to.eql(['blocked/denied', 'known']);
    expect(table.snapshot.queryId).to.equal(queryId);
  });

  it("is left alone by other calls, and by another session's", async () => {
    const [run, other] = [createRun(), createRun()];
    const [table] = [await tableOf(run), await tableOf(other)];
    const changes = record(table, 'snapshot-change');
    run.begin('c', 'c');
    other.begin('again', 'a');
    expect([await shown(table), changes]).to.eql([['known', 'known'], []]);
    other.store.stop();
  });
});
