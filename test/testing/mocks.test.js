import { expect } from 'chai';
import { checkDelivery, compareProducts, createSessionStore, lookupRecords } from '../../src/entries/core.ts';
import {
  comparisonScenarios,
  createBagTools,
  createDeliveryTools,
  createManualClient,
  createMockClient,
  createTicketTools,
  DELIVERY_START,
  deliveryScenarios,
  runTicketAgent,
  ticketFields,
} from '../../src/testing/index.ts';
import { flush, stateOf } from '../helpers/core.js';

const context = (signal = new AbortController().signal) => ({ signal, queryId: 'q' });
const outcome = (promise) => promise.catch(({ reason }) => reason);

describe('createMockClient', () => {
  const tools = { a: () => 'a', b: () => 'b' };

  it('applies the first fault that matches, as often as it says, and lists the calls', async () => {
    const faults = [
      { tool: 'a', args: { id: 1 }, error: 'denied', times: 1 },
      { tool: 'a', result: null, times: 2 },
    ];
    const client = createMockClient(tools, { faults, key: 'k' });
    const calls = [
      ['b', 1],
      ['a', 2],
      ['a', 1],
      ['a', 1],
      ['a', 1],
      ['c', 1],
    ].map(([name, id]) => ({ name, args: { id, more: true } }));
    const outcomes = await Promise.all(calls.map(({ name, args }) => outcome(client.call(name, args, context()))));
    expect(outcomes).to.eql(['b', null, 'denied', null, 'a', 'no-client']);
    expect([client.calls, client.key, client.has('a'), client.has('c')]).to.eql([calls, 'k', true, false]);
    // The count is the client's, so a scenario can be used again.
    expect(await outcome(createMockClient(tools, { faults }).call('a', { id: 1 }, context()))).to.equal('denied');
  });

  it('matches arguments by value', async () => {
    const client = createMockClient(tools, { faults: [{ args: { filter: { tags: ['x'] } }, result: 'hit' }] });
    expect(await client.call('a', { filter: { tags: ['x'] } }, context())).to.equal('hit');
    expect(await client.call('a', { filter: { tags: ['y'] } }, context())).to.equal('a');
  });

  it('answers in the order of its delays', async () => {
    const client = createMockClient(tools, { delay: ({ name }) => (name === 'a' ? 1 : 0) });
    expect(await Promise.race(['a', 'b'].map((name) => client.call(name, {}, context())))).to.equal('b');
  });

  it('ends a hang on abort, and at once where the signal is already aborted', async () => {
    const client = createMockClient(tools, { faults: [{ hang: true }] });
    const controller = new AbortController();
    const call = () => outcome(client.call('a', {}, context(controller.signal)));
    const first = call();
    expect(await Promise.race([first, flush()])).to.equal(undefined);
    controller.abort();
    expect([await first, await Promise.race([call(), flush()])]).to.eql(['cancelled', 'cancelled']);
  });
});

describe('createManualClient', () => {
  it('leaves each call to the test', async () => {
    const client = createManualClient();
    const pending = compareProducts({ products: 'a, b', fields: 'stock' }, { client, queryId: 'q' });
    await flush();
    expect(client.calls[1]).to.deep.include({ name: 'get_stock', args: { productId: 'b' }, queryId: 'q' });
    client.calls[1].resolve({ quantity: 0 });
    client.calls[0].reject({ status: 403 });
    expect((await pending).products.map(({ cells }) => stateOf(cells.stock))).to.eql(['blocked/denied', 'zero']);
  });
});

/** Runs `check` on each scenario, all of which must be in `expected`. */
function scenarios(all, expected, check) {
  for (const name of new Set([...Object.keys(all), ...Object.keys(expected)])) {
    it(name, async () => expect(await check(all[name], name)).to.eql(expected[name]));
  }
}

