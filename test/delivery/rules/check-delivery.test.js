import { expect } from 'chai';
import { checkDelivery, createToolClient } from '../../../src/entries/core.ts';
import { createShippingRulesClient } from '../../../src/sources/shipping-rules/index.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { NOW, stateOf } from '../../helpers/core.js';
import { after, check, INPUT, STOCK, verdictOf } from './helpers.js';

describe('checkDelivery', () => {
  it('gives frozen JSON with the estimate, its evidence and its end', async () => {
    const snapshot = await check();
    const estimate = { earliestDate: '2026-11-09', cutoffAt: '2026-11-08T08:00:00.000Z' };
    expect(snapshot).to.include({ kind: 'delivery', verdict: 'on-time', validUntil: after(300_000), ...estimate });
    expect(snapshot).to.include({ today: '2026-11-08', targetDate: '2026-11-09', timeZone: 'Asia/Shanghai' });
    expect(snapshot.evidence).to.eql([
      { tool: 'get_stock', state: 'known', value: { quantity: 12, availability: 'in_stock' } },
      { tool: 'get_delivery', state: 'known', value: { covered: true, ...estimate } },
    ]);
    expect(JSON.parse(JSON.stringify(snapshot))).to.eql(snapshot);
    expect(snapshot.evidence[1].value).to.be.frozen;
  });

  it('asks the named tools, and rejects on abort', async () => {
    const client = createManualClient();
    const controller = new AbortController();
    const input = { ...INPUT, productId: 42, quantity: '2', stockTool: 'stock', deliveryTool: 'quote' };
    const ending = checkDelivery(input, { client, signal: controller.signal }).catch((error) => error.name);
    expect(client.calls.map(({ name, args }) => [name, args])).to.eql([
      ['stock', { productId: '42', region: 'A' }],
      ['quote', { productId: '42', region: 'A', quantity: 2 }],
    ]);
    controller.abort();
    expect(await ending).to.equal('AbortError');
  });

  it('asks nothing with no region, or with an input that it cannot read', async () => {
    expect(await check({ input: { region: ' ' } })).to.deep.include({ status: 'idle', verdict: null, calls: [] });
    const { calls, problem, region } = await check({ input: { deliverBy: '11/09/2026' } });
    expect([calls, region]).to.eql([[], 'A']);
    expect(problem.message).to.equal('deliver-by: expected tomorrow, any or YYYY-MM-DD, got "11/09/2026"');
  });

  it('is valid until the first of expiry, cutoff and midnight', async () => {
    expect((await check({ delivery: { cutoffAt: after(1000) } })).validUntil).to.equal(after(1000));
    const late = await check({ delivery: { cutoffAt: null }, now: '2026-11-08T23:58:00+08:00' });
    expect(late.validUntil).to.equal('2026-11-08T16:00:00.000Z');
  });

  it('ends at the cutoff also where the estimate is impossible or vetoed', async () => {
    for (const flaw of [{ latestDate: '2026-11-08' }, { canPromise: false }]) {
      expect((await check({ delivery: { ...flaw, cutoffAt: after(1000) } })).validUntil).to.equal(after(1000));
    }
  });

  for (const delivery of [{ checkedAt: after(-300_001) }, { cutoffAt: after(0) }, { latestDate: '2026-11-08' }]) {
    it(`leaves no date anywhere in the snapshot after ${JSON.stringify(delivery)}`, async () => {
      const snapshot = await check({ delivery });
      expect(snapshot.evidence[1].state).to.equal('unknown');
      expect(JSON.stringify(snapshot)).not.to.match(/2026-11-09|cutoffAt/);
    });
  }

  it('tells zero stock from unknown stock and from a denial', async () => {
    const stocks = [{ quantity: 0 }, { quantity: null }, { ok: false, reason: 'denied' }];
    const snapshots = await Promise.all(stocks.map((stock) => check({ stock })));
    expect(snapshots.map(({ evidence }) => stateOf(evidence[0]))).to.eql([
      'zero',
      'unknown/invalid-result',
      'blocked/denied',
    ]);
  });

  it('reads other spellings as it reads clean data', async () => {
    const messy = await check({
      input: { region: ' A ', quantity: ' 1 ', deliverBy: ' Tomorrow', timeZone: 'asia/shanghai ', maxAge: '300000' },
      stock: { quantity: '12', availability: 'In Stock', region: 'a' },
      delivery: { covered: '1', earliestDate: '2026/11/9', latestDate: '', cutoffAt: '2026-11-08 16:00 +0800' },
    });
    expect({ ...messy, calls: [] }).to.eql({ ...(await check()), calls: [] });
  });

  for (const [key, value] of [
    ['earliestDate', '09/11/2026'],
    ['earliestDate', '2026-11-09T00:00:00Z'],
    ['cutoffAt', '2026-11-08T16:00:00'],
    ['cutoffAt', ''],
    ['timeZone', 'CST'],
    ['timeZone', '+08:00'],
  ]) {
    it(`names ${key} where it is the ambiguous "${value}"`, async () => {
      const { reason, calls } = await check({ delivery: { [key]: value } });
      expect(reason).to.equal('invalid-result');
      expect(calls[1].message).to.match(new RegExp(`^${key}: expected `));
    });
  }
});

