// What tools send, each beside what a page must make of it. A reply's values hold its serial number `n`, so a figure on
// the page tells which reply it came from.
import fc from 'fast-check';

export const INVALID = 'unknown/invalid-result';
export const MISSING = 'unknown/missing';

/** Ways for a whole call to fail. Several carry a zero or an empty list, which must not show. */
const NOTHING = { quantity: 0, weightGrams: 0, covered: false, recordIds: [] };
export const FAILURES = {
  error: () => ({ thrown: new Error('Boom'), shows: 'unknown/failed' }),
  'throws nothing': () => ({ thrown: undefined, shows: 'unknown/failed' }),
  403: () => ({ thrown: { status: 403 }, shows: 'blocked/denied' }),
  504: () => ({ thrown: { status: 504 }, shows: 'unknown/timeout' }),
  offline: () => ({ thrown: { reason: 'network' }, shows: 'unknown/network' }),
  null: () => ({ result: null, shows: 'unknown/not-found' }),
  list: () => ({ result: [], shows: INVALID }),
  zero: () => ({ result: 0, shows: INVALID }),
  'not ok': () => ({ result: { ...NOTHING, ok: false }, shows: 'unknown/failed' }),
  denied: () => ({ result: { ...NOTHING, error: 'No', reason: 'denied' }, shows: 'blocked/denied' }),
  'timed out': () => ({ result: { ...NOTHING, status: 'timeout' }, shows: 'unknown/timeout' }),
  undatable: () => ({ result: { ...NOTHING, checkedAt: 'yesterday' }, shows: INVALID }),
  misaddressed: () => ({ result: { ...NOTHING, productId: 'other', queryId: 'other' }, shows: INVALID }),
};

const known = (raw, figure, facts) => ({ raw, shows: `known ${figure}`, figure, ...facts });
const lacking = (raw, shows) => ({ raw, shows });
const money = (amount, currency) => known({ amount, currency }, amount, { currency });

/** For each field, the forms that its value comes in. The first is the usual one. */
export const VALUES = {
  weightGrams: {
    number: (n) => known(n, n),
    string: (n) => known(` ${n} `, n),
    zero: () => known(0, 0),
    null: () => lacking(null, MISSING),
    blank: () => lacking('', MISSING),
    words: () => lacking('N/A', INVALID),
    NaN: () => lacking(NaN, INVALID),
    negative: () => lacking(-1, INVALID),
    false: () => lacking(false, INVALID),
    list: () => lacking([], INVALID),
    long: () => lacking('0'.repeat(2001), 'unknown/too-large'),
  },
  price: {
    dollars: (n) => money(n, 'USD'),
    euros: (n) => money(n, 'EUR'),
    free: () => money(0, 'USD'),
    absent: () => lacking(undefined, MISSING),
    'no amount': () => lacking({ amount: null, currency: 'USD' }, MISSING),
    'major units': () => lacking({ amount: '29.00', currency: 'USD' }, INVALID),
    'no currency': (n) => lacking(n, INVALID),
  },
  stock: {
    count: (n) => known({ quantity: n }, n, { count: n }),
    string: (n) => known({ quantity: `${n}` }, n, { count: n }),
    'last one': () => known({ quantity: 1 }, 1, { count: 1 }),
    uncounted: () => ({ raw: { availability: 'in_stock' }, shows: 'known' }),
    backorder: () => ({ raw: { availability: 'backorder', quantity: 0 }, shows: 'known', obstacle: 'backorder' }),
    none: () => ({ raw: { quantity: 0 }, shows: 'zero', obstacle: 'out-of-stock' }),
    absent: () => lacking({}, MISSING),
    null: () => lacking({ quantity: null }, MISSING),
    blank: () => lacking({ quantity: ' ' }, MISSING),
    negative: () => lacking({ quantity: -1 }, INVALID),
    false: () => lacking({ quantity: false }, INVALID),
  },
};

/** `usual` most of the time. */
export const mostly = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, fc.constantFrom(...others));

export const formOf = (table) => mostly(...Object.keys(table));

/** A reply of any kind. `age` is that of its `checkedAt`, if it has one. */
export const replyOf = (forms) =>
  fc.record(
    {
      failure: mostly(null, ...Object.keys(FAILURES)),
      age: mostly(null, 0, 4000, 299_000, 300_000, 300_001, 7_200_000, -30_000, -30_001),
      wrapped: mostly(false, true),
      ...forms,
    },
    { noNullPrototype: true },
  );

export const productForms = Object.fromEntries(Object.entries(VALUES).map(([key, table]) => [key, formOf(table)]));

/** The values of one product or record: as a tool sends them, and as the model holds them. */
export function makeProduct(reply, n) {
  const values = Object.fromEntries(Object.keys(VALUES).map((key) => [key, VALUES[key][reply[key]](n)]));
  return { values, result: { ...values.stock.raw, price: values.price.raw, weightGrams: values.weightGrams.raw } };
}
