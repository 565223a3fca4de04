import { expect } from 'chai';
import fc from 'fast-check';
import { readCell } from '../../../src/core/values/cell.ts';
import { minorDigits } from '../../../src/core/values/currencies.ts';
import { readFields } from '../../../src/core/values/fields.ts';
import { fromMajorUnits } from '../../../src/core/values/money.ts';
import { readInstant } from '../../../src/core/values/time.ts';
import { safeUrl } from '../../../src/core/values/url.ts';

const check = (property) => fc.assert(property, { seed: 20261108, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) });
const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withBoxedValues: true,
});

describe('value readers, fuzzed', () => {
  it('never throw, and give a value exactly when they say known', () => {
    const types = ['text', 'number', 'boolean', 'money', 'date', 'datetime', 'stock'];
    const fields = readFields(
      types.map((type) => ({ key: type, type, path: 'v', currency: 'USD', unknownValues: [-1] })),
    );
    const shaped = fc.record(
      { amount: anything, currency: anything, from: anything, quantity: anything, availability: anything },
      { requiredKeys: [] },
    );
    check(
      fc.property(fc.oneof(anything, shaped), (v) => {
        for (const field of fields) {
          const cell = readCell({ v }, field, () => {});
          expect('value' in cell).to.equal(['known', 'zero'].includes(cell.state));
          expect(JSON.parse(JSON.stringify(cell))).to.eql(cell);
        }
      }),
    );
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
