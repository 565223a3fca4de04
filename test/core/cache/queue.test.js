import { expect } from 'chai';
import { compareProducts } from '../../../src/entries/core.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { flush, stateOf } from '../../helpers/core.js';
import { useFakeTime } from '../../helpers/timers.js';

const ids = (count, prefix = 'p') => Array.from({ length: count }, (_, index) => prefix + index);
const stockOf = (products, options) => compareProducts({ products, fields: ['stock'] }, options);

describe('the shared queue', () => {
  it('keeps six calls in flight over all queries on a client', async () => {
    const client = createManualClient();
    const queries = [stockOf(ids(5), { client }), stockOf(ids(5, 'q'), { client })];
    for (let done = 0; done < 10; done++) {
      await flush();
      expect(client.calls).to.have.length(Math.min(done + 6, 10));
      client.calls[done].resolve({ quantity: 1 });
    }
    expect((await Promise.all(queries)).map(({ status }) => status)).to.eql(['settled', 'settled']);
  });

  it("takes the query's concurrency before the client's", async () => {
    const client = createManualClient({ concurrency: 1, timeout: 20 });
    const query = stockOf(ids(3), { client, concurrency: '2' });
    expect(client.calls).to.have.length(2);
    await query;
  });

  it('does not count the wait in the queue against the timeout, and frees the place of a hung call', async () => {
    const client = {
      concurrency: 1,
      timeout: 5,
      call: (_, { productId }) => (productId === 'last' ? { quantity: 1 } : new Promise(() => {})),
    };
    const { calls } = await stockOf([...ids(3), 'last'], { client });
    expect(calls.map(stateOf)).to.eql(['unknown/timeout', 'unknown/timeout', 'unknown/timeout', 'known']);
  });

  it('sends identical calls once, and aborts the tool only when nobody waits', async () => {
    const client = createManualClient();
    const controller = new AbortController();
    const first = stockOf(['a'], { client, signal: controller.signal }).catch((error) => error.name);
    const second = stockOf(['a'], { client });
    controller.abort();
    expect(await first).to.equal('AbortError');
    expect(client.calls.map(({ signal }) => signal.aborted)).to.eql([false]);
    client.calls[0].resolve({ quantity: 2 });
    expect((await second).products[0].cells.stock.value.quantity).to.equal(2);
  });

  it('never starts the queued calls of an aborted query', async () => {
    const client = createManualClient({ concurrency: 2 });
    const controller = new AbortController();
    const query = stockOf(ids(5), { client, signal: controller.signal }).catch(() => 'rejected');
    controller.abort();
    expect(await query).to.equal('rejected');
    await flush();
    expect(client.calls.map(({ signal }) => signal.aborted)).to.eql([true, true]);
  });

  it('rejects without a call where the signal is aborted already', async () => {
    const client = createManualClient();
    expect(await stockOf(['a'], { client, signal: AbortSignal.abort('why') }).catch((reason) => reason)).to.equal(
      'why',
    );
    expect(client.calls).to.eql([]);
  });

  it('does not fire at once for a timeout beyond the longest timer', async () => {
    const client = { call: () => new Promise((resolve) => setTimeout(resolve, 5, { quantity: 1 })) };
    expect((await stockOf(['a'], { client, timeout: Infinity })).calls[0].state).to.equal('known');
  });
});

describe('the queue, over time', () => {
  const { pass } = useFakeTime();

  it('is one for all clients with one key', async () => {
    const clients = ids(5).map(() => createManualClient({ key: 'shop', concurrency: 2 }));
    const queries = clients.map((client, index) => stockOf(ids(2, `c${index}`), { client }));
    await pass();
    expect(clients.flatMap(({ calls }) => calls)).to.have.length(2);
    await pass(60_000);
    await Promise.all(queries);
  });

  it('gives up on its waiting calls after 20 s with no answer', async () => {
    const client = createManualClient();
    const query = stockOf(ids(100), { client });
    await pass(24_000);
    const { calls } = await Promise.race([query, { calls: [] }]);
    expect(calls.map(stateOf)).to.eql(Array(100).fill('unknown/timeout'));
    expect([client.calls.length, calls.filter(({ checkedAt }) => checkedAt).length]).to.eql([18, 18]);
  });

  for (const [name, delay, timeout] of [
    ['a slow server that answers', 7000, undefined],
    ['a host that allows a minute for each call', 50_000, 60_000],
  ]) {
    it(`waits for ${name}`, async () => {
      const client = { call: () => new Promise((resolve) => setTimeout(resolve, delay, { quantity: 1 })) };
      const query = stockOf(ids(5), { client, timeout, concurrency: 1 });
      await pass(5 * delay);
      expect((await query).calls.map(stateOf)).to.eql(Array(5).fill('known'));
    });
  }
});
