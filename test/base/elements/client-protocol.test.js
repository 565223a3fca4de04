import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { createSessionStore, createToolClient } from '../../../src/entries/core.ts';
import '../../../src/entries/index.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { consoleErrors, flush, part, settled, stateOf } from '../../helpers/elements.js';

const TABLE = html`<compare-table products="a" fields="stock"></compare-table>`;
const stockIn = async (table) => (await aTimeout(0), stateOf(part(await settled(table), 'cell')));

/** The ways to hand a client to a table. Each resolves with the table. */
const WAYS = {
  'its property': (client) =>
    fixture(html`<compare-table products="a" fields="stock" .toolClient=${client}></compare-table>`),
  'a provider': async (client) =>
    (await fixture(html`<tool-provider .toolClient=${client}>${TABLE}</tool-provider>`)).firstElementChild,
  respondWithClient: async (client) =>
    (await fixture(html`<div @tool-call=${(event) => event.respondWithClient(client)}>${TABLE}</div>`))
      .firstElementChild,
};

for (const [way, mount] of Object.entries(WAYS)) {
  describe(`a client that comes by ${way}`, () => {
    it('has its evidence aged by its own clock', async () => {
      const result = { quantity: 3, checkedAt: new Date() };
      const table = await mount({ call: () => result, clock: () => Date.now() + 600_000 });
      expect(await stockIn(table)).to.equal('unknown/stale');
    });

    it('is asked again when it says that a result has changed, and is let go on removal', async () => {
      const listeners = new Set();
      let quantity = 5;
      const subscribe = (listener) => (listeners.add(listener), () => listeners.delete(listener));
      const table = await mount(createToolClient({ get_stock: () => ({ quantity }) }, { subscribe }));
      expect(await stockIn(table)).to.equal('known');
      quantity = 0;
      for (const listener of listeners) listener({ name: 'get_stock', args: { productId: 'a' } });
      expect(await stockIn(table)).to.equal('zero');
      table.remove();
      await flush();
      expect(listeners.size).to.equal(0);
    });

    it('is asked again after a removal, as its news went unheard', async () => {
      let quantity = 5;
      const table = await mount(createToolClient({ get_stock: () => ({ quantity }) }, { subscribe: () => () => {} }));
      expect(await stockIn(table)).to.equal('known');
      const { parentNode } = table;
      table.remove();
      await flush();
      quantity = 0;
      parentNode.append(table);
      expect(await stockIn(table)).to.equal('zero');
    });

    it('passes on an agent’s later result', async () => {
      const store = createSessionStore();
      const report = (id, quantity) => {
        store.push({ type: 'tool-start', id, name: 'get_stock', args: { productId: 'a' } });
        store.push({ type: 'tool-result', id, result: { quantity } });
      };
      store.push({ type: 'run-start' });
      report('first', 5);
      const table = await mount(store.toolClient());
      expect(await stockIn(table)).to.equal('known');
      report('second', 0);
      expect(await stockIn(table)).to.equal('zero');
    });

    it('shares its queue with the clients that have its key', async () => {
      const clients = Array.from({ length: 5 }, () => createManualClient({ key: way, concurrency: 2 }));
      for (const client of clients) await mount(client);
      await flush();
      expect(clients.flatMap(({ calls }) => calls)).to.have.length(2);
    });

    it('fails with a message where its subscribe throws', async () => {
      const table = await mount({ call: () => ({ quantity: 1 }), subscribe: () => JSON.parse('{') });
      expect(await stockIn(table)).to.equal('unknown/failed');
      expect(table.snapshot.calls[0].message).to.match(/JSON/);
    });
  });
}

describe('an element at fault, beside others on one provider', () => {
  const toolClient = {
    concurrency: 1,
    call: (name, { region }) => (name === 'get_stock' ? { quantity: 1 } : { region, recordIds: [], rows: [] }),
  };
  const nested = Array.from({ length: 4000 }).reduce((inner) => ({ inner }), {});

  async function mountBesideTable(inputs) {
    const provider = await fixture(html`<tool-provider .toolClient=${toolClient}></tool-provider>`);
    const list = Object.assign(document.createElement('record-lookup'), inputs);
    const table = Object.assign(document.createElement('compare-table'), { products: 'a', fields: 'stock' });
    await consoleErrors(() => provider.append(list, table));
    return { list: await settled(list), table };
  }

  for (const [name, inputs, message] of [
    ['a clock that gives an ISO string', { args: {}, clock: () => new Date().toJSON() }, /^clock: /],
    ['arguments nested 4,000 deep', { args: nested }, /^args: /],
  ]) {
    it(`names ${name}, and holds nobody up`, async () => {
      const { list, table } = await mountBesideTable(inputs);
      const { problem, calls } = list.snapshot;
      expect((problem ?? calls[0]).message).to.match(message);
      expect([part(list, 'status').dataset.state, await stockIn(table)]).to.eql(['unknown', 'known']);
    });
  }

  it('is not at fault for a list of regions that the tool echoes', async () => {
    const { list } = await mountBesideTable({ args: { region: ['north', 'south'] } });
    expect(stateOf(part(list, 'status'))).to.equal('zero');
  });
});
