import { expect } from 'chai';
import { comparisonQuery } from '../../../src/comparison/rules/query.ts';
import {
  checkDelivery,
  compareProducts,
  createHttpClient,
  createSeededClient,
  createSessionStore,
  createToolClient,
  defineQuery,
  lookupRecords,
  observeQuery,
  runQuery,
  ToolError,
} from '../../../src/entries/core.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { NOW, stateOf } from '../../helpers/core.js';
import { useFakeTime } from '../../helpers/timers.js';

const DAY = 86_400_000;
const INPUT = { products: ['a'], fields: ['stock'] };
const shows = ({ products: [{ cells }] }) => cells.stock.value?.quantity ?? stateOf(cells.stock);
const stock = async (client) => shows(await compareProducts(INPUT, { client }));
const seed = (result, age = 0) => ({ name: 'get_stock', args: { productId: 'a' }, result, checkedAt: NOW - age });

describe('the cache', () => {
  const { pass } = useFakeTime();
  const observers = [];
  const observe = (client) => observers[observers.push(observeQuery(comparisonQuery, INPUT, { client })) - 1];
  afterEach(() => observers.splice(0).forEach(({ destroy }) => destroy()));

  it('passes the newest result of a call to everyone who shows it', async () => {
    const client = createManualClient();
    const [first, second] = [observe(client), observe(client)];
    const answer = async (result) => (
      client.calls.at(-1).resolve(result),
      await pass(),
      [first, second].map(({ snapshot }) => shows(snapshot))
    );
    expect([await answer({ quantity: 5 }), client.calls.length]).to.eql([[5, 5], 1]);
    void second.refresh();
    expect([shows(first.snapshot), shows(second.snapshot)]).to.eql([5, 'loading']);
    expect(await answer({ quantity: 2 })).to.eql([2, 2]);
    void compareProducts(INPUT, { client });
    expect(await answer({ quantity: 9, checkedAt: NOW - 60_000 })).to.eql([2, 2]);
    void compareProducts(INPUT, { client });
    expect(await answer({ ok: false, reason: 'denied' })).to.eql(['blocked/denied', 'blocked/denied']);
    first.refresh();
    expect(await answer({ quantity: 1, checkedAt: NOW - 60_000 })).to.eql([1, 1]);
  });

  it('keeps one query’s timeout from another that shows the same call', async () => {
    const client = createManualClient();
    const [first, second] = [observe(client), observe(client)];
    client.calls[0].resolve({ quantity: 5 });
    await pass();
    void second.refresh();
    client.calls[1].resolve({ status: 'timeout' });
    await pass();
    expect([first, second].map(({ snapshot }) => stateOf(snapshot.calls[0]))).to.eql(['known', 'unknown/timeout']);
  });

  it('takes no reply to a call from before a refresh', async () => {
    const client = createManualClient();
    const [first, second] = [observe(client), observe(client), observe(client)];
    void second.refresh();
    client.calls[0].resolve({ quantity: 5 });
    await pass();
    expect([shows(first.snapshot), shows(second.snapshot), client.calls.length]).to.eql(['loading', 'loading', 2]);
  });

  it('brings back no value after a denial, whatever fails next', async () => {
    const client = createManualClient();
    const observer = observe(client);
    for (const [result, ask] of [
      [{ quantity: 5 }, () => compareProducts(INPUT, { client })],
      [{ ok: false, reason: 'denied' }, () => observer.retry()],
      [{ status: 'timeout' }, () => {}],
    ]) {
      client.calls.at(-1).resolve(result);
      await pass();
      if (!result.quantity) expect(shows(observer.snapshot)).not.to.equal(5);
      void ask();
    }
    expect(shows(observer.snapshot)).to.be.oneOf(['blocked/denied', 'unknown/timeout']);
  });

  it('gives a server’s next request nothing of the one before', async () => {
    const replies = [{ quantity: 5 }, { status: 'timeout' }];
    const client = { call: () => replies.shift() };
    expect([await stock(client), await stock(client)]).to.eql([5, 'unknown/timeout']);
  });

  it('is not misled by a tool that uses one object for all its results', async () => {
    const result = {};
    const client = {
      concurrency: 1,
      call: (_, { productId }) => Object.assign(result, { quantity: productId.length }),
    };
    const observer = observe(client);
    await pass();
    observer.setInput({ products: ['a', 'bb'], fields: ['stock'] });
    await pass();
    observer.setInput({ products: ['a'], fields: ['stock'] });
    expect(shows(observer.snapshot)).to.equal(1);
  });

  describe('and a client that a host has wrapped', () => {
    const live = createToolClient({ get_stock: () => ({ quantity: 9 }) });
    const run = () => {
      const store = createSessionStore();
      const call = { id: 1, name: 'get_stock', args: { productId: 'a' } };
      const events = [
        { type: 'tool-start', ...call },
        { type: 'tool-result', id: 1, result: { quantity: 3 } },
      ];
      for (const event of [{ type: 'run-start' }, ...events, { type: 'run-end' }]) store.push(event);
      return store.toolClient(null, { live });
    };

    for (const [name, make] of Object.entries({
      seeds: () => createSeededClient([seed({ quantity: 3 })], live),
      run,
    })) {
      it(`goes through the call that wraps ${name}`, async () => {
        const deny = () => Promise.reject(new ToolError('denied'));
        expect(await stock({ ...make(), call: deny })).to.equal('blocked/denied');
      });

      it(`gets ${name} through a wrapper, and the live result on refresh() and after expiry`, async () => {
        let count = 0;
        const wrap = (client) => ({ ...client, call: (...call) => (count++, client.call(...call)) });
        const [observer, later] = [observe(wrap(make())), wrap(make())];
        await pass();
        expect([shows(observer.snapshot), shows(await observer.refresh())]).to.eql([3, 9]);
        observer.destroy();
        await pass(300_001);
        expect([await stock(later), count]).to.eql([9, 3]);
      });
    }

    it('leaves the host’s own members alone', async () => {
      const own = { queue: [], route: '/stock', memory: 7, batches: true, byAgent: 'yes' };
      expect(await stock({ ...own, call: () => ({ quantity: 4 }) })).to.equal(4);
    });

    it('finds only documented members on the kit’s clients', () => {
      const http = createHttpClient({ endpoint: '/tools' });
      const members = [live, http, createSeededClient([], http), run()].flatMap(Reflect.ownKeys);
      expect(['call', 'has', 'key', 'timeout', 'concurrency', 'clock', 'subscribe']).to.include.members(members);
    });
  });

  describe('and its seeds', () => {
    const live = { call: (name) => (name === 'get_stock' ? { quantity: 9 } : { recordIds: ['live'] }) };

    it('takes the newer of two, in either order', async () => {
      const seeds = [seed({ quantity: 1 }, 1000), seed({ quantity: 2 }, 2000)];
      for (const list of [seeds, seeds.toReversed()]) {
        const client = createSeededClient(list, live);
        expect([await stock(client), await stock({ ...client, call: (...call) => client.call(...call) })]).to.eql([
          1, 1,
        ]);
      }
    });

    for (const [result, young] of [
      [{ ok: false, reason: 'denied' }, 'blocked/denied'],
      [null, 'unknown/not-found'],
      [{ recordIds: [] }, 'zero'],
      [{ recordIds: ['seeded'] }, 'known seeded'],
    ]) {
      it(`asks again for a month-old ${JSON.stringify(result)}, and not for a new one`, async () => {
        const shown = [];
        for (const age of [1000, 30 * DAY]) {
          const client = createSeededClient([{ name: 'lookup_records', result, checkedAt: NOW - age }], live);
          const list = await lookupRecords({ args: {} }, { client });
          shown.push(`${stateOf(list)} ${list.recordIds}`.trim());
        }
        expect(shown).to.eql([young, 'known live']);
      });
    }
  });

  describe('and what a result is about', () => {
    const order = { productId: 'a', region: '10115', country: 'DE', timeZone: 'UTC', deliverBy: 'any' };
    const terms = { quantity: 3, covered: true, earliestDate: '2026-11-10', cutoffAt: null };

    for (const [country, expected] of [
      ['US', 'invalid-result'],
      ['de', undefined],
    ]) {
      it(`reads a reply about ${country} to a question about DE as ${expected ?? 'its answer'}`, async () => {
        const { reason } = await checkDelivery(order, { client: { call: () => ({ ...terms, country }) } });
        expect(reason).to.equal(expected);
      });
    }

    function runOf(...calls) {
      const store = createSessionStore();
      store.push({ type: 'run-start' });
      calls.forEach(([name, args, result], id) => {
        store.push({ type: 'tool-start', id, name, args: { productId: 'a', ...args } });
        store.push({ type: 'tool-result', id, result });
      });
      store.push({ type: 'run-end' });
      return store.toolClient();
    }

    it('takes an agent’s stock with no place for a delivery to a country', async () => {
      const client = runOf(['get_stock', {}, terms], ['get_delivery', { region: '10115', country: 'de' }, terms]);
      expect([(await checkDelivery(order, { client })).verdict, await stock(client)]).to.eql(['on-time', 3]);
    });

    it('takes the stock of one of two places for neither', async () => {
      const client = runOf(
        ['get_stock', { region: 'Berlin' }, { quantity: 0 }],
        ['get_stock', { region: 'Munich' }, { quantity: 12 }],
      );
      expect(await stock(client)).to.equal('blocked/not-planned');
    });
  });

  it('makes the calls that follow from a result, and drops them with it', async () => {
    const total = defineQuery({
      kind: 'total',
      calls: () => [{ name: 'get_list', maxAge: 1000 }],
      next: (_, [list]) =>
        list.value?.ids.map((id) => ({ name: 'get_item', args: { id }, read: async ({ n }) => n })) ?? [],
      derive: (_, [, ...items]) => ({ figures: items.map(({ value }) => value) }),
    });
    const client = { call: (name, { id }) => (name === 'get_list' ? { ids: [1, 2] } : { n: 10 * id }) };
    expect((await runQuery(total, {}, { client })).figures).to.eql([10, 20]);
    const observer = observeQuery(total, {}, { client, manual: true });
    observers.push(observer);
    await observer.refresh();
    await pass(1001);
    expect([observer.snapshot.figures, observer.snapshot.calls.length]).to.eql([[], 1]);
  });
});
