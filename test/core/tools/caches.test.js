import { expect } from 'chai';
import sinon from 'sinon';
import { comparisonQuery } from '../../../src/comparison/rules/query.ts';
import { checkDelivery, compareProducts, createHttpClient, observeQuery } from '../../../src/entries/core.ts';
import { stateOf } from '../../helpers/core.js';
import { serve } from '../../helpers/pages.js';
import { useFakeTime } from '../../helpers/timers.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const dateIn = (ms) => new Date(Date.now() + ms).toUTCString();
const stockCall = async (client, productId = 'a') =>
  (await compareProducts({ products: [productId], fields: ['stock'] }, { client })).calls[0];

describe('an HTTP client behind caches', () => {
  let server, reply;
  const makeClient = (options) => createHttpClient({ endpoint: server.url, ...options });
  const send = (headers, body = { quantity: 3 }, status = 200) => (reply = { status, headers, body });

  before(async () => {
    server = await serve((_, response) =>
      response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.body)),
    );
  });
  after(() => server.close());

  for (const [age, state, ageShown] of [
    ['21600', 'unknown/stale', 6 * HOUR],
    ['120', 'known', 2 * MINUTE],
    [['120', '0'], 'known', 2 * MINUTE],
    ['soon', 'known', 0],
    ['-600', 'known', 0],
  ]) {
    it(`reads Age: ${age} as ${state}`, async () => {
      send({ age, date: dateIn(0) });
      const call = await stockCall(makeClient());
      expect(stateOf(call)).to.equal(state);
      expect(Date.parse(call.checkedAt)).to.be.closeTo(Date.now() - ageShown, 20_000);
    });
  }

  it('believes Age over a checkedAt that is younger', async () => {
    send({ age: 21_600 }, { quantity: 3, checkedAt: new Date() });
    expect(stateOf(await stockCall(makeClient()))).to.equal('unknown/stale');
  });

  it('reads two Age headers on a device that is 5 s slow', async () => {
    send({ age: ['1', '2'], date: dateIn(5000) });
    expect(stateOf(await stockCall(makeClient()))).to.equal('known');
  });

  it('counts Age once on a device that is 5 s slow', async () => {
    send({ age: 200, date: dateIn(5000) }, { quantity: 3, checkedAt: new Date(Date.now() - 195_000) });
    expect(stateOf(await stockCall(makeClient()))).to.equal('known');
  });

  it('reads a Date in asctime form as UTC', async () => {
    const { TZ } = process.env;
    const [day, date, month, year, time] = dateIn(0).split(/,? /);
    send({ date: `${day} ${month} ${date.replace(/^0/, ' ')} ${time} ${year}` });
    process.env.TZ = 'America/New_York';
    const client = makeClient();
    await stockCall(client).finally(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
    expect(client.clock()).to.be.closeTo(Date.now(), 20_000);
  });

  it('names a redirect that turned its POST into a GET', async () => {
    const moved = await serve(({ method }, response) =>
      response.writeHead(method === 'POST' ? 301 : 404, { location: '/new' }).end(),
    );
    const call = await stockCall(createHttpClient({ endpoint: moved.url })).finally(moved.close);
    expect(stateOf(call)).to.equal('unknown/failed');
    expect(call.message).to.match(/redirected to .*\/new/);
  });

  it('shows no delivery date from a reply that is three days old', async () => {
    const then = Date.now() - 3 * DAY;
    const earliestDate = new Date(then + DAY).toJSON().slice(0, 10);
    send({ date: dateIn(-3 * DAY) }, { quantity: 3, covered: true, earliestDate, cutoffAt: null, checkedAt: then });
    const client = makeClient();
    const { verdict, reason } = await checkDelivery({ productId: 'a', region: 'A', timeZone: 'UTC' }, { client });
    expect([verdict, reason]).to.eql(['unknown', 'stale']);
    expect(client.clock()).to.be.closeTo(Date.now(), 20_000);
  });

  it('takes a reply that is older than an earlier one to be old', async () => {
    const client = makeClient();
    send({ date: dateIn(0) });
    await stockCall(client);
    send({ date: dateIn(-10 * MINUTE) });
    expect(stateOf(await stockCall(client))).to.equal('unknown/stale');
    expect(client.clock()).to.be.closeTo(Date.now(), 20_000);
  });

  it('reads 410 as not-found', async () => {
    send({}, {}, 410);
    expect(stateOf(await stockCall(makeClient()))).to.equal('unknown/not-found');
  });

  for (const [status, header, wait] of [
    [429, () => '7', 7000],
    [503, () => dateIn(MINUTE), MINUTE],
    [503, () => 'later', undefined],
    [500, () => '7', undefined],
  ]) {
    it(`takes a wait of ${wait} ms from the Retry-After of a ${status}`, async () => {
      send({ 'retry-after': header(), date: dateIn(0) }, {}, status);
      const { retryAfterMs } = await makeClient()
        .call('get_stock', {}, { signal: new AbortController().signal })
        .catch((error) => error);
      if (wait) expect(retryAfterMs).to.be.closeTo(wait, 1000);
      else expect(retryAfterMs).to.equal(undefined);
    });
  }
});

describe('a clock that a later reply turns back', () => {
  const { pass } = useFakeTime();
  afterEach(() => sinon.restore());

  it('makes no evidence younger', async () => {
    // The first server's clock is an hour ahead of the second's, which agrees with the device.
    const leads = [HOUR, 0];
    const reply = async () => {
      const date = dateIn(leads.shift());
      return Response.json({ quantity: 3, checkedAt: Date.parse(date) - 240_000 }, { headers: { date } });
    };
    sinon.stub(globalThis, 'fetch').callsFake(reply);
    const client = createHttpClient({ endpoint: 'http://shop.test/tools' });
    const observer = observeQuery(comparisonQuery, { products: ['a'], fields: ['stock'] }, { client, manual: true });
    const stockAfter = async (ms) => (await pass(ms), stateOf(observer.snapshot.products[0].cells.stock));
    await observer.refresh();
    await pass(30_000);
    await stockCall(client, 'b');
    expect([await stockAfter(25_000), await stockAfter(10_000)]).to.eql(['known', 'unknown/stale']);
    observer.destroy();
  });
});

describe('the default key of an HTTP client', () => {
  const keyOf = (options) => createHttpClient({ endpoint: '/tools', ...options }).key;

  it('differs from one account to the next, and reveals neither', () => {
    const keys = [
      {},
      { headers: { authorization: 'alice' } },
      { headers: { authorization: 'bob' } },
      { credentials: 'include' },
    ].map(keyOf);
    expect(new Set(keys).size).to.equal(4);
    expect(keys.join()).not.to.match(/alice|bob|authorization|include/);
  });

  it('is the same for the same headers, however they are written', () => {
    const forms = [
      { a: '1', B: '2' },
      [
        ['b', '2'],
        ['A', '1'],
      ],
      new Headers({ a: '1', b: '2' }),
    ];
    expect(new Set(forms.map((headers) => keyOf({ headers }))).size).to.equal(1);
  });
});
