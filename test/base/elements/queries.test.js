import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/entries/define/compare-table.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { flush, parts, record, stateOf, textOf } from '../../helpers/elements.js';

const shown = (table) => parts(table, 'cell').map(stateOf);
const asked = (client) => client.calls.map(({ args }) => args.productId);

async function mount(properties = {}) {
  const client = createManualClient();
  const parent = await fixture(html`<div></div>`);
  const table = Object.assign(
    document.createElement('compare-table'),
    { products: 'a', fields: 'stock', toolClient: client },
    properties,
  );
  const events = [];
  for (const name of ['query-start', 'tool-settled', 'tool-denied', 'snapshot-change', 'query-settled']) {
    parent.addEventListener(name, () => events.push(name));
  }
  parent.append(table);
  await flush();
  const answer = (index, result = { quantity: 1 }) => (client.calls[index].resolve(result), flush());
  const set = (changes) => (Object.assign(table, changes), flush());
  return { table, client, parent, events, answer, set };
}

describe('a querying element', () => {
  it('shows each call as it settles, and tells the page', async () => {
    const { table, events, answer } = await mount({ products: 'a, b' });
    await answer(1, { ok: false, reason: 'denied' });
    expect(shown(table)).to.eql(['loading', 'blocked/denied']);
    await answer(0);
    expect(events.join(' ')).to.equal(
      'query-start snapshot-change tool-settled tool-denied snapshot-change tool-settled snapshot-change query-settled',
    );
  });

  it('starts no query for inputs that are equal by value, or a client with the same key', async () => {
    const { client, set } = await mount();
    const other = createManualClient();
    await set({ products: [{ id: 'a' }], fields: ['stock'], toolClient: other, layout: 'rows', timeout: 9000 });
    expect([asked(client), asked(other)]).to.eql([['a'], []]);
  });

  it('drops everything for a client with another key', async () => {
    const { table, answer, set } = await mount();
    await answer(0);
    const other = createManualClient({ key: 'account-2' });
    await set({ toolClient: other, products: 'a, b' });
    expect([shown(table), asked(other)]).to.eql([
      ['loading', 'loading'],
      ['a', 'b'],
    ]);
  });

  it('drops everything for a client with another key that also brings other tools', async () => {
    const { table, answer, set } = await mount();
    await answer(0);
    await set({ toolClient: createManualClient({ key: 'account-2' }), fields: 'price' });
    expect(shown(table)).to.eql(['loading']);
  });

  it('aborts the old query, and never shows its late reply', async () => {
    const { table, client, answer, set } = await mount();
    await set({ products: 'b' });
    await set({ products: 'a' });
    await answer(0, { quantity: 77 });
    expect(client.calls.map(({ signal }) => signal.aborted)).to.eql([true, true, false]);
    expect(shown(table)).to.eql(['loading']);
  });

  it('keeps the fresh values of products that stay, and asks again for the failed', async () => {
    const { table, client, answer, set } = await mount({ products: 'a, b' });
    await answer(0);
    await answer(1, { ok: false });
    await set({ products: 'c, b, a' });
    expect(shown(table)).to.eql(['loading', 'loading', 'known']);
    expect(asked(client)).to.eql(['a', 'b', 'c', 'b']);
  });

  it('sees an array that was changed in place and set again', async () => {
    const products = ['a'];
    const { client, set } = await mount({ products });
    products.push('b');
    await set({ products });
    expect(asked(client)).to.include('b');
  });

  it('refresh() clears, joins no earlier call, and resolves when replaced or settled', async () => {
    const { table, client, answer } = await mount();
    await mount({ toolClient: client });
    expect(asked(client)).to.eql(['a']);
    const replaced = table.refresh();
    const last = table.refresh();
    await replaced;
    await answer(0);
    expect(shown(table)).to.eql(['loading']);
    await answer(2);
    expect((await last).status).to.equal('settled');
  });

  it('asks once where refresh() follows a change of inputs at once', async () => {
    const { table, client } = await mount();
    table.products = 'b';
    table.refresh();
    await flush();
    expect(asked(client)).to.eql(['a', 'b']);
  });

  it('reset() aborts and stays idle, with the products on show', async () => {
    const { table, client, answer, set } = await mount();
    table.reset();
    await answer(0);
    await set({ products: ['a'] });
    expect(table.snapshot).to.deep.include({ status: 'idle', queryId: null, calls: [] });
    expect([shown(table), client.calls[0].signal.aborted]).to.eql([['idle'], true]);
  });

  it('under manual, asks only on refresh() and goes idle on a change', async () => {
    const { table, client, answer, set } = await mount({ manual: '' });
    expect(asked(client)).to.eql([]);
    table.refresh();
    await answer(0);
    await set({ products: 'a, b' });
    expect([shown(table), asked(client)]).to.eql([['idle', 'idle'], ['a']]);
    await set({ manual: 'false' });
    expect(shown(table)).to.eql(['loading', 'loading']);
  });

  it("uses the host's id only for the inputs that it was given for", async () => {
    const { table, client, set } = await mount({ queryId: 'host-1' });
    table.refresh();
    expect(client.calls.map(({ queryId }) => queryId)).to.eql(['host-1', 'host-1']);
    for (const products of ['b', 'a']) {
      await set({ products });
      expect(table.snapshot.queryId).to.match(/^q-/);
    }
    await set({ products: 'c', queryId: 'host-2' });
    expect(table.snapshot.queryId).to.equal('host-2');
    await set({ queryId: 'host-3' });
    expect(table.snapshot.queryId).to.equal('host-3');
  });

  it('makes a new id for new inputs where the host binds the kit’s own ids back', async () => {
    const { table, set } = await mount();
    const ids = [table.queryId];
    for (const products of ['b', 'c']) {
      await set({ products, queryId: ids[0] });
      ids.push(table.snapshot.queryId);
    }
    await set({ queryId: table.snapshot.queryId });
    table.refresh();
    expect(new Set([...ids, table.snapshot.queryId]).size).to.equal(4);
  });

  it("under manual, does not give the host's id to inputs that came after it", async () => {
    const { table, set } = await mount({ manual: true, queryId: 'host-1' });
    await set({ products: 'b' });
    table.refresh();
    expect(table.snapshot.queryId).to.match(/^q-/);
  });

  it('follows a listener that changes the inputs from inside an event', async () => {
    const { table, set } = await mount();
    table.addEventListener('query-start', () => (table.products = 'z'), { once: true });
    await set({ products: 'b' });
    expect(parts(table, 'product').map(textOf)).to.eql(['z']);
  });

  it('goes on through a move in the DOM', async () => {
    const { table, client, parent, answer } = await mount();
    parent.appendChild(document.createElement('p')).append(table);
    await answer(0);
    expect([shown(table), asked(client)]).to.eql([['known'], ['a']]);
  });

  it('aborts on removal, and asks for what is lacking when it is back', async () => {
    const { table, client, parent, answer } = await mount({ products: 'a, b' });
    const ends = record(table, 'query-settled');
    await answer(0);
    table.remove();
    await flush();
    expect(client.calls[1].signal.aborted).to.equal(true);
    await answer(1);
    parent.append(table);
    await flush();
    expect([shown(table), asked(client), ends]).to.eql([['known', 'loading'], ['a', 'b', 'b'], []]);
  });

  it('takes attribute forms as properties, and null for the default', async () => {
    const { table, set } = await mount({ timeout: '50', layout: 'ROWS', removable: 'false' });
    expect(table).to.include({ timeout: 50, layout: 'rows', removable: false });
    await set({ layout: null, fields: null, timeout: null });
    expect([table.layout, table.timeout, parts(table, 'cell').length]).to.eql(['columns', undefined, 4]);
  });
});
