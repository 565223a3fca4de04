import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { readCell } from '../../../src/core/values/read-cell.ts';
import { minorDigits } from '../../../src/core/values/currencies.ts';
import { FIELD_TYPES } from '../../../src/core/values/field-types.ts';
import '../../../src/core/values/rare-types.ts';
import { readFields } from '../../../src/core/values/fields.ts';
import { fromMajorUnits } from '../../../src/core/values/money.ts';
import { readNumber } from '../../../src/core/values/scalars.ts';
import { readInstant } from '../../../src/core/values/time.ts';
import { formatValue, valueNotes } from '../../../src/base/wording/format.ts';
import { createWording } from '../../../src/base/wording/wording.ts';
import { safeUrl } from '../../../src/comparison/rules/header.ts';

const check = (property) => fc.assert(property, { seed: 20261108, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) });
const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withBoxedValues: true,
});

const SETTINGS = { currency: 'USD', unit: 'g', options: [1, 'a', true], unknownValues: [-1] };
const read = (field, v) => readCell({ v }, readFields([{ key: 'v', ...field }])[0], () => {});

describe('value readers, fuzzed', () => {
  it('let no extra that only shows spoil a value, and word whatever they read', () => {
    const junk = fc.oneof(anything, fc.integer(), fc.boolean(), fc.constantFrom('excluded', 'kg', '2026-12-01'));
    const wordings = ['en', 'zh'].map((lang) => createWording({}, lang));
    for (const [type, sound, names] of [
      ['money', { amount: 5, currency: 'USD' }, 'was format'],
      ['rating', { value: 4, max: 5 }, 'count'],
      ['stock', { availability: 'in_stock' }, 'low buyOnPage availableFrom'],
    ]) {
      const extras = fc.record(Object.fromEntries(names.split(' ').map((name) => [name, junk])));
      const field = { key: 'v', type, path: 'v' };
      check(
        fc.property(extras, (given) => {
          fc.pre(readNumber(given.count) !== 0);
          const { value } = read(field, { ...sound, ...given });
          expect(value).to.include(sound);
          for (const wording of wordings) {
            const notes = valueNotes(value, field, wording).map(({ text }) => text);
            expect(notes.join()).not.to.match(/NaN|undefined|[{}]|(stock|value)\./);
            expect(formatValue(value, field, wording)).not.to.equal('');
          }
        }),
      );
    }
  });

  it('read a metric measure exactly, however it is spelled, and never in another dimension', () => {
    const spelling = fc.constantFrom('kg', ' KG', ' kilograms', '千克', '\u00a0Kg.');
    check(
      fc.property(fc.nat(1e9), spelling, (grams, unit) => {
        for (const given of [`${grams / 1000}${unit}`, { value: grams / 1000, unit }]) {
          expect(read({ type: 'number', unit: 'g' }, given).value).to.equal(grams);
          expect(read({ type: 'number', unit: 'L' }, given).reason).to.equal('invalid-result');
        }
      }),
    );
  });

  it('show a whole number of grams in full, in whichever unit fits', () => {
    const wording = createWording({}, 'en');
    check(
      fc.property(fc.nat(1e9), (grams) => {
        const field = { type: 'number', unit: 'g' };
        const [figure, unit] = formatValue(grams, field, wording).replaceAll(',', '').split(' ');
        expect(read(field, { value: Number(figure), unit }).value).to.equal(grams);
      }),
    );
  });

  it('never throw, and give a value exactly when they say known', () => {
    const fields = readFields(FIELD_TYPES.map((type) => ({ key: type, type, path: 'v', ...SETTINGS })));
    const shaped = fc.record(
      Object.fromEntries(
        'amount currency from quantity availability value unit max count'.split(' ').map((key) => [key, anything]),
      ),
      { requiredKeys: [] },
    );
    check(
      fc.property(fc.oneof(anything, shaped, fc.stringMatching(/^-?[\d.,]{1,6} ?[a-z]{0,2}$/)), (v) => {
        for (const field of fields) {
          const cell = readCell({ v }, field, () => {});
          expect('value' in cell).to.equal(['known', 'zero'].includes(cell.state));
          expect(JSON.parse(JSON.stringify(cell))).to.eql(cell);
        }
      }),
    );
  });

  it('read a plain value alike before the full readers have come, and leave any other to them', async () => {
    const plain = await import('../../../src/core/values/field-types.ts?plain');
    const some = (...values) => fc.constantFrom(...values);
    const count = some(0, 1, 3, '3', -1, 0.05, 1.2345, 2900, 11_400, null);
    const stockSource = readFileSync(new URL('../../../src/core/values/stock.ts', import.meta.url), 'utf8');
    const extras = [...stockSource.matchAll(/readonly (\w+)\?/g)].map(([, key]) => key);
    const extra = (keys) => fc.dictionary(some(...keys), some(true, 2, 'kg'), { maxKeys: 1 });
    const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
    const level = { quantity: count, availability: some('in_stock', 'out_of_stock', 'preorder', 'InStock', null) };
    const price = { amount: count, currency: some('USD', 'usd', 'XXX'), was: count };
    for (const [type, values] of [
      ['number', count],
      ['money', merged(fc.record(price, { requiredKeys: ['amount', 'currency'] }), extra(['from', 'per', 'tax']))],
      ['stock', merged(fc.record(level, { requiredKeys: [] }), extra(extras))],
    ]) {
      const [field, wording] = [{ type, unit: 'g', path: 'v' }, createWording({}, 'en')];
      const early = plain.descriptorOf(field);
      let readEarly = 0;
      check(
        fc.property(values, (raw) => {
          const value = early.read(raw, field);
          if (value === undefined) return;
          readEarly++;
          expect(value).to.eql(read(field, raw).value);
          expect(early.format(value, field, wording)).to.equal(formatValue(value, field, wording));
        }),
      );
      expect(readEarly, type).to.be.within(10, 900);
    }
  });

  it('read every decimal price to the exact minor unit', () => {
    check(
      fc.property(
        fc.integer({ min: 0, max: 1e14 }),
        fc.constantFrom('JPY', 'USD', 'HUF', 'JOD', 'CLF'),
        (amount, currency) => {
          const digits = minorDigits(currency);
          const padded = String(amount).padStart(digits + 1, '0');
          const text = digits ? `${padded.slice(0, -digits)}.${padded.slice(-digits)}` : padded;
          for (const given of [text, Number(text)])
            expect(fromMajorUnits(given, currency)).to.eql({ amount, currency });
        },
      ),
    );
  });

  it('read an instant at any offset, and any damaged one as a number or not at all', () => {
    const two = (number) => String(Math.floor(number)).padStart(2, '0');
    check(
      fc.property(
        fc.integer({ min: 0, max: 4e12 }),
        fc.integer({ min: -720, max: 840 }),
        fc.nat(28),
        fc.string({ maxLength: 2 }),
        (time, offset, at, damage) => {
          const zone = `${offset < 0 ? '-' : '+'}${two(Math.abs(offset) / 60)}:${two(Math.abs(offset) % 60)}`;
          const text = new Date(time + offset * 60_000).toISOString().replace('Z', zone);
          expect(readInstant(text)).to.equal(time);
          expect(readInstant(text.slice(0, at) + damage + text.slice(at + 1)) ?? 0).to.be.finite;
        },
      ),
    );
  });

  it('let through no link that a browser would run', () => {
    const piece = fc.constantFrom(
      'java',
      'script',
      'JAVA',
      ':',
      '\n',
      '\t',
      ' ',
      '\0',
      '\u00a0',
      'data',
      'http',
      '/',
      'x',
    );
    check(
      fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
        const url = safeUrl(pieces.join(''), 'href');
        if (url && URL.canParse(url, 'https://shop.example'))
          expect(new URL(url, 'https://shop.example').protocol).to.match(/^https?:$/);
      }),
    );
  });
});
