import { expect } from 'chai';
import { batched, compareProducts, createToolClient, ToolError } from '../../../src/entries/core.ts';
import { stateOf } from '../../helpers/core.js';
import { useFakeTime } from '../../helpers/timers.js';

const ids = (count, prefix = 'p') => Array.from({ length: count }, (_, index) => prefix + index);
const stockOf = (products, options) => compareProducts({ products, fields: ['stock'] }, options);

describe('a batched tool', () => {
  const { pass } = useFakeTime();
  let batches;
  const get_stock = batched((list, { signal }) => new Promise((resolve) => batches.push({ list, signal, resolve })));
  const client = createToolClient({ get_stock }, { concurrency: 1 });
  const answerAll = ({ list, resolve }) => resolve(list.map(() => ({ quantity: 1 })));
  beforeEach(() => (batches = []));

  it('hears the calls of several queries as one, which takes one place in the queue', async () => {
    const together = [stockOf(ids(40), { client }), stockOf(ids(60, 'q'), { client })];
    await pass();
    const later = stockOf(ids(10, 'r'), { client });
    await pass();
    expect(batches.map(({ list }) => list.length)).to.eql([100]);
    answerAll(batches[0]);
    await Promise.all(together);
    await pass();
    answerAll(batches[1]);
    expect((await later).calls.map(stateOf)).to.eql(Array(10).fill('known'));
  });

  for (const [name, results, states] of [
    ['an Error', [new Error('Boom'), new ToolError('denied'), { quantity: 2 }], 'unknown/failed blocked/denied known'],
    ['a short list', [{ quantity: 2 }], Array(3).fill('unknown/invalid-result').join(' ')],
    ['no list', { quantity: 2 }, Array(3).fill('unknown/invalid-result').join(' ')],
  ]) {
    it(`reads ${name} as ${states}`, async () => {
      const query = stockOf(ids(3), { client });
      await pass();
      batches[0].resolve(results);
      expect((await query).calls.map(stateOf).join(' ')).to.equal(states);
    });
  }

  const row = (quantity, ids) => ({ quantity, ...ids });
  for (const [name, results, expected] of [
    ['by id', [row(3, { id: 'p2' }), row(1, { id: 'p0' }), row(2, { id: 'p1' })], [1, 2, 3]],
    ['by sku, beside ids of the database', [2, 0, 1].map((n) => row(n + 1, { id: 70 + n, SKU: `p${n}` })), [1, 2, 3]],
    ['with ids in capitals, padded', [2, 0, 1].map((n) => row(n + 1, { sku: `P${n}  ` })), [1, 2, 3]],
    ['in their place, with a gap', [row(1, { id: 'p0' }), null, row(3, { id: 'p2' })], [1, 'not-found', 3]],
    ['with ids that are not the products’', [7, 8, 9].map((id) => row(id, { id })), [7, 8, 9]],
    ['out of place, with a gap', [row(3, { id: 'p2' }), row(1, { id: 'p0' }), null], Array(3).fill('invalid-result')],
    ['twice', [row(1, { id: 'p0' }), row(1, { id: 'p0' }), row(3, { id: 'p2' })], Array(3).fill('invalid-result')],
  ]) {
    it(`gives no product the row of another, where rows come ${name}`, async () => {
      const query = stockOf(ids(3), { client });
      await pass();
      batches[0].resolve(results);
      expect((await query).products.map(({ cells: { stock } }) => stock.value?.quantity ?? stock.reason)).to.eql(
        expected,
      );
    });
  }

  it('joins rows whose ids have lost their leading zeros', async () => {
    const query = stockOf(['0520', '0410'], { client });
    await pass();
    batches[0].resolve([row(4, { id: 410 }), row(5, { id: 520 })]);
    expect((await query).products.map(({ cells }) => cells.stock.value.quantity)).to.eql([5, 4]);
  });

  it('is aborted only when all of its calls are', async () => {
    const controllers = ids(2).map((id) => {
      const controller = new AbortController();
      stockOf([id], { client, signal: controller.signal }).catch(() => {});
      return controller;
    });
    await pass();
    const aborted = controllers.map((controller) => (controller.abort(), batches[0].signal.aborted));
    expect(aborted).to.eql([false, true]);
  });
});
