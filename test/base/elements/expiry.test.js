import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/entries/define/compare-table.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { createClock, flush, nextEvent, parts, record, stateOf } from '../../helpers/elements.js';

const shown = (table) => parts(table, 'cell').map(stateOf);
const SPECS = { weightGrams: 5, price: { amount: 100, currency: 'USD' } };

async function mount(fields, manual = false) {
  const clock = createClock();
  const client = createManualClient({ clock });
  const table = await fixture(
    html`<compare-table products="a" .fields=${fields} .toolClient=${client} ?manual=${manual}></compare-table>`,
  );
  const answer = (result) => (client.calls.at(-1).resolve(result), flush());
  return { table, client, clock, answer };
}

describe('evidence that expires', () => {
  afterEach(() => delete document.visibilityState);

  it('is withdrawn, and only its call is repeated, under the same id', async () => {
    const { table, client, clock, answer } = await mount('weightGrams, price, stock');
    client.calls[0].resolve(SPECS);
    await answer({ quantity: 3 });
    const changes = record(table, 'snapshot-change');
    await clock.jump(300_001);
    expect(changes[0].products[0].cells.stock).to.eql({ state: 'unknown', reason: 'stale' });
    expect(shown(table)).to.eql(['known', 'known', 'loading']);
    expect(client.calls.slice(2).map(({ name, queryId }) => [name, queryId])).to.eql([
      ['get_stock', client.calls[0].queryId],
    ]);
    await answer({ quantity: 0 });
    expect(shown(table)[2]).to.equal('zero');
  });

  it('leaves the fields of the same call that are still fresh', async () => {
    const { table, clock, answer } = await mount('weightGrams, price');
    await answer(SPECS);
    await clock.jump(3_600_001);
    expect(shown(table)).to.eql(['known', 'loading']);
  });

  it('leaves them also when a product is added', async () => {
    const { table, client, answer } = await mount('weightGrams, price');
    await answer({ ...SPECS, checkedAt: '2026-11-08T08:00:00+08:00' });
    table.products = 'a, b';
    await flush();
    expect(shown(table)).to.eql(['known', 'loading', 'loading', 'loading']);
    expect(client.calls.map(({ args }) => args.productId)).to.eql(['a', 'a', 'b']);
  });

  it("is withdrawn where it is a listener's, and the clock gives a Date", async () => {
    const clock = createClock();
    const table = await fixture(
      html`<compare-table
        manual
        products="a"
        fields="stock"
        .clock=${() => new Date(clock())}
        @tool-call=${(event) => event.respondWith({ quantity: 1 })}
      ></compare-table>`,
    );
    await table.refresh();
    await clock.jump(300_001);
    expect(shown(table)).to.eql(['unknown/stale']);
  });

  it('is withdrawn by a timer, with no event to wake the page', async () => {
    const client = { call: () => ({ quantity: 1 }) };
    const table = await fixture(
      html`<compare-table
        manual
        products="a"
        .fields=${[{ key: 'stock', maxAge: 200 }]}
        .toolClient=${client}
      ></compare-table>`,
    );
    await table.refresh();
    const { detail } = await nextEvent(table, 'snapshot-change');
    expect(detail.products[0].cells.stock.reason).to.equal('stale');
  });

  it('is repeated at most once in 30 s', async () => {
    const { table, client, clock, answer } = await mount([{ key: 'stock', maxAge: 1000 }]);
    await answer({ quantity: 1 });
    await clock.jump(1001);
    await answer({ quantity: 1 });
    await clock.jump(29_999);
    expect([shown(table), client.calls.length]).to.eql([['unknown/stale'], 2]);
    await clock.jump(1);
    expect(client.calls).to.have.length(3);
  });

  it('is repeated only once the page is visible', async () => {
    const { table, client, clock, answer } = await mount('stock');
    await answer({ quantity: 1 });
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    await clock.jump(400_000);
    expect([shown(table), client.calls.length]).to.eql([['unknown/stale'], 1]);
    delete document.visibilityState;
    window.dispatchEvent(new Event('pageshow'));
    expect(client.calls).to.have.length(2);
  });

  it('is never repeated under manual', async () => {
    const { table, client, clock, answer } = await mount('stock', true);
    table.refresh();
    await answer({ quantity: 1 });
    await clock.jump(400_000);
    expect([shown(table), client.calls.length]).to.eql([['unknown/stale'], 1]);
  });

  for (const result of [
    { ok: false },
    { quantity: 1, checkedAt: '2026-11-08T09:00:00+08:00' },
    { quantity: 1, checkedAt: '2026-11-08T10:01:00+08:00' },
  ]) {
    it(`is not repeated or revived after ${JSON.stringify(result)}`, async () => {
      const { table, client, clock, answer } = await mount('stock');
      await answer(result);
      for (const step of [61_000, 400_000]) {
        await clock.jump(step);
        expect(shown(table)[0]).to.match(/^unknown/);
      }
      expect(client.calls).to.have.length(1);
    });
  }

  it('is withdrawn when the clock is set far back', async () => {
    const { table, clock, answer } = await mount('stock', true);
    table.refresh();
    await answer({ quantity: 1 });
    await clock.jump(-3_600_000);
    expect(shown(table)).to.eql(['unknown/stale']);
  });

  it('is not shown when an element comes back to the page', async () => {
    const { table, clock, answer } = await mount('stock');
    await answer({ quantity: 1 });
    const parent = table.parentNode;
    table.remove();
    await clock.jump(400_000);
    parent.append(table);
    await table.updateComplete;
    expect(shown(table)).to.eql(['loading']);
  });
});