describe('faults that delivery estimates are known for', () => {
  it('compares a cutoff in the shop’s time as an instant', async () => {
    // It is 02:00 in UTC, so the first would seem ahead and the second past if their offsets were dropped.
    expect(await verdictOf({ delivery: { cutoffAt: '2026-11-08T09:00+08:00' } })).to.equal('unknown/cutoff-passed');
    expect(await verdictOf({ delivery: { cutoffAt: '2026-11-07T19:00-08:00' } })).to.equal('on-time');
  });

  it('counts days in the result’s zone before the input’s', async () => {
    const snapshot = await check({ delivery: { timeZone: 'America/Los_Angeles' } });
    expect(snapshot).to.include({ today: '2026-11-07', targetDate: '2026-11-08', reason: 'later-date' });
  });

  for (const [timeZone, now, tomorrow, midnight] of [
    ['America/New_York', '2026-03-07T23:30-05:00', '2026-03-08', '2026-03-08T00:00-05:00'],
    ['America/New_York', '2026-03-08T00:30-05:00', '2026-03-09', '2026-03-09T00:00-04:00'],
    ['America/New_York', '2026-11-01T00:30-04:00', '2026-11-02', '2026-11-02T00:00-05:00'],
    ['America/Santiago', '2026-09-05T23:30-04:00', '2026-09-06', '2026-09-06T01:00-03:00'],
    ['Pacific/Kiritimati', '2026-12-31T23:30+14:00', '2027-01-01', '2027-01-01T00:00+14:00'],
  ]) {
    it(`neither skips nor repeats a day at ${now} in ${timeZone}`, async () => {
      const delivery = { earliestDate: tomorrow, cutoffAt: null };
      expect(await check({ now, delivery, input: { timeZone, maxAge: Infinity } })).to.include({
        verdict: 'on-time',
        targetDate: tomorrow,
        validUntil: new Date(midnight).toISOString(),
      });
    });
  }

  it('keeps Saturday’s cutoff with the shipping rules', async () => {
    const at = (time) => {
      const clock = () => Date.parse(time);
      const rules = createShippingRulesClient({
        timeZone: 'Europe/Berlin',
        cutoff: { default: '16:00', sat: '11:00' },
        workingDays: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat'],
        country: 'DE',
        regions: [{ match: ['10*'], transitDays: 1 }],
        clock,
      });
      const client = createToolClient({
        get_stock: () => STOCK,
        get_delivery: (args, context) => rules.call('get_delivery', args, context),
      });
      return checkDelivery({ productId: 'a', region: '10115', deliverBy: '2026-11-09' }, { client, clock });
    };
    expect(await at('2026-11-07T10:59+01:00')).to.include({ verdict: 'on-time', cutoffAt: '2026-11-07T10:00:00.000Z' });
    expect(await at('2026-11-07T11:00+01:00')).to.include({ reason: 'later-date', earliestDate: '2026-11-10' });
  });

  it('takes a stamp that is a little ahead of the device', async () => {
    for (const ms of [400, 30_000]) {
      const stamp = { checkedAt: new Date(NOW + ms) };
      expect(await verdictOf({ stock: stamp, delivery: stamp })).to.equal('on-time');
    }
  });

  it('makes no promise for backordered goods, whatever their count', async () => {
    for (const quantity of [99, 0, -3, null]) {
      expect(await verdictOf({ stock: { availability: 'BackOrder', quantity } })).to.equal('unavailable/backorder');
    }
  });

  it('does not take untracked goods for sold out', async () => {
    for (const quantity of [undefined, null, '', 0, -1]) {
      const stock = { availability: 'in_stock', quantity };
      expect(await verdictOf({ stock })).to.equal('on-time');
      expect(await verdictOf({ stock, input: { quantity: 2 } })).to.equal('unknown/missing');
    }
  });
});
