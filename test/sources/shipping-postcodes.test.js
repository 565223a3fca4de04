import { expect } from 'chai';
import fc from 'fast-check';
import { createShippingRulesClient } from '../../src/sources/shipping-rules/index.ts';
import { ask, failureOf } from './support.js';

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
    [
      'US',
      ['60614', '60614-1234', '606141234', '60614 – 1234', '60614.', '60614,', 'USA 60614'],
      ['6061', '60614-12', 'Chicago'],
    ],
    ['CA', ['K1A 0B1', 'k1a0b1', 'K1A-0B1'], ['K1A', 'D1A 0B1', 'K1A 0O1', '60614']],
    ['GB', ['E1 6AN', 'e16an', 'EC1A 1BB', 'PA20 9AA', 'W1A0AX', 'GB-M1 1AE'], ['E1', 'SW1A', 'LONDON', 'E1 6A']],
    ['uk', ['E1 6AN'], ['10115']],
    ['FR', ['75001', '75 001', 'F-75001', '97400', '75008 CEDEX 08', '75008 Paris Cedex'], ['7500', '2A004']],
    ['PL', ['00-950', '00950', 'PL-00-950'], ['00-95']],
    ['JP', ['100-0001', '〒100-0001', '１００ー０００１', '1000001'], ['100', '100-00011']],
    ['CN', ['200040', '２０００４０'], ['20004', '上海']],
    ['NL', ['1012 AB', 'NL-1012ab'], ['1012']],
    ['LI', ['FL-9490', 'LI 9490'], ['949']],
    ['IN', ['११०००१'], ['११०००']],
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
    ['GB', 'E1 *', ['E1 7AA', 'E17AA', 'E1W 1AA'], ['E17 9AA']],
    ['GB', 'E1 6*', ['E1 6AN'], ['E16 1AA', 'E1 7AA']],
    ['GB', 'E1*', ['E1 6AN', 'E1W 1AA'], ['E17 9AA', 'EC1A 1BB']],
    ['GB', 'EC1 *', ['EC1A 1BB'], ['EC2A 1BB']],
    ['GB', 'EC1A*', ['EC1A 1BB'], ['EC1M 1BB']],
    ['GB', 'E16*', ['E16 1AA'], ['E1 6AN']],
    ['GB', 'SW1A1*', ['SW1A 1AA'], ['SW1A 2AA']],
    ['GB', 'G*', ['G1 1AA', 'G77 5AA'], ['GU1 1AA']],
    ['GB', 'gu*', ['GU1 1AA'], ['G1 1AA']],
    ['IR', '11*', ['۱۱۹۳۶۵۳۴۷۱', '١١٩٣٦-٥٣٤٧١'], ['۱۲۹۳۶۵۳۴۷۱']],
    ['SA', '12271', ['12271', '12271-6435', 'SA-12271'], ['12272', '122710']],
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
    GB: ['E1', 'SW *', '1*', 'E1 A*', 'E1...N1', 'E1 1AA...E1 9ZZ', 'E1 6ANN*', 'E1 61*'],
    CA: ['K1 *', 'D*'],
    TW: ['100-116'],
    AT: ['10..19'],
    AE: ['1000-1999', 'Dubai, Ajman'],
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
        expect(await coverage(clientFor('GB', { match: [`${rule} *`] }), code)).to.equal(
          own === rule || own === `${rule}W`,
        );
      }),
      { seed: 15, numRuns: 300 },
    );
  });

  it('show the form in a refusal, with an example that they accept', async () => {
    for (const country of 'DE US GB GG IM JE CA IE NL JP PL PT BR TW'.split(' ')) {
      const client = clientFor(country, { match: ['*'] });
      const { message } = await failureOf(ask(client, 'get_delivery', { region: 'x' }));
      expect(await coverage(client, /such as "(.+)"$/.exec(message)[1]), country).to.equal(true);
    }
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
  it('match whole codes, in any case and spacing', async () => {
    const client = clientFor(undefined, { match: ['96813', 'US-CA', 'Region A', '北京（城区）'] });
    const codes = ['us-ca', 'regiona', '北京（城区）', '96813-1234', 'Region'];
    expect(await Promise.all(codes.map((code) => coverage(client, code, 'FR')))).to.eql([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  it('ask for one where a rule is about postcodes', () => {
    for (const pattern of ['*', '10*', 'E1 *', '10000-19999', '10???', '10115, 10117', '10000...19999', '1…9']) {
      expect(() => clientFor(undefined, { match: ['A', pattern] }), pattern).to.throw(/match\[1\].+country/);
    }
    expect(() => clientFor(undefined, { match: ['A'], exclude: ['B'] })).to.throw(/exclude.+country/);
  });
});

describe('shipping rules for several countries', () => {
  const rules = (country, match) => ({
    timeZone: 'UTC',
    cutoff: '16:00',
    country,
    regions: [{ match, transitDays: 1 }],
  });

  it('go by the call’s country, and never guess it', async () => {
    const client = createShippingRulesClient([rules('DE', ['10*']), rules('fr', ['75*'])]);
    const answers = ['DE', 'FR', 'GB', undefined].map((country) => coverage(client, '75001', country));
    expect(await Promise.all(answers)).to.eql([false, true, false, 'invalid-arguments']);
    expect(await ask(client, 'get_countries', {})).to.eql({ countries: ['DE', 'FR'] });
  });

  it('name the set that is at fault', () => {
    for (const [other, entry] of [
      [rules('DE', ['*']), 'options[1].country'],
      [rules(undefined, ['A']), 'options[1].country'],
      [rules('AT', ['10115']), 'options[1].regions[0].match[0]'],
    ]) {
      expect(() => createShippingRulesClient([rules('DE', ['*']), other])).to.throw(entry);
    }
    expect(() => createShippingRulesClient([])).to.throw('at least one');
  });
});
