import { expect } from 'chai';
import { comparisonQuery } from '../../../src/comparison/rules/query.ts';
import { compareProducts, createSeededClient, createSessionStore, observeQuery } from '../../../src/entries/core.ts';
import { toolClientFromMessage } from '../../../src/chat/protocols/ai-sdk/index.ts';
import { NOW, stateOf } from '../../helpers/core.js';
import { useFakeTime } from '../../helpers/timers.js';

const call = (productId, name = 'get_stock') => ({ name, args: { productId } });
const stocksIn = ({ products }) => products.map(({ cells: { stock } }) => stock.value?.quantity ?? stateOf(stock));
const stocks = async (products, client) => stocksIn(await compareProducts({ products, fields: ['stock'] }, { client }));

function runOf(...events) {
  const store = createSessionStore();
  for (const event of [{ type: 'run-start' }, ...events]) store.push(event);
  return store;
}
const answered = (id, result) => [
  { type: 'tool-start', id, ...call(id) },
  { type: 'tool-result', id, result },
];
const END = { type: 'run-end' };

/** Each has a stock of 3 for the product `a`, obtained now. */
let messageCount = 0;
const CLIENTS = {
  seeds: (live) => createSeededClient([{ ...call('a'), result: { quantity: 3 }, checkedAt: new Date() }], live),
  'a run': (live) => runOf(...answered('a', { quantity: 3 }), END).toolClient(null, { live }),
  'a message': (live) => {
    const part = { type: 'tool-get_stock', toolCallId: 'c', state: 'output-available', input: { productId: 'a' } };
    return toolClientFromMessage({ id: `m${++messageCount}`, parts: [{ ...part, output: { quantity: 3 } }] }, { live });
  },
};

describe('stored results', () => {
  const { pass } = useFakeTime();
  let asked;
  const live = { call: (_, { productId }) => (asked.push(productId), { quantity: 9 }) };
  beforeEach(() => (asked = []));

  for (const [name, make] of Object.entries(CLIENTS)) {
    describe(`from ${name}`, () => {
      it('answer what they have, and leave the rest to the live client', async () => {
        expect(await stocks(['a', 'b'], make(live))).to.eql([3, 9]);
        expect(asked).to.eql(['b']);
      });

      it('leave a miss not-planned, with no time, where there is no live client', async () => {
        const { calls } = await compareProducts({ products: ['b'], fields: ['stock'] }, { client: make() });
        expect([stateOf(calls[0]), calls[0].checkedAt]).to.eql(['blocked/not-planned', undefined]);
      });

      it('keep their age, and go live once they have expired', async () => {
        const [alone, joined] = [make(), make(live)];
        await pass(300_001);
        expect([await stocks(['a'], alone), await stocks(['a'], joined)]).to.eql([['unknown/stale'], [9]]);
      });

      for (const [when, act] of [
        ['on refresh()', (observer) => observer.refresh()],
        ['when they expire on the page', () => pass(300_001)],
      ]) {
        it(`give way ${when}`, async () => {
          const observer = observeQuery(
            comparisonQuery,
            { products: ['a'], fields: ['stock'] },
            { client: make(live) },
          );
          await pass();
          const before = stocksIn(observer.snapshot);
          await act(observer);
          observer.destroy();
          expect([before, stocksIn(observer.snapshot), asked]).to.eql([[3], [9], ['a']]);
        });
      }
    });
  }

  it('stay gone after refresh(), though their client is made anew', async () => {
    const checkedAt = new Date();
    const specs = (weightGrams) => ({ weightGrams, price: { amount: 100, currency: 'USD' } });
    const seeds = [{ ...call('a', 'get_product_specs'), result: specs(1), checkedAt }];
    const shop = { call: () => specs(2) };
    const client = { ...createSeededClient(seeds, shop) };
    const observer = observeQuery(comparisonQuery, { products: ['a'], fields: ['price', 'weightGrams'] }, { client });
    await observer.refresh();
    const weights = new Set();
    observer.subscribe(({ products }) => weights.add(products[0].cells.weightGrams.value));
    Object.assign(client, createSeededClient(seeds, shop));
    await pass(3_600_001);
    observer.destroy();
    expect([...weights]).to.eql([2]);
  });

  it('match a seed however its arguments are spelled', async () => {
    const seed = { name: 'get_stock', args: { productId: 7, region: null }, result: { quantity: 3 } };
    expect(await stocks(['7'], createSeededClient([{ ...seed, checkedAt: NOW / 1000 }]))).to.eql([3]);
  });

  it('name the seed that is malformed', () => {
    expect(() => createSeededClient([{ ...call('a'), result: {} }, { name: 'get_stock' }])).to.throw(/^evidence\[1\]/);
  });

  it('never send a call that was denied or needed approval to the live client', async () => {
    const approval = [
      { type: 'tool-call', id: 'b', ...call('b') },
      { type: 'tool-approval', id: 'b' },
    ];
    const approved = [{ type: 'tool-decision', id: 'b', approved: true }, answered('b', { quantity: 3 })[1]];
    const store = runOf(...answered('a', { ok: false, reason: 'denied' }), ...approval, ...approved, END);
    await pass(300_001);
    expect(await stocks(['a', 'b'], store.toolClient(null, { live }))).to.eql(['blocked/denied', 'unknown/stale']);
    expect(asked).to.eql([]);
  });

  it('wait for the end of a run before they ask the live client', async () => {
    const store = runOf();
    const query = stocks(['a'], store.toolClient(null, { live }));
    await pass(10_000);
    expect(asked).to.eql([]);
    store.push(END);
    expect(await query).to.eql([9]);
  });

  it('keep from undated history what has no age limit', async () => {
    const store = createSessionStore();
    const result = { name: 'Metro', weightGrams: 780, price: { amount: 5900, currency: 'USD' } };
    const tool = [
      { type: 'tool-start', id: 'a', ...call('a', 'get_product_specs') },
      { type: 'tool-result', id: 'a', result },
    ];
    for (const event of [{ type: 'run-start' }, ...tool, END]) store.push(event, { replay: true });
    const input = { products: ['a'], fields: ['price', 'weightGrams'] };
    const { products, calls } = await compareProducts(input, { client: store.toolClient() });
    const [{ name, cells }] = products;
    expect([name, cells.weightGrams.value, stateOf(cells.price)]).to.eql(['Metro', 780, 'unknown/stale']);
    expect(calls[0]).not.to.have.property('checkedAt');
  });
});