describe('the comparison scenarios', () => {
  const cells = (id, keys, state) => keys.map((key) => `${id} ${key} ${state}`);
  const specs = ['price', 'weightGrams', 'capacityLiters'];
  scenarios(
    comparisonScenarios,
    {
      normal: [],
      'specs-fail': cells('bag-02', specs, 'unknown/failed'),
      'stock-fails-beside-zero': ['bag-01 stock zero', 'bag-02 stock unknown/network'],
      'invalid-data': [
        ...cells('bag-02', ['price', 'weightGrams'], 'unknown/invalid-result'),
        'bag-03 stock unknown/invalid-result',
      ],
      'wrong-plan': cells('bag-03', [...specs, 'stock'], 'blocked/not-planned'),
      'html-in-text': ['bag-01 weightGrams unknown/invalid-result'],
      'one-hangs': ['bag-03 stock unknown/timeout'],
    },
    async ({ faults, plan }) => {
      const client = createMockClient(createBagTools(), { faults, timeout: 1 });
      const { products } = await compareProducts({ products: 'bag-01, bag-02, bag-03', plan }, { client });
      return products
        .flatMap(({ id, cells }) => Object.entries(cells).map(([key, cell]) => `${id} ${key} ${stateOf(cell)}`))
        .filter((line) => !line.endsWith(' known'));
    },
  );
});

describe('the delivery scenarios', () => {
  scenarios(
    deliveryScenarios,
    {
      normal: ['on-time'],
      'zero-stock': ['out-of-stock'],
      'not-covered': ['not-covered'],
      'stock-timeout': ['timeout'],
      'delivery-timeout': ['timeout'],
      stale: ['stale'],
      'cutoff-passes': ['on-time', 'cutoff-passed'],
      'later-date': ['later-date'],
      'region-changes': ['timeout', 'later-date'],
    },
    async ({ faults, region, laterTime, laterRegion = region }) => {
      let now = DELIVERY_START;
      const clock = () => now;
      const client = createMockClient(createDeliveryTools(clock), { faults, clock, timeout: 1 });
      const ask = async (region) => {
        const snapshot = await checkDelivery({ productId: 'SKU-01', region, timeZone: 'Asia/Shanghai' }, { client });
        return snapshot.reason ?? snapshot.verdict;
      };
      const first = await ask(region);
      if (laterTime) now = Date.parse(laterTime);
      return laterTime || laterRegion !== region ? [first, await ask(laterRegion)] : [first];
    },
  );

  it('quotes the next day’s van from 16:00', () => {
    const quote = (time) =>
      createDeliveryTools(() => Date.parse(`2026-12-31T${time}+08:00`)).get_delivery({ region: 'a' });
    expect(quote('15:59:59')).to.include({ earliestDate: '2027-01-01', cutoffAt: '2026-12-31T16:00:00+08:00' });
    expect(quote('16:00:00')).to.include({ earliestDate: '2027-01-02', cutoffAt: '2027-01-01T16:00:00+08:00' });
  });
});

describe('the ticket desk', () => {
  it('gives a customer only their own tickets', async () => {
    const tools = createTicketTools('zh');
    const input = { args: { customerId: 'B', search: '发票' }, fields: ticketFields('zh') };
    expect((await lookupRecords(input, { client: createMockClient(tools) })).recordIds).to.eql(['B-2198']);
    expect(tools.get_ticket({ customerId: 'B', id: 'B-2198' })).to.include({ replies: 2 });
    expect(tools.get_ticket({ customerId: 'A', id: 'B-2198' })).to.include({ ok: false, reason: 'denied' });
  });

  for (const [request, expected] of [
    [{}, 'completed 4'],
    [{ scenario: 'slow' }, 'completed 4'],
    [{ scenario: 'no-records' }, 'completed 0'],
    [{ scenario: 'bad-arguments' }, 'failed invalid-arguments'],
    [{ scenario: 'no-access' }, 'denied denied'],
    [{ scenario: 'network' }, 'failed network'],
    [{ scenario: 'false-done' }, 'failed failed'],
    [{ scenario: 'approval' }, 'denied denied'],
    [{ scenario: 'approval', approve: () => true }, 'completed 2'],
    [{ search: 'REFUND' }, 'completed 1'],
  ]) {
    it(`ends the turn ${JSON.stringify(request)} with its tool ${expected}`, async () => {
      const store = createSessionStore();
      for await (const event of runTicketAgent({ customerId: 'A', queryId: 'q', ...request })) store.push(event);
      const { status, tools, messages } = store.snapshot;
      expect(tools.map((tool) => `${tool.status} ${tool.reason ?? tool.result.recordIds.length}`)).to.eql([expected]);
      expect([status, ...messages.map(({ role }) => role)]).to.eql(['completed', 'user', 'assistant']);
    });
  }
});
