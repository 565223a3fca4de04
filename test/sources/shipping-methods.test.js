import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import * as core from '../../src/entries/core.ts';
import { createShippingRulesClient } from '../../src/sources/shipping-rules/index.ts';
import { ask } from './support.js';

const EVERYWHERE = [{ match: ['*'], transitDays: 1 }];
const SHOP = { timeZone: 'Europe/Berlin', cutoff: '16:00', country: 'DE' };
const STANDARD = { id: 'standard', label: 'Standard', regions: [{ match: ['*'], transitDays: [2, 3] }] };
const EXPRESS = {
  id: 'express',
  label: 'Express',
  price: { amount: 990, currency: 'EUR' },
  freeOver: { amount: 5000, currency: 'EUR' },
  cutoff: '12:00',
  handlingDays: 0,
  regions: [{ match: ['*'], exclude: ['27498'], transitDays: 1 }],
};
const PICKUP = {
  id: 'shop',
  label: 'Pickup',
  kind: 'pickup',
  place: 'Mitte',
  regions: [{ match: ['10*'], transitDays: 0 }],
};
const FRIDAY = '2026-11-06T13:00+01:00';

const deliver = (now, rules, region = '10115') =>
  ask(createShippingRulesClient({ ...SHOP, ...rules, clock: () => Date.parse(now) }), 'get_delivery', { region });

describe('shipping methods', () => {
  it('become options, each with its own cutoff and handling', async () => {
    const result = await deliver(FRIDAY, { handlingDays: 1, methods: [STANDARD, EXPRESS, PICKUP] });
    expect(result).to.have.keys('covered', 'options', 'timeZone');
    expect(result.options[1]).to.eql({
      id: 'express',
      label: 'Express',
      kind: 'shipping',
      price: EXPRESS.price,
      freeOver: EXPRESS.freeOver,
      earliestDate: '2026-11-10',
      latestDate: '2026-11-10',
      cutoffAt: '2026-11-09T11:00:00.000Z',
    });
    expect(result.options[0]).to.include({ earliestDate: '2026-11-11', latestDate: '2026-11-12' });
    expect(result.options[2]).to.include({ kind: 'pickup', place: 'Mitte', earliestDate: '2026-11-09' });
  });

  it('are offered only where one of their regions matches', async () => {
    const { options } = await deliver(FRIDAY, { methods: [STANDARD, EXPRESS, PICKUP] }, '27498');
    expect(options.map(({ id }) => id)).to.eql(['standard']);
    expect(await deliver(FRIDAY, { cutoff: undefined, methods: [EXPRESS] }, '27498')).to.include({ covered: false });
  });

  it('pass an excluded postcode on to the next region', async () => {
    const regions = [...EXPRESS.regions, { match: ['27*'], transitDays: 4 }];
    expect(await deliver(FRIDAY, { regions }, '27498')).to.include({ earliestDate: '2026-11-12' });
  });

  for (const [entry, rules] of [
    ['regions', { methods: [STANDARD], regions: EVERYWHERE }],
    ['methods', { methods: [] }],
    ['methods[1].id', { methods: [STANDARD, STANDARD] }],
    ['methods[0].label', { methods: [{ ...STANDARD, label: ' ' }] }],
    ['methods[0].kind', { methods: [{ ...STANDARD, kind: 'drone' }] }],
    ['methods[0].price', { methods: [{ ...STANDARD, price: 4.9 }] }],
    ['methods[0].freeOver', { methods: [{ ...EXPRESS, freeOver: { amount: 50, currency: 'USD' } }] }],
    ['methods[0].cutoff', { cutoff: undefined, methods: [STANDARD] }],
    ['methods[0].regions[0].match[0]', { methods: [{ ...STANDARD, regions: [{ match: ['1'], transitDays: 1 }] }] }],
    ['"transitDays"', { methods: [{ ...STANDARD, transitDays: 1 }] }],
    ['deliveryDays', { regions: EVERYWHERE, deliveryDays: [] }],
    ['holidays[0]', { regions: EVERYWHERE, holidays: ['25-12'] }],
    ['holidays[0]', { regions: EVERYWHERE, holidays: ['02-30'] }],
  ]) {
    it(`name ${entry} in ${JSON.stringify(rules).slice(0, 80)}`, () => {
      expect(() => createShippingRulesClient({ ...SHOP, ...rules })).to.throw(entry);
    });
  }
});

describe('a shipping calendar', () => {
  it('counts transit in the carrier’s days, and handling in the warehouse’s', async () => {
    const rules = { regions: EVERYWHERE, deliveryDays: 'tue, wed, thu, fri, sat' };
    expect(await deliver(FRIDAY, rules)).to.include({ earliestDate: '2026-11-07' });
    expect(await deliver(FRIDAY, { ...rules, handlingDays: 1 })).to.include({ earliestDate: '2026-11-10' });
  });

  it('lets a same-day parcel wait for the carrier, and a pickup not', async () => {
    const methods = [{ ...PICKUP, id: 'courier', kind: 'shipping' }, PICKUP];
    const { options } = await deliver(FRIDAY, { methods, deliveryDays: ['mon'] });
    expect(options.map(({ earliestDate }) => earliestDate)).to.eql(['2026-11-09', '2026-11-06']);
  });

  it('keeps a holiday as MM-DD in every year', async () => {
    const rules = { regions: EVERYWHERE, holidays: ['12-25', '1-1', '02-29'] };
    expect(await deliver('2026-12-24T09:00Z', rules)).to.include({ earliestDate: '2026-12-28' });
    expect(await deliver('2030-12-31T09:00Z', rules)).to.include({ earliestDate: '2031-01-02' });
  });

  it('refuses a year of holidays, in which no day could be found', () => {
    const holidays = Array.from({ length: 366 }, (_, day) =>
      new Date(Date.UTC(2028, 0, 1 + day)).toJSON().slice(5, 10),
    );
    expect(() => createShippingRulesClient({ ...SHOP, regions: EVERYWHERE, holidays })).to.throw('holidays');
  });
});

describe('the manual’s checkout', () => {
  const blockOf = (page, pattern) =>
    pattern.exec(readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))[1];

  it('joins the manual’s methods with a stock tool, and asks that once', async () => {
    const code = blockOf('delivery-check', /## At checkout.*?```js\n(.*?)```/s).replace(/^import .*/gm, '');
    const asked = [];
    const scope = {
      ...core,
      createShippingRulesClient,
      rules: JSON.parse(blockOf('shipping-rules', /```json\n(.*?)```/s)),
      cart: ['mug', { productId: 'jug', quantity: 2 }],
      stockOf: (ids) => (asked.push(ids), ids.map(() => ({ quantity: 2 }))),
    };
    const run = new Function(...Object.keys(scope), `return (async () => { ${code}; return verdict; })()`);
    expect([await run(...Object.values(scope)), asked]).to.eql(['on-time', [['mug', 'jug']]]);
  });
});
