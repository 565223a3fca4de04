import { expect } from 'chai';
import { readCell } from '../../../src/core/values/cell.ts';
import { readFields } from '../../../src/core/values/fields.ts';

const INVALID = { state: 'unknown', reason: 'invalid-result' };
const MISSING = { state: 'unknown', reason: 'missing' };
const known = (value) => ({ state: 'known', value });
const money = (amount, currency) => known({ amount, currency });

const read = (field, result) => readCell(result, readFields([{ key: 'v', ...field }])[0], () => {});

function table(field, cases) {
  describe(JSON.stringify(field), () => {
    for (const [raw, expected] of cases) {
      it(`reads ${JSON.stringify(raw)?.slice(0, 60)}`, () => expect(read(field, { v: raw })).to.eql(expected));
    }
  });
}
const all = (values, expected) => values.map((value) => [value, expected]);

describe('reading a cell', () => {
  table({ type: 'text' }, [
    ['0', known('0')],
    [0, known('0')],
    [' Nylon ', known('Nylon')],
    ['x'.repeat(2000), known('x'.repeat(2000))],
    ['x'.repeat(2001), { state: 'unknown', reason: 'too-large' }],
    ...all([undefined, null, '', ' \u00a0'], MISSING),
    ...all([true, {}, [{}], NaN], INVALID),
  ]);
  table({ type: 'number' }, [
    ...all([4.5, '4.5', ' 4.50 ', '+4.5'], known(4.5)),
    ...all([0, '0', '0.0', -0, '-0'], known(0)),
    ...all(
      ['1,234', '4,5', '1e3', '0x10', '4.5 kg', 'Infinity', '9'.repeat(400), Infinity, NaN, true, [], {}],
      INVALID,
    ),
  ]);
  table({ type: 'number', min: 0, unknownValues: [-1, 'N/A'] }, [
    ...all([-1, '-1.0', ' n/a '], MISSING),
    [-2, INVALID],
    [0, known(0)],
  ]);
  table({ type: 'boolean' }, [
    ...all([true, 1, '1', 'TRUE'], known(true)),
    ...all([false, 0, '0', ' false '], known(false)),
    ...all([2, 'maybe', [1]], INVALID),
  ]);
  table({ type: 'money' }, [
    [{ amount: 2900, currency: 'USD' }, money(2900, 'USD')],
    [{ amount: '2900', currency: ' usd ' }, money(2900, 'USD')],
    [{ amount: 0, currency: 'USD' }, money(0, 'USD')],
    [{ amount: 5, currency: 'USD', from: true }, known({ amount: 5, currency: 'USD', from: true })],
    [{ amount: null, currency: 'USD' }, MISSING],
    ...all(
      [
        { amount: '29.00', currency: 'USD' },
        { amount: 29.5, currency: 'USD' },
        { amount: 1 },
        { amount: 1, currency: 'ABC' },
        29,
      ],
      INVALID,
    ),
  ]);
  table({ type: 'money', currency: 'eur' }, [
    ...all([8.2, '8.20', '8.200'], money(820, 'EUR')),
    [1.005 + 0.005, money(101, 'EUR')],
    [19.99, money(1999, 'EUR')],
    ...all(['8.205', '8,20', '€8'], INVALID),
  ]);
  table({ type: 'money', currency: 'JOD' }, [[20, money(20_000, 'JOD')]]);
  table({ type: 'money', currency: 'JPY' }, [
    ['1400', money(1400, 'JPY')],
    [14.5, INVALID],
  ]);
  table({ type: 'date' }, [
    ...all(['2026-11-09', ' 2026/11/9 ', '2026.11.09', '2026年11月9日'], known('2026-11-09')),
    ...all(['2026-02-30', '2026-13-01', '09/11/2026', '2026-11-09T00:00:00Z', 20261109], INVALID),
  ]);
  table({ type: 'datetime' }, [
    ...all(
      [
        '2026-11-08T02:00:00Z',
        '2026-11-08t02:00z',
        '2026-11-08 10:00:00+08:00',
        '2026-11-08T10:00:00.000000+0800',
        '2026-11-07 21:00:00 -05',
        '20261108T020000Z',
        new Date('2026-11-08T02:00Z'),
      ],
      known('2026-11-08T02:00:00.000Z'),
    ),
    ...all(
      ['2026-11-08T10:00:00', '2026-11-08', '2026-02-30T10:00Z', '2026-11-08T25:00Z', 1794103200, new Date(NaN)],
      INVALID,
    ),
  ]);
  table({ type: 'stock', path: 'v' }, [
    ...all(
      [3, '3', { quantity: '3' }, { quantity: 3, availability: 'In Stock' }],
      known({ quantity: 3, availability: 'in_stock' }),
    ),
    ...all([0, { quantity: '0' }], { state: 'zero', value: { quantity: 0, availability: 'out_of_stock' } }),
    [
      { quantity: 5, availability: 'OUT_OF_STOCK' },
      { state: 'zero', value: { availability: 'out_of_stock' } },
    ],
    ...all(
      [0, -4, null].map((quantity) => ({ quantity, availability: 'in_stock' })),
      known({ availability: 'in_stock' }),
    ),
    [{ quantity: -2, availability: 'backorder' }, known({ availability: 'backorder' })],
    ...all([{}, { quantity: null }, { quantity: '', availability: null }], MISSING),
    ...all([-1, 1.5, { quantity: 'lots' }, { quantity: false }, { quantity: 3, availability: 'maybe' }], INVALID),
  ]);

  it('follows own properties only', () => {
    expect(read({ type: 'number', path: 'a.b' }, { a: { b: 1 } })).to.eql(known(1));
    for (const path of ['constructor.name', '__proto__', 'a.length'])
      expect(read({ type: 'text', path }, { a: 'text' })).to.eql(MISSING);
  });

  it('honours notApplicable over a value', () => {
    expect(read({ type: 'number' }, { v: 0, notApplicable: ['v'] })).to.eql({ state: 'not-applicable' });
  });
});
