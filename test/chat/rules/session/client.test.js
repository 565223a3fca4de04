import { expect } from 'chai';
import { comparisonQuery } from '../../../../src/comparison/rules/query.ts';
import { compareProducts, observeQuery } from '../../../../src/entries/core.ts';
import { fakeClock } from '../../../helpers/clock.js';
import { ask, call, end, flush, NOW, result, start, storeWith } from './helpers.js';

const iso = (time) => new Date(time).toISOString();
const stockCell = async (client) =>
  (await compareProducts({ products: ['a'], fields: ['stock'] }, { client })).products[0].cells.stock;

describe("a run's tool client", () => {
  const match = async (name, made, asked) => {
    const { store } = storeWith([start('r'), call('c', name, made), result('c', { found: true }), end()]);
    return (await ask(store.toolClient(), name, asked)).found ?? false;
  };

  for (const [name, made, asked, expected] of [
    ['find', { a: 1, b: { c: 2, d: 3 } }, { b: { d: 3, c: 2 }, a: 1 }, true],
    ['find', { a: 1, b: 2 }, { a: 1 }, false],
    ['find', { a: 1 }, { a: 1, b: 2 }, false],
    ['find', { a: 1, b: null }, { a: 1 }, true],
    ['find', '{"a":1}', { a: 1 }, true],
    ['find', '{"a":', {}, false],
    ['get_stock', { productId: 42 }, { productId: '42' }, true],
    ['get_stock', { productId: 7 }, { productId: '007' }, false],
    ['get_stock', { productId: 'a' }, { productId: 'a', region: 'N1' }, true],
    ['get_stock', { productId: 'a', region: 'N1' }, { productId: 'a' }, true],
    ['get_stock', { productId: 'a', region: 'n 1' }, { productId: 'a', region: 'N1' }, true],
    ['get_stock', { productId: 'a', region: 'N2' }, { productId: 'a', region: 'N1' }, false],
    ['get_delivery', { productId: 'a' }, { productId: 'a', region: 'N1' }, false],
    ['get_delivery', { region: 'N1' }, { region: 'N1', quantity: 1 }, true],
    ['get_delivery', { region: 'N1' }, { region: 'N1', quantity: 2 }, false],
    ['get_delivery', { region: 'N1', quantity: '2' }, { region: 'N1', quantity: 2 }, true],
    ['get_delivery', { region: 'N1', quantity: 0 }, { region: 'N1' }, false],
  ]) {
    it(`${expected ? 'answers' : 'does not answer'} ${name} ${JSON.stringify(asked)} from ${JSON.stringify(made)}`, async () => {
      expect(await match(name, made, asked)).to.equal(expected);
    });
  }

  it('matches on the name, and takes the last match', async () => {
    const { store, push } = storeWith([start('r'), call('c'), result('c', { quantity: 1 }), call('d')]);
    expect(await ask(store.toolClient())).to.equal('waiting');
    push(result('d', { quantity: 2 }), end());
    expect(await ask(store.toolClient())).to.include({ quantity: 2 });
    expect(await ask(store.toolClient(), 'get_price')).to.equal('not-planned');
  });

  it('gives neither result where two open calls share an id', async () => {
    const other = { productId: 'b' };
    const { store, push } = storeWith([start('r'), call('c'), call('c', 'get_stock', other)]);
    const answers = async () => [await ask(store.toolClient()), await ask(store.toolClient(), 'get_stock', other)];
    push(result('c', { quantity: 1 }), result('c', { quantity: 2 }), end());
    expect(await answers()).to.eql(['outcome-unknown', 'cancelled']);
  });

  it('gives each result where calls use one id in turn', async () => {
    const other = { productId: 'b' };
    const { store, push } = storeWith([start('r'), call('c'), result('c', { quantity: 1 })]);
    push(call('c', 'get_stock', other), result('c', { quantity: 2 }), end());
    expect(await ask(store.toolClient())).to.include({ quantity: 1 });
    expect(await ask(store.toolClient(), 'get_stock', other)).to.include({ quantity: 2 });
  });

  it('waits for a run that has not started, and for its result', async () => {
    const { store, push } = storeWith([]);
    const cells = [stockCell(store.toolClient()), stockCell(store.toolClient('r'))];
    await flush();
    push(start('r'), call('c'));
    await flush();
    push(result('c', { quantity: 3 }));
    for (const cell of cells) expect((await cell).value).to.include({ quantity: 3 });
  });

  it('is not-planned when the run ends with no match, and outcome-unknown when it ends on an open one', async () => {
    for (const [events, reason] of [
      [[], 'not-planned'],
      [[call('c')], 'outcome-unknown'],
    ]) {
      const { store } = storeWith([start('r'), ...events]);
      const cell = stockCell(store.toolClient());
      await flush();
      store.stop();
      expect(await cell).to.include({ reason });
    }
  });

  it('does not count the time that the user takes to decide, and tells a refusal from no access', async () => {
    const { store, push } = storeWith([start('r'), call('c'), { type: 'tool-approval', id: 'c' }]);
    const clock = fakeClock(NOW);
    try {
      const asked = compareProducts({ products: 'a, b', fields: 'stock' }, { client: store.toolClient() });
      await flush();
      clock.tick(3_600_000);
      await flush();
      push({ type: 'tool-decision', id: 'c', approved: false }, end());
      expect((await asked).products.map(({ cells }) => cells.stock)).to.eql([
        { state: 'blocked', reason: 'denied', declined: true },
        { state: 'blocked', reason: 'not-planned' },
      ]);
    } finally {
      clock.restore();
    }
  });

  it('waits two minutes, with no limit on concurrency', async () => {
    const client = storeWith([start('r')]).store.toolClient();
    expect(client).to.include({ concurrency: Infinity });
    const clock = fakeClock(NOW);
    try {
      let reason;
      client.call('get_stock', {}).catch((error) => (reason = error.reason));
      clock.tick(119_000);
      await flush();
      expect(reason).to.equal(undefined);
      clock.tick(1000);
      await flush();
      expect(reason).to.equal('timeout');
    } finally {
      clock.restore();
    }
  });

  it('passes on a denial, a failure and a result that is no object', async () => {
    for (const [value, expected] of [
      [
        { ok: false, reason: 'denied' },
        { state: 'blocked', reason: 'denied' },
      ],
      [
        { error: 'Down', quantity: 0 },
        { state: 'unknown', reason: 'failed' },
      ],
      [null, { state: 'unknown', reason: 'not-found' }],
      [0, { state: 'unknown', reason: 'invalid-result' }],
    ]) {
      const { store } = storeWith([start('r'), call('c'), result('c', value)]);
      expect(await stockCell(store.toolClient())).to.include(expected);
    }
  });

  it('follows a later result of the same run', async () => {
    const stock = (id, quantity) => [call(id, 'get_stock', { productId: 'a' }), result(id, { quantity })];
    const { store } = storeWith([start('r'), ...stock('c', 5)]);
    const observer = observeQuery(
      comparisonQuery,
      { products: ['a'], fields: ['stock'] },
      { client: store.toolClient() },
    );
    const shown = async () => (await flush(), observer.snapshot.products[0].cells.stock.value?.quantity);
    const before = await shown();
    for (const event of stock('d', 2)) store.push(event);
    expect([before, await shown()]).to.eql([5, 2]);
    observer.destroy();
  });

  it('is not disturbed by later runs', async () => {
    const { store, push } = storeWith([start('r'), call('c'), result('c', { quantity: 1 }), end()]);
    const first = store.toolClient();
    push(start('s'), call('c'), result('c', { quantity: 2 }), end(), start('t'), end());
    expect(await ask(first)).to.include({ quantity: 1 });
    expect(await ask(store.toolClient('s'))).to.include({ quantity: 2 });
    expect(await ask(store.toolClient())).to.equal('not-planned');
  });

  it('gives an approved call to the run that asked and to the run that made it', async () => {
    const { store, push } = storeWith([start('r'), call('c'), { type: 'tool-approval', id: 'c' }, end()]);
    expect(await ask(store.toolClient('r'))).to.equal('waiting');
    push(start('s'), result('c', { quantity: 1 }), end());
    for (const runId of ['r', 's']) expect(await ask(store.toolClient(runId))).to.include({ quantity: 1 });
  });

  it('is frozen, with one key for each store and run', () => {
    const { store, push } = storeWith([]);
    const { key } = store.toolClient('r');
    push(start('r'), end());
    expect(store.toolClient()).to.be.frozen.and.include({ key });
    const keys = [key, store.toolClient('s').key, storeWith([start('r')]).store.toolClient().key];
    store.addUserMessage('The agent uses one run id for ever');
    push({ ...start('r'), resume: true });
    keys.push(store.toolClient('r').key);
    store.reset();
    keys.push(store.toolClient('r').key);
    expect(new Set(keys).size).to.equal(5);
  });

  it('gives nothing more after a reset', async () => {
    const { store } = storeWith([start('r'), call('c'), result('c', { quantity: 1 })]);
    const client = store.toolClient();
    const waiting = client.call('other', {}).catch((error) => error.reason);
    store.reset();
    expect([await waiting, await ask(client)]).to.eql(['cancelled', 'cancelled']);
  });

  describe('ages', () => {
    const dated = async (value, at, options) => {
      const { store, time } = storeWith([start('r'), call('c')]);
      store.push(result('c', value, { at }), options);
      time.now += 1000;
      const answer = await ask(store.toolClient());
      return answer.value?.checkedAt ?? answer.checkedAt ?? answer;
    };
    const earlier = NOW - 60_000;

    it('dates a live result when it came, unless it says that it is older', async () => {
      expect(await dated({})).to.equal(iso(NOW));
      expect(await dated({ ok: true, value: { checkedAt: '' } })).to.equal(iso(NOW));
      expect(await dated({}, NOW + 90_000)).to.equal(iso(NOW));
      expect(await dated({}, earlier)).to.equal(iso(earlier));
      expect(await dated({ checkedAt: iso(earlier) })).to.equal(iso(earlier));
    });

    it('keeps the age of history, however its time is spelled', async () => {
      for (const at of [earlier, `${earlier}`, earlier / 1000, iso(earlier), new Date(earlier)]) {
        expect(await dated({}, at, { replay: true })).to.equal(iso(earlier));
      }
      expect(await dated({ checkedAt: iso(earlier) }, undefined, { replay: true })).to.equal(iso(earlier));
    });

    it('dates records by their snapshot', async () => {
      const records = { recordIds: [], rows: [], snapshotAt: iso(earlier) };
      for (const replay of [false, true]) expect(await dated(records, undefined, { replay })).to.equal(iso(earlier));
    });

    it('calls undated history stale', async () => {
      for (const at of [undefined, 7, 'yesterday']) expect(await dated({}, at, { replay: true })).to.equal('stale');
    });

    it('lets a result expire, though it is asked for or sent again', async () => {
      const { store, time, push } = storeWith([start('r'), call('c'), result('c', { quantity: 1 })]);
      expect(await stockCell(store.toolClient())).to.include({ state: 'known' });
      time.now += 301_000;
      push(result('c', { quantity: 1 }));
      expect(await stockCell(store.toolClient())).to.include({ reason: 'stale' });
    });
  });
});
