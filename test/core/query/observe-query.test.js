import { expect } from 'chai';
import { defineQuery, observeQuery } from '../../../src/entries/core.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { NOW, stateOf } from '../../helpers/core.js';
import { standInPage } from '../../helpers/stand-in-page.js';
import { useFakeTime } from '../../helpers/timers.js';

const stock = defineQuery({
  kind: 'stock',
  calls: (productId) => (productId ? [{ name: 'get_stock', args: { productId, region: 'A' }, maxAge: 60_000 }] : []),
  derive: (_, [evidence], now) => ({
    shows: evidence && (evidence.value?.quantity ?? stateOf(evidence)),
    isOpen: now < evidence?.value?.closesAt,
    changesAt: evidence?.value?.closesAt,
  }),
});

describe('observeQuery', () => {
  let page, client, observer, listeners;
  afterEach(() => (observer.destroy(), page.restore()));
  const { pass, sleep, countTimers } = useFakeTime();
  const observe = (options) => (observer = observeQuery(stock, 'a', { client, ...options }));
  const shows = () => observer.snapshot.shows;
  const answer = (result) => (client.calls.at(-1).resolve(result), pass());
  const fail = (error) => (client.calls.at(-1).reject(error), pass());
  const tell = (change) => ([...listeners].forEach((listener) => listener(change)), pass());

  beforeEach(() => {
    page = standInPage();
    listeners = new Set();
    client = createManualClient({
      subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    });
  });

  it('starts at once, and keeps one snapshot object until something changes', async () => {
    const { subscribe, setInput } = observe();
    const seen = [];
    const unsubscribe = subscribe((snapshot) => seen.push(snapshot.shows));
    expect([shows(), client.calls.length]).to.eql(['loading', 1]);
    await answer({ quantity: 3 });
    const { snapshot } = observer;
    setInput('a');
    await pass(5000);
    expect(observer.snapshot).to.equal(snapshot);
    unsubscribe();
    setInput('b');
    expect(seen).to.eql([3]);
  });

  it('withdraws on time on a hidden page whose device has slept', async () => {
    observe();
    await answer({ quantity: 3 });
    page.setVisible(false);
    await pass(1000);
    sleep(58_000);
    page.send('focus');
    await pass(1001);
    expect(shows()).to.equal('unknown/stale');
  });

  it('does not take over, as fresh, a result that arrived stamped too far ahead', async () => {
    const call = { name: 'get_stock', args: { productId: 'a' }, maxAge: 60_000, personal: false };
    const shared = defineQuery({
      kind: 'shared',
      calls: () => [call],
      derive: (_, [one]) => ({ shows: stateOf(one) }),
    });
    observer = observeQuery(shared, 1, { client });
    await answer({ quantity: 3, checkedAt: NOW + 31_000 });
    await pass(5000);
    observer.setInput(2);
    expect([shows(), client.calls.length]).to.eql(['loading', 2]);
  });

  it('never shows the reply to an earlier input', async () => {
    observe().setInput('b');
    client.calls[0].resolve({ quantity: 3 });
    await pass();
    expect([shows(), client.calls[0].signal.aborted]).to.eql(['loading', true]);
    observer.setInput(null);
    expect(observer.snapshot.status).to.equal('idle');
  });

  it('withdraws at expiry, and repeats under the same id', async () => {
    const { queryId } = observe().snapshot;
    await answer({ quantity: 3 });
    await pass(60_000);
    expect(shows()).to.equal(3);
    await pass(1);
    expect([shows(), client.calls[1].queryId]).to.eql(['loading', queryId]);
  });

  it('derives again at changesAt, with no call', async () => {
    observe();
    await answer({ quantity: 3, closesAt: NOW + 1234 });
    await pass(1233);
    expect(observer.snapshot.isOpen).to.equal(true);
    await pass(1);
    expect([observer.snapshot.isOpen, client.calls.length]).to.eql([false, 1]);
  });

  it('leaves no call, timer or subscription after destroy()', async () => {
    observe();
    await answer({ quantity: 3 });
    void observer.refresh();
    observer.destroy();
    observer.setInput('b');
    await pass();
    expect([client.calls.map(({ signal }) => signal.aborted), countTimers(), listeners.size]).to.eql([
      [false, true],
      0,
      0,
    ]);
  });

  describe('on a client’s news', () => {
    for (const [change, isAbout] of [
      [undefined, true],
      [{ name: 'get_stock' }, true],
      [{ name: 'get_stock', args: { productId: 'a' } }, true],
      [{ name: 'get_stock', args: { productId: 'b' } }, false],
      [{ name: 'get_price', args: { productId: 'a' } }, false],
    ]) {
      it(`${isAbout ? 'withdraws and asks again' : 'stays'} for ${JSON.stringify(change)}`, async () => {
        observe();
        await answer({ quantity: 5 });
        await tell(change);
        expect([shows(), client.calls.length]).to.eql(isAbout ? ['loading', 2] : [5, 1]);
      });
    }

    it('drops the reply that was on its way', async () => {
      observe();
      await tell();
      client.calls[0].resolve({ quantity: 5 });
      await answer({ quantity: 0 });
      expect(shows()).to.equal(0);
    });

    it('only withdraws under manual', async () => {
      void observe({ manual: true }).refresh();
      await answer({ quantity: 5 });
      await tell();
      expect([shows(), client.calls.length]).to.eql(['unknown/stale', 1]);
    });
  });

  describe('after an outage', () => {
    it('repeats a network failure once when the browser comes online, and no other failure', async () => {
      observe();
      await fail({ reason: 'network' });
      page.send('online');
      await fail({ status: 500 });
      page.send('online');
      await pass(100_000);
      expect([shows(), client.calls.length]).to.eql(['unknown/failed', 2]);
    });

    it('repeats once after Retry-After', async () => {
      observe();
      await fail({ status: 429, retryAfterMs: 3000 });
      await pass(2999);
      expect(client.calls).to.have.length(1);
      await pass(1);
      await fail({ status: 429, retryAfterMs: 3000 });
      await pass(100_000);
      expect([shows(), client.calls.length]).to.eql(['unknown/failed', 2]);
    });

    for (const error of [{ reason: 'network' }, { status: 503, retryAfterMs: 1000 }]) {
      it(`does not repeat ${JSON.stringify(error)} under manual`, async () => {
        void observe({ manual: true }).refresh();
        await fail(error);
        page.send('online');
        await pass(5000);
        expect(client.calls).to.have.length(1);
      });
    }
  });
});
