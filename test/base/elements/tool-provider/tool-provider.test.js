import { expect, fixture, html } from '@open-wc/testing';
import { createToolClient, registerSource } from '../../../../src/entries/core.ts';
import '../../../../src/entries/define/compare-table.ts';
import '../../../../src/entries/define/tool-provider.ts';
import { createManualClient } from '../../../../src/testing/index.ts';
import { consoleErrors, createClock, flush, part, parts, settled, stateOf, textOf } from '../../../helpers/elements.js';

const stock = (quantity, settings) => createToolClient({ get_stock: () => ({ quantity }) }, settings);
const TABLE = html`<compare-table products="a" fields="weightGrams, stock"></compare-table>`;
const cells = async (root) => parts(await settled(root.querySelector('compare-table')), 'cell').map(textOf);

describe('finding tools', () => {
  it('lets providers nest, the nearest with the tool winning', async () => {
    const outer = { call: () => ({ weightGrams: 5, quantity: 1 }) };
    const root = await fixture(
      html`<tool-provider .toolClient=${outer}
        ><tool-provider .toolClient=${stock(2)}>${TABLE}</tool-provider></tool-provider
      >`,
    );
    expect(await cells(root)).to.eql(['5 g', 'In stock 2 available']);
  });

  it("prefers the element's own client, and asks a listener for the rest", async () => {
    const details = [];
    const respond = (event) => (details.push(event.detail), event.respondWith(Promise.resolve({ weightGrams: 7 })));
    const root = await fixture(
      html`<div @tool-call=${respond}>
        <compare-table products="a" fields="weightGrams, stock" .toolClient=${stock(3)}></compare-table>
      </div>`,
    );
    expect(await cells(root)).to.eql(['7 g', 'In stock 3 available']);
    expect(details).to.have.length(1);
    expect(details[0]).to.deep.include({
      name: 'get_product_specs',
      args: { productId: 'a' },
      queryId: root.firstElementChild.snapshot.queryId,
    });
  });

  it("does not hold a provider's calls behind a slow listener elsewhere on the page", async () => {
    const hang = (event) => event.respondWith(new Promise(() => {}));
    await fixture(html`<compare-table products="a, b, c" @tool-call=${hang}></compare-table>`);
    const root = await fixture(html`<tool-provider .toolClient=${stock(2)}>${TABLE}</tool-provider>`);
    await flush();
    expect(parts(root.firstElementChild, 'cell').map(stateOf)[1]).to.equal('known');
  });

  it('bounds calls to a listener, and aborts their signals on a timeout', async () => {
    const signals = [];
    let most = 0;
    const respond = (event) => {
      signals.push(event.detail.signal);
      most = Math.max(most, signals.filter(({ aborted }) => !aborted).length);
      event.respondWith(new Promise(() => {}));
    };
    const table = html`<compare-table products="a,b,c,d,e" timeout="5"></compare-table>`;
    const root = await fixture(html`<div @tool-call=${respond}>${table}${table}</div>`);
    for (const child of root.children) await settled(child);
    expect([most, signals.length, signals.every(({ aborted }) => aborted)]).to.eql([6, 20, true]);
  });

  it("applies a provider's queue, shared calls and clock to all inside it", async () => {
    const client = createManualClient({ concurrency: 2, clock: createClock() });
    const table = (products) => html`<compare-table products=${products} fields="stock"></compare-table>`;
    const root = await fixture(
      html`<tool-provider .toolClient=${client}>${table('a')}${table('a, b, c')}</tool-provider>`,
    );
    await flush();
    expect(client.calls.map(({ args }) => args.productId)).to.eql(['a', 'b']);
    client.calls[0].resolve({ quantity: 1 });
    expect((await settled(root.firstElementChild)).snapshot.calls[0].checkedAt).to.equal('2026-11-08T02:00:00.000Z');
  });

  it('says no-client until a provider gets a client, and starts over when its key changes', async () => {
    const provider = await fixture(html`<tool-provider>${TABLE}</tool-provider>`);
    expect(parts(await settled(provider.firstElementChild), 'cell').map(stateOf)).to.eql([
      'unknown/no-client',
      'unknown/no-client',
    ]);
    for (const [client, count] of [
      [stock(1), 1],
      [stock(2), 1],
      [stock(3, { key: 'other' }), 3],
    ]) {
      provider.toolClient = client;
      expect((await cells(provider))[1]).to.equal(`In stock ${count} available`);
    }
  });

  it('asks anew when it is moved under another provider', async () => {
    const root = await fixture(
      html`<div>
        <tool-provider .toolClient=${stock(1)}>${TABLE}</tool-provider
        ><tool-provider .toolClient=${stock(2)}></tool-provider>
      </div>`,
    );
    await cells(root);
    root.lastElementChild.append(root.querySelector('compare-table'));
    expect((await cells(root))[1]).to.equal('In stock 2 available');
  });
});

describe('<tool-provider> in markup', () => {
  it('waits for a source that is registered late, and hands it its options', async () => {
    let provider;
    const errors = await consoleErrors(async () => {
      provider = await fixture(html`<tool-provider source="Late" options='{"count":4}'>${TABLE}</tool-provider>`);
    });
    expect(errors).to.eql(['<tool-provider> source: "Late" is not registered; call registerSource()']);
    registerSource('late', ({ count }) => stock(count));
    expect((await cells(provider))[1]).to.equal('In stock 4 available');
    expect(part(provider, 'status')).to.equal(null);
  });

  it('keeps the calls of a broken source from the provider around it, and passes on the others', async () => {
    registerSource('shipping-rules', () => JSON.parse('{'));
    const outer = createManualClient();
    await consoleErrors(async () => {
      const root = await fixture(
        html`<tool-provider .toolClient=${outer}
          ><tool-provider source="shipping-rules"
            ><compare-table
              products="a"
              .fields=${['stock', { key: 'day', type: 'date', tool: 'get_delivery' }]}
            ></compare-table></tool-provider
        ></tool-provider>`,
      );
      await root.querySelector('compare-table').updateComplete;
      await flush();
      expect(root.querySelector('compare-table').snapshot.calls[1]).to.include({ reason: 'no-client' });
    });
    expect(outer.calls.map(({ name }) => name)).to.eql(['get_stock']);
  });

  for (const [routes, cause] of [
    ['{get_stock', /routes is not valid JSON/],
    ['[]', /expected a JSON object/],
    ['{"get_stock":7}', /"get_stock" has no URL/],
  ]) {
    it(`names the fault in routes='${routes}'`, async () => {
      let provider;
      const errors = await consoleErrors(
        async () => (provider = await fixture(html`<tool-provider routes=${routes}>${TABLE}</tool-provider>`)),
      );
      expect(errors).to.have.length(1);
      expect(errors[0]).to.match(cause);
      expect(textOf(part(provider, 'status'))).to.match(cause);
      expect((await cells(provider))[1]).to.equal('Unknown · No data source');
    });
  }
});
