import { expect } from 'chai';
import { readCell } from '../../../src/core/values/read-cell.ts';
import '../../../src/core/values/rare-types.ts';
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
  const USD = { amount: 2900, currency: 'USD' };
  table({ type: 'money' }, [
    ...all(
      ['KG', '1 kg', '1Kg'].map((per) => ({ ...USD, per })),
      known({ ...USD, per: 'kg' }),
    ),
    [{ ...USD, per: '100 g' }, known({ ...USD, per: '100 g' })],
    [{ ...USD, was: '3900', tax: 'Excluded', per: ' kg' }, known({ ...USD, was: 3900, tax: 'excluded', per: 'kg' })],
    ...all(
      [{ was: 2900 }, { was: 100 }, { was: '3900.00' }, { was: 3900.5 }, { format: 'de' }, { per: ' ' }].map(
        (extra) => ({ ...USD, ...extra }),
      ),
      known(USD),
    ),
  ]);
  table({ type: 'money', currency: 'VND' }, [
    ...all([250_000, '250000', '250000.000', '250000.00'], money(250_000, 'VND')),
    ...all(['250.000', ' 1.000 ', '1.250.000', '250,000'], INVALID),
  ]);
  for (const currency of ['JPY', 'CLP', 'IDR', 'COP', 'HUF']) table({ type: 'money', currency }, [['25.000', INVALID]]);
  table({ type: 'money', currency: 'KWD' }, [['250.000', money(250_000, 'KWD')]]);
  table({ type: 'number', unit: 'g', min: 0 }, [
    ...all(
      ['1.1 kg', '1.100KG', ' 1.1 Kilograms ', '1.1公斤', '1100 g', { value: '1.1', unit: 'KGM' }, { value: 1100 }],
      known(1100),
    ),
    ...all(['0,5 kg', '0,500 kg'], known(500)),
    ...all(['2 lbs.', '32 oz'], known(907.18474)),
    [{ value: null, unit: 'kg' }, MISSING],
    ...all(
      ['1 L', '1 stone', '-1 kg', '1,200 g', '1.200 g', '1-2 kg', '1 kg 200 g', 'kg', { value: 1, unit: {} }],
      INVALID,
    ),
  ]);
  table({ type: 'number', unit: 'pcs' }, [
    ['12 PCS', known(12)],
    ['12 kg', INVALID],
  ]);
  table({ type: 'boolean' }, [
    [' Yes', known(true)],
    ['NO', known(false)],
  ]);
  table({ type: 'rating' }, [
    ...all([4.5, '4.5', { value: 4.5, count: 'many' }, { value: '4.5', max: null }], known({ value: 4.5, max: 5 })),
    [{ value: 88, max: '100', count: '7' }, known({ value: 88, max: 100, count: 7 })],
    [{ value: 0, count: 2 }, known({ value: 0, max: 5, count: 2 })],
    ...all([{ value: 0, count: 0 }, { value: 5, count: '0' }, { count: 0 }, { value: null }], MISSING),
    ...all([88, -1, 'good', { value: 0, max: 0 }, { value: 1, max: 'ten' }, [4]], INVALID),
  ]);
  table({ type: 'list', unknownValues: ['n/a'] }, [
    [[' Red', 42, null, '', 'N/A'], known(['Red', '42'])],
    ['Red', known(['Red'])],
    ...all([[], [null, ' '], ['n/a']], MISSING),
    ...all([['a', {}], [['a']], [true], {}], INVALID),
    ...all([Array(2001).fill(1), ['x'.repeat(1001), 'y'.repeat(1000)]], { state: 'unknown', reason: 'too-large' }),
  ]);
  table({ type: 'text' }, [
    [['Red', 42], known('Red, 42')],
    [[], MISSING],
  ]);
  table({ type: 'choice', options: [{ value: 'A+', label: 'Best' }, 0, 'm', 'M', 'on hold', false] }, [
    ...all(['A+', ' a+ '], known('A+')),
    ...all([0, '0', '0.0'], known(0)),
    ['M', known('M')],
    ['On Hold', known('on hold')],
    [false, known(false)],
    ...all(['A', 'Best', ['A+'], {}], INVALID),
  ]);
  const IN_STOCK = { availability: 'in_stock' };
  const extras = { low: true, minOrder: 2, maxOrder: 4, purchasable: false, availableFrom: '2026-12-01' };
  table({ type: 'stock', path: 'v' }, [
    ...all(['in_stock', 'In Stock', 'https://schema.org/InStock', 'http://schema.org/InStock'], known(IN_STOCK)),
    ['https://schema.org/SoldOut', { state: 'zero', value: { availability: 'out_of_stock' } }],
    [{ ...IN_STOCK, ...extras }, known({ ...IN_STOCK, ...extras })],
    [{ ...IN_STOCK, low: 'few', minOrder: 0, maxOrder: Infinity, availableFrom: 'soon' }, known(IN_STOCK)],
    [{ unlimited: true }, known({ ...IN_STOCK, unlimited: true })],
    [{ atLeast: '10' }, known({ ...IN_STOCK, atLeast: 10 })],
    [{ unlimited: true, atLeast: 9, quantity: 3 }, known({ ...IN_STOCK, quantity: 3 })],
    [
      { unlimited: true, quantity: 0 },
      { state: 'zero', value: { quantity: 0, availability: 'out_of_stock' } },
    ],
    [{ atLeast: 9, availability: 'preorder' }, known({ availability: 'preorder' })],
    [{ availability: 'LimitedAvailability', quantity: 2 }, known({ ...IN_STOCK, quantity: 2 })],
    ...all([{ unlimited: false }, { atLeast: 0 }, { low: true }, 'https://schema.org/LimitedAvailability'], MISSING),
    ...all(
      ['https://schema.org/InStoreOnly', 'https://shop.example/InStock', { unlimited: true, quantity: -1 }],
      INVALID,
    ),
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

  describe('a path', () => {
    const text = (path, result) => read({ type: 'text', path }, result).value;

    it('finds a key with dots in it, at any depth', () => {
      expect(read({ key: 'Max. load', type: 'text' }, { 'Max. load': '9 kg' })).to.eql(known('9 kg'));
      expect(text('v1.2.Max. load', { v1: {}, 'v1.2': { 'Max. load': 'deep' } })).to.equal('deep');
    });

    it('prefers nesting, unless it is a list of keys', () => {
      const result = { a: { b: 'nested' }, 'a.b': 'dotted', list: ['first'] };
      const paths = ['a.b', ['a.b'], ['a', 'b'], ['list', 0]];
      expect(paths.map((path) => text(path, result))).to.eql(['nested', 'dotted', 'nested', 'first']);
    });
  });

  for (const [field, cause] of [
    [{ type: 'choice' }, /"v" needs options/],
    [{ type: 'choice', options: [] }, /needs options/],
    [{ type: 'choice', options: [1, '1'] }, /a value of its own/],
    [{ type: 'choice', options: [{ label: 'A' }] }, /needs options/],
    [{ type: 'text', path: [] }, /path/],
    [{ type: 'text', path: ['a', {}] }, /path/],
  ]) {
    it(`refuses the field ${JSON.stringify(field)}`, () => expect(() => read(field, {})).to.throw(cause));
  }

  it('follows own properties only', () => {
    expect(read({ type: 'number', path: 'a.b' }, { a: { b: 1 } })).to.eql(known(1));
    for (const path of ['constructor.name', '__proto__', 'a.length'])
      expect(read({ type: 'text', path }, { a: 'text' })).to.eql(MISSING);
  });

  it('honours notApplicable over a value', () => {
    expect(read({ type: 'number' }, { v: 0, notApplicable: ['v'] })).to.eql({ state: 'not-applicable' });
  });
});
