import { expect } from 'chai';
import fc from 'fast-check';
import { NOW } from '../../helpers/core.js';
import { after, check } from './helpers.js';

const dayIn = (timeZone, days) =>
  new Date(Date.parse(new Date(NOW).toLocaleDateString('sv', { timeZone })) + days * 86_400_000)
    .toISOString()
    .slice(0, 10);

/** Orders that are on time. Stock has a count or an availability, never both, so that each is needed. */
const goodOrder = fc
  .record({
    timeZone: fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
    deliverBy: fc.constantFrom('tomorrow', 'any', '2026-12-24'),
    stock: fc.oneof(
      fc.integer({ min: 1, max: 999 }).map((quantity) => ({ quantity })),
      fc.constant({ quantity: undefined, availability: 'in_stock' }),
    ),
    days: fc.integer({ min: 0, max: 1 }),
    cutoffAt: fc.option(fc.integer({ min: 1, max: 1e8 }).map(after)),
    checkedAt: fc.integer({ min: -300_000, max: 30_000 }).map(after),
  })
  .map(({ timeZone, deliverBy, stock, days, cutoffAt, checkedAt }) => ({
    input: { timeZone, deliverBy },
    stock: { ...stock, checkedAt },
    delivery: { earliestDate: dayIn(timeZone, days), latestDate: dayIn(timeZone, 1), cutoffAt, checkedAt },
  }));

/** What no field can be read from. */
const junk = fc.oneof(
  fc.constantFrom(NaN, -Infinity, -0.5, 'null', 'N/A', '2026-02-30', '11/09/2026', '16:00', '1,000', new Date(NaN)),
  fc.string().map((text) => `?${text}`),
  fc.array(fc.oneof(fc.jsonValue(), fc.constantFrom(1, true, 'in_stock', '2026-11-09')), { maxLength: 2 }),
  fc.dictionary(fc.string(), fc.jsonValue(), { maxKeys: 2 }),
);
const missing = fc.constantFrom(undefined, null, '', ' ');
const stale = fc.oneof(fc.integer({ min: -1e11, max: -300_001 }), fc.integer({ min: 30_001, max: 1e11 })).map(after);

const set = (where, keys, values) =>
  fc.tuple(fc.constantFrom(...keys), values).map(([key, value]) => ({ [where]: { [key]: value } }));

const damage = fc.oneof(
  fc.record({ stock: fc.record({ quantity: missing, availability: missing }) }),
  set('stock', ['quantity', 'availability', 'checkedAt', 'productId', 'region'], junk),
  set('stock', ['checkedAt'], stale),
  set('delivery', ['covered', 'earliestDate'], missing),
  set('delivery', ['cutoffAt'], fc.constantFrom(undefined, '', ' ')),
  set('delivery', ['covered', 'earliestDate', 'latestDate', 'cutoffAt', 'timeZone', 'checkedAt', 'region'], junk),
  set('delivery', ['checkedAt'], stale),
  set('delivery', ['cutoffAt'], fc.integer({ min: -1e11, max: 0 }).map(after)),
  set('input', ['quantity', 'deliverBy', 'timeZone', 'maxAge'], junk),
  set('input', ['timeZone'], missing),
);

describe('a missing, malformed or stale field', () => {
  it('turns any order that is on time into unknown, with no estimate', () =>
    fc.assert(
      fc.asyncProperty(goodOrder, fc.array(damage, { minLength: 1, maxLength: 2 }), async (order, damages) => {
        expect((await check(order)).verdict).to.equal('on-time');
        const damaged = Object.fromEntries(
          Object.entries(order).map(([key, good]) => [key, Object.assign({}, good, ...damages.map((one) => one[key]))]),
        );
        const snapshot = await check(damaged);
        expect(snapshot.verdict).to.equal('unknown');
        expect(snapshot).not.to.have.any.keys('earliestDate', 'latestDate', 'cutoffAt');
      }),
      { seed: 3, numRuns: 300 },
    ));
});
