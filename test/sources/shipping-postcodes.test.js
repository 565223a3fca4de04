import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import { createShippingRulesClient } from '../../src/sources/shipping-rules/index.ts';
import { ask } from './support.js';

const clientFor = (country, region) =>
  createShippingRulesClient({
    timeZone: 'UTC',
    cutoff: '16:00',
    country,
    regions: [{ transitDays: 1, ...region }],
  });

/** `true` or `false` for covered, or the reason why the call failed. */
const coverage = (client, region, country) =>
  ask(client, 'get_delivery', { region, country }).then(
    ({ covered }) => covered,
    ({ reason }) => reason,
  );

describe('shipping rules with a country', () => {
  for (const [country, good, bad] of [
    [
      'DE',
      ['10115', ' 10 115', 'D-10115', 'de 10115', '１０１１５', '01067'],
      ['10', '10abc', 'asdf', '101150', 'F-10115', '00000', 1067],
    ],
    ['US', ['60614', '60614-1234', '606141234', '60614 – 1234'], ['6061', '60614-12', 'Chicago']],
    ['CA', ['K1A 0B1', 'k1a0b1', 'K1A-0B1'], ['K1A', 'D1A 0B1', 'K1A 0O1', '60614']],
    ['GB', ['E1 6AN', 'e16an', 'EC1A 1BB', 'PA20 9AA', 'W1A0AX', 'GB-M1 1AE'], ['E1', 'SW1A', 'LONDON', 'E1 6A']],
    ['uk', ['E1 6AN'], ['10115']],
    ['FR', ['75001', '75 001', 'F-75001', '97400'], ['7500', '2A004']],
    ['PL', ['00-950', '00950', 'PL-00-950'], ['00-95']],
    ['JP', ['100-0001', '〒100-0001', '１００ー０００１', '1000001'], ['100', '100-00011']],
    ['CN', ['200040', '２０００４０'], ['20004', '上海']],
    ['NL', ['1012 AB', 'NL-1012ab'], ['1012']],
    ['AE', ['Dubai'], ['?!']],
  ]) {
    it(`tell a postcode of ${country} from a mistake`, async () => {
      const client = clientFor(country, { match: ['*'] });
      for (const code of good) expect(await coverage(client, code), code).to.equal(true);
      for (const code of bad) expect(await coverage(client, code), code).to.equal('invalid-region');
    });
  }

  for (const [country, pattern, inside, outside] of [
    ['GB', 'PA2 *', ['PA2 6AA', 'pa26aa', 'PA2 0AA', 'PA20 AA'], ['PA20 9AA', 'PA2 09AA']],
    ['GB', 'E1 *', ['E1 7AA', 'E17AA'], ['E17 9AA', 'E1W 1AA']],
    ['GB', 'E1 6*', ['E1 6AN'], ['E16 1AA', 'E1 7AA']],
    ['GB', 'E1*', ['E1 6AN', 'E17 9AA'], ['EC1A 1BB']],
    ['GB', 'PA20...PA38', ['PA20 9AA', 'PA38 4AA'], ['PA2 0AA', 'PA3 1AA', 'PH20 1AA']],
    ['GB', 'sw1a-1aa', ['SW1A 1AA'], ['SW1A 1AB']],
    ['CA', 'K1A *', ['k1a0b1'], ['K1B 0B1']],
    ['US', '60614', ['60614', '60614-1234'], ['60615']],
    ['US', '60614-1234', ['606141234'], ['60614', '60614-1235']],
    ['US', '00501...09999', ['00501', '09999-9999'], ['00500', '10000']],
    ['DE', '10*', ['D-10115'], ['01067']],
    ['DE', 'D-10 *', ['10115'], ['11011']],
    ['DE', '10000 … 19999', ['10000', '19999'], ['09999', '20000']],
    ['PL', '00-*', ['00950'], ['01-950']],
    ['NL', '1000...1099', ['1012 AB'], ['1100 AA']],
    ['AE', 'Dubai', ['dubai'], ['Dubai Marina']],
  ]) {
    it(`match and exclude ${pattern} in ${country}`, async () => {
      const matching = clientFor(country, { match: [pattern] });
      const excluding = clientFor(country, { match: ['*'], exclude: [pattern] });
      for (const code of [...inside, ...outside]) {
        const isInside = inside.includes(code);
        expect([await coverage(matching, code), await coverage(excluding, code)], code).to.eql([isInside, !isInside]);
      }
    });
  }

  for (const [country, patterns] of Object.entries({
    DE: [
      '10000-19999',
      '10???',
      '10115, 10117',
      '1011',
      'A*',
      '101150*',
      '1*0',
      '**',
      '19999...10000',
      '10...19',
      '10000...',
      '10000...15000...19999',
      '',
    ],
    US: ['10000-19999', '10000...199990000'],
    GB: ['E1', 'SW *', '1*', 'E1 A*', 'E1...N1', 'E1 1AA...E1 9ZZ', 'E1 6ANN*'],
    CA: ['K1 *', 'D*'],
  })) {
    it(`refuse a pattern that no postcode of ${country} could match, and name it`, () => {
      for (const pattern of patterns) {
        expect(() => clientFor(country, { match: ['*', pattern] }), pattern).to.throw('regions[0].match[1]');
        expect(() => clientFor(country, { match: ['*'], exclude: [pattern] }), pattern).to.throw('exclude[0]');
      }
    });
  }

  it('never mistake a district for a longer one, however the shopper spaces it', () => {
    const district = fc.stringMatching(/^[EP]A?[12][0-2W]?$/);
    const typed = fc.tuple(district, fc.stringMatching(/^[0-2]AW$/), fc.nat(7), fc.constantFrom('', ' ', '-'));
    return fc.assert(
      fc.asyncProperty(district, typed, async (rule, [own, rest, at, gap]) => {
        const code = (own + rest).slice(0, at) + gap + (own + rest).slice(at);
        expect(await coverage(clientFor('GB', { match: [`${rule} *`] }), code)).to.equal(rule === own);
      }),
      { seed: 15, numRuns: 300 },
    );
  });

  it('do not cover another country, whatever its postcodes look like', async () => {
    const client = clientFor('DE', { match: ['*'] });
    const asked = [
      ['10115', 'de'],
      ['75001', 'FR'],
      ['E1 6AN', 'GB'],
      ['10115', 'Germany'],
    ];
    expect(await Promise.all(asked.map((args) => coverage(client, ...args)))).to.eql([
      true,
      false,
      false,
      'invalid-arguments',
    ]);
    for (const country of ['DEU', 'XX', 49]) expect(() => clientFor(country, { match: ['*'] })).to.throw('country');
  });
});

describe('shipping rules with no country', () => {
  afterEach(() => sinon.restore());

  it('take any region, and warn of a pattern that needs a country', async () => {
    const warn = sinon.stub(console, 'warn');
    const quiet = clientFor(undefined, { match: ['60614-1234', '100-0001', 'US-CA', 'as*', 'SW1A 1AA'] });
    expect([await coverage(quiet, 'asdf', 'FR'), warn.callCount]).to.eql([true, 0]);
    const loud = clientFor(undefined, { match: ['10000-19999', '10???', '10115, 10117', '10000...19999', 'E1 *'] });
    expect([await coverage(loud, '10115'), warn.callCount]).to.eql([false, 5]);
    expect(warn.firstCall.args[0]).to.include('regions[0].match[0]');
  });
});
