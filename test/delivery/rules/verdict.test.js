import { expect } from 'chai';
import { inspect } from 'node:util';
import { after, check, verdictOf } from './helpers.js';

const show = (value) => inspect(value, { breakLength: Infinity });

/** The verdict table, in order. Each row lists the changes to a good order that fit it. */
const ROWS = [
  [
    ['unknown/invalid-arguments', { input: { deliverBy: 'soon' } }],
    ['unknown/invalid-arguments', { input: { deliverBy: '2026-02-30' } }],
    ['unknown/invalid-arguments', { input: { quantity: 0 } }],
    ['unknown/invalid-arguments', { input: { quantity: 1.5 } }],
    ['unknown/invalid-arguments', { input: { timeZone: 'Mars/Olympus' } }],
  ],
  [
    ['nothing-to-ship', { stock: { ships: false } }],
    ['nothing-to-ship', { stock: { ships: 'no', quantity: undefined } }],
  ],
  [
    ['unknown/denied', { stock: { ok: false, reason: 'denied' } }],
    ['unknown/timeout', { stock: { status: 'timeout' } }],
    ['unknown/invalid-result', { stock: { productId: 'SKU-02' } }],
  ],
  [
    ['unknown/network', { delivery: { ok: false, reason: 'network' } }],
    ['unknown/not-planned', { delivery: { ok: false, reason: 'not-planned' } }],
    ['unknown/invalid-result', { delivery: { region: 'B' } }],
  ],
  [
    ['unknown/invalid-result', { delivery: { timeZone: 'Nowhere' } }],
    ['unknown/invalid-result', { stock: { quantity: undefined } }],
    ['unknown/invalid-result', { stock: { quantity: -1 } }],
    ['unknown/invalid-result', { stock: { availability: 'maybe' } }],
    ['unknown/invalid-result', { stock: { availability: 'in_stock', quantity: 'lots' } }],
    ['unknown/invalid-result', { stock: { minOrder: 'six' } }],
    ['unknown/invalid-result', { stock: { maxOrder: 0 } }],
    ['unknown/invalid-result', { stock: { purchasable: 'perhaps' } }],
    ['unknown/invalid-result', { delivery: { options: 'express' } }],
    ['unknown/invalid-result', { delivery: { covered: undefined } }],
    ['unknown/invalid-result', { delivery: { earliestDate: undefined } }],
    ['unknown/invalid-result', { delivery: { cutoffAt: undefined } }],
    ['unknown/invalid-result', { delivery: { latestDate: 'Friday' } }],
    ['unknown/invalid-result', { delivery: { covered: false, earliestDate: 'never' } }],
  ],
  [
    ['unknown/stale', { stock: { checkedAt: after(-300_001) } }],
    ['unknown/stale', { delivery: { checkedAt: after(-300_001) } }],
    ['unknown/stale', { stock: { checkedAt: after(30_001) } }],
    ['unknown/stale', { stock: { checkedAt: after(-1001) }, input: { maxAge: 1000 } }],
  ],
  [
    ['unavailable/not-for-sale', { stock: { purchasable: false } }],
    ['unavailable/not-for-sale', { stock: { purchasable: 'false' } }],
    ['unavailable/not-for-sale', { stock: { purchasable: 0, quantity: undefined } }],
  ],
  [
    ['unavailable/backorder', { stock: { availability: 'backorder' } }],
    ['unavailable/backorder', { stock: { backorders: true }, input: { quantity: 13 } }],
    ['unavailable/preorder', { stock: { availability: 'preorder' } }],
    ['unavailable/out-of-stock', { stock: { quantity: 0 } }],
    ['unavailable/out-of-stock', { stock: { availability: 'out_of_stock' } }],
    ['unavailable/not-enough-stock', { input: { quantity: 13 } }],
    ['unavailable/not-enough-stock', { stock: { unlimited: true, atLeast: 20 }, input: { quantity: 13 } }],
  ],
  [
    ['unavailable/quantity-not-allowed', { stock: { minOrder: 6 } }],
    ['unavailable/quantity-not-allowed', { stock: { maxOrder: '2' }, input: { quantity: 3 } }],
    ['unavailable/quantity-not-allowed', { stock: { orderStep: 6 }, input: { quantity: 8 } }],
  ],
  [
    ['unavailable/not-covered', { delivery: { covered: false } }],
    ['unavailable/not-covered', { delivery: { covered: false, earliestDate: undefined, cutoffAt: undefined } }],
  ],
  [
    ['unknown/missing', { stock: { availability: 'in_stock', quantity: undefined }, input: { quantity: 2 } }],
    ['unknown/missing', { stock: { atLeast: 5, quantity: undefined }, input: { quantity: 6 } }],
  ],
  [
    ['unknown/no-time-zone', { input: { timeZone: undefined } }],
    ['unknown/no-time-zone', { input: { timeZone: undefined, deliverBy: 'any' } }],
  ],
  [
    ['unknown/cutoff-passed', { delivery: { cutoffAt: after(0) } }],
    ['unknown/cutoff-passed', { delivery: { cutoffAt: after(-1) } }],
  ],
  [
    ['unknown/invalid-result', { delivery: { earliestDate: '2026-11-20', latestDate: '2026-11-19' } }],
    ['unknown/invalid-result', { delivery: { earliestDate: '2026-11-07' } }],
  ],
  [
    ['unavailable/later-date', { delivery: { earliestDate: '2026-11-10' } }],
    ['unavailable/later-date', { input: { deliverBy: '2026-11-08' } }],
  ],
  [['unknown/date-range', { delivery: { latestDate: '2026-11-10' } }]],
  [
    ['on-time', {}],
    ['on-time', { stock: { quantity: undefined, unlimited: true }, input: { quantity: 900 } }],
    ['on-time', { stock: { quantity: undefined, atLeast: 5 }, input: { quantity: 5 } }],
    ['on-time', { stock: { minOrder: 6, maxOrder: 6, orderStep: 3 }, input: { quantity: 6 } }],
    ['on-time', { stock: { unlimited: 'true', quantity: null, minOrder: 0, purchasable: 1 }, input: { quantity: 2 } }],
    ['on-time', { stock: { backorders: true }, input: { quantity: 12 } }],
    ['on-time', { input: { quantity: 12 } }],
    ['on-time', { input: { timeZone: undefined }, delivery: { timeZone: 'Asia/Shanghai' } }],
    ['on-time', { input: { deliverBy: 'any' }, delivery: { earliestDate: '2027-01-04', latestDate: '2027-02-01' } }],
    ['on-time', { input: { deliverBy: '2026-11-12' }, delivery: { latestDate: '2026-11-12' } }],
    ['on-time', { delivery: { earliestDate: '2026-11-08' } }],
    ['on-time', { delivery: { cutoffAt: null } }],
    ['on-time', { delivery: { cutoffAt: after(1) } }],
    ['on-time', { stock: { checkedAt: after(-300_000) } }],
  ],
];

describe('the verdict table', () => {
  for (const [verdict, changes] of ROWS.flat()) {
    it(`gives ${verdict} for ${show(changes)}`, async () => expect(await verdictOf(changes)).to.equal(verdict));
  }

  it('lets the earlier of any two rows decide', async () => {
    const rows = ROWS.map(([first]) => first);
    for (const [index, [verdict, earlier]] of rows.entries()) {
      for (const [, later] of rows.slice(index + 1)) {
        // A stock result that is refused or too old says nothing of shipping.
        if (earlier.stock?.ships === false && (later.stock?.ok === false || later.stock?.checkedAt)) continue;
        const both = Object.fromEntries(
          ['stock', 'delivery', 'input'].map((key) => [key, { ...later[key], ...earlier[key] }]),
        );
        expect(await verdictOf(both), show(both)).to.equal(verdict);
      }
    }
  });

  it('gives an estimate only with a verdict that rests on it', async () => {
    for (const [verdict, changes] of ROWS.flat()) {
      const snapshot = await check(changes);
      const keys = ['earliestDate', 'cutoffAt'].filter((key) => key in snapshot);
      expect(keys, show(changes)).to.have.length(/on-time|later-date|date-range/.test(verdict) ? 2 : 0);
    }
  });
});
