import { expect } from 'chai';
import fc from 'fast-check';
import { createShippingRulesClient } from '../../src/sources/shipping-rules/index.ts';
import { ask, failureOf } from './support.js';

const WEEK = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const RULES = {
  timeZone: 'Asia/Shanghai',
  cutoff: '16:00',
  workingDays: WEEK.slice(0, 5),
  regions: [{ match: ['A'], transitDays: 1 }],
};

const deliver = (now, rules, region = 'A') =>
  ask(createShippingRulesClient({ ...RULES, ...rules, clock: () => new Date(now).getTime() }), 'get_delivery', {
    region,
  });

describe('createShippingRulesClient', () => {
  for (const deviceZone of ['Asia/Shanghai', 'America/Los_Angeles', 'Pacific/Kiritimati']) {
    describe(`on a device in ${deviceZone}`, () => {
      const { TZ } = process.env;
      before(() => (process.env.TZ = deviceZone));
      after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));

      it("compares the cutoff with the shop's time", async () => {
        expect(await deliver('2026-11-09T15:59:59.999+08:00')).to.eql({
          covered: true,
          earliestDate: '2026-11-10',
          latestDate: '2026-11-10',
          cutoffAt: '2026-11-09T08:00:00.000Z',
          timeZone: 'Asia/Shanghai',
        });
        expect(await deliver('2026-11-09T16:00+08:00')).to.include({
          earliestDate: '2026-11-11',
          cutoffAt: '2026-11-10T08:00:00.000Z',
        });
      });

      it("counts the shop's days and holidays west of Greenwich", async () => {
        const rules = { timeZone: 'America/Los_Angeles', cutoff: '20:00', holidays: ['2026-11-10'] };
        expect(await deliver('2026-11-09T19:00-08:00', rules)).to.include({
          earliestDate: '2026-11-11',
          cutoffAt: '2026-11-10T04:00:00.000Z',
        });
      });

      it('neither skips nor repeats a day when the clocks change', async () => {
        const rules = { timeZone: 'America/New_York', cutoff: '23:45', workingDays: WEEK };
        for (const [now, earliestDate, cutoffAt] of [
          ['2026-03-07T23:30-05:00', '2026-03-08', '2026-03-08T04:45:00.000Z'],
          ['2026-03-07T23:50-05:00', '2026-03-09', '2026-03-09T03:45:00.000Z'],
          ['2026-11-01T00:30-04:00', '2026-11-02', '2026-11-02T04:45:00.000Z'],
        ]) {
          expect(await deliver(now, rules)).to.include({ earliestDate, cutoffAt });
        }
      });
    });
  }

  it("keeps Saturday's own cutoff", async () => {
    const rules = { cutoff: { sat: '11:00', default: '16:00' }, workingDays: WEEK.slice(0, 6) };
    expect(await deliver('2026-11-14T10:00+08:00', rules)).to.include({
      earliestDate: '2026-11-16',
      cutoffAt: '2026-11-14T03:00:00.000Z',
    });
    expect(await deliver('2026-11-14T12:00+08:00', rules)).to.include({
      earliestDate: '2026-11-17',
      cutoffAt: '2026-11-16T08:00:00.000Z',
    });
  });

  it('counts handling and transit in working days, from the day of the cutoff', async () => {
    const rules = { handlingDays: 2, holidays: ['2026-11-16'], regions: [{ match: ['A'], transitDays: [0, 4] }] };
    expect(await deliver('2026-11-12T09:00+08:00', rules)).to.include({
      earliestDate: '2026-11-17',
      latestDate: '2026-11-23',
      cutoffAt: '2026-11-12T08:00:00.000Z',
    });
  });

  it('takes 24:00 as the end of the day', async () => {
    expect(await deliver('2026-11-09T23:59+08:00', { cutoff: '24:00' })).to.include({
      earliestDate: '2026-11-10',
      cutoffAt: '2026-11-09T16:00:00.000Z',
    });
  });

  it('takes the first region that matches, in any case and spacing', async () => {
    const regions = [
      { match: ['SW1A 1AA', 10115], transitDays: 1 },
      { match: ['sw2', '101150', 10115], transitDays: 2 },
    ];
    const date = async (region) => (await deliver('2026-11-09T09:00+08:00', { regions }, region)).earliestDate;
    expect(await Promise.all(['sw1a1aa', 10115, ' SW2 ', '101150'].map(date))).to.eql([
      '2026-11-10',
      '2026-11-10',
      '2026-11-11',
      '2026-11-11',
    ]);
    expect(await deliver(0, { regions }, '010115')).to.eql({
      covered: false,
      cutoffAt: null,
      timeZone: RULES.timeZone,
    });
    expect(await failureOf(deliver(0, {}, ' '))).to.include({ reason: 'invalid-arguments' });
  });

  it('reads rules as people type them', async () => {
    const typed = {
      timeZone: ' Asia/Shanghai',
      cutoff: { Default: '4 PM', Saturday: '9.30' },
      workingDays: 'Mon, TUES, Wednesday, thu, fri',
      holidays: ['2026/11/10'],
      handlingDays: '1',
      regions: [{ match: 'a', transitDays: ['1', '2'] }],
    };
    const clean = { holidays: ['2026-11-10'], handlingDays: 1, regions: [{ match: ['A'], transitDays: [1, 2] }] };
    expect(await deliver('2026-11-09T01:00Z', typed)).to.eql(await deliver('2026-11-09T01:00Z', clean));
  });

  for (const [entry, rules] of [
    ['timeZone', { timeZone: 'Mars/Olympus' }],
    ['timeZone', { timeZone: undefined }],
    ['cutoff', { cutoff: '25:00' }],
    ['cutoff', { cutoff: '4' }],
    ['cutoff', { cutoff: 16.15 }],
    ['cutoff', { cutoff: { default: '16:00', caturday: '11:00' } }],
    ['cutoff.sat', { cutoff: { default: '16:00', sat: 'noonish' } }],
    ['cutoff: expected a time for tue', { cutoff: { mon: '16:00' } }],
    ['workingDays', { workingDays: [] }],
    ['workingDays[1]', { workingDays: ['mon', 2] }],
    ['holidays[1]', { holidays: ['2026-01-01', '01/02/2026'] }],
    ['holidays[0]', { holidays: ['2026-02-30'] }],
    ['"holiday"', { holiday: ['2026-01-01'] }],
    ['handlingDays', { handlingDays: 1e9 }],
    ['handlingDays', { handlingDays: -1 }],
    ['handlingDays', { handlingDays: null }],
    ['regions', { regions: undefined }],
    ['regions[0]', { regions: [null] }],
    ['regions[0].match[0]', { regions: [{ match: ['1*0'], transitDays: 1 }] }],
    ['regions[0].transitDays', { regions: [{ match: ['A'] }] }],
    ['regions[0].transitDays', { regions: [{ match: ['A'], transitDays: [3, 1] }] }],
    ['regions[0].transitDays', { regions: [{ match: ['A'], transitDays: [null, 3] }] }],
    ['regions[0].transitDays', { regions: [{ match: ['A'], transitDays: 1.5 }] }],
    ['clock', { clock: 5 }],
  ]) {
    it(`names ${entry} in ${JSON.stringify(rules)}`, () => {
      expect(() => createShippingRulesClient({ ...RULES, ...rules })).to.throw(entry);
    });
  }

  it('gets past years of holidays', async () => {
    const holidays = Array.from({ length: 3653 }, (_, day) =>
      new Date(Date.UTC(2026, 0, 1 + day)).toJSON().slice(0, 10),
    );
    expect(await deliver('2026-11-09T01:00Z', { holidays })).to.include({ earliestDate: '2036-01-03' });
  });

  it('fails, and does not hang, on a clock that gives no time', async () => {
    expect(await failureOf(deliver(NaN))).to.be.an('error');
  });

  it('has only get_delivery, and a key that follows the rules', () => {
    const client = createShippingRulesClient(RULES);
    expect(['get_delivery', 'get_stock'].map(client.has)).to.eql([true, false]);
    expect(createShippingRulesClient(structuredClone(RULES)).key).to.equal(client.key);
    expect(createShippingRulesClient({ ...RULES, cutoff: '15:00' }).key).not.to.equal(client.key);
  });

  it("agrees with Intl's wall clock in any zone", () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
        fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2030, 0) }),
        async (timeZone, now) => {
          const wall = (time) => new Date(time).toLocaleString('sv', { timeZone }).split(' ');
          const regions = [{ match: ['A'], transitDays: 0 }];
          const { cutoffAt, earliestDate } = await deliver(now, { timeZone, regions, workingDays: WEEK });
          const [today, time] = wall(now);
          expect(wall(cutoffAt)).to.eql([earliestDate, '16:00:00']);
          expect(Date.parse(earliestDate) - Date.parse(today)).to.equal(time < '16' ? 0 : 86_400_000);
        },
      ),
      { seed: 7, numRuns: 300 },
    ));
});
