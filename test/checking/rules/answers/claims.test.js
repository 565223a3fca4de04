import { expect } from 'chai';
import fc from 'fast-check';
import { claim, claiming, comparison, KETTLES, kettlesWith, outcome, usd } from './helpers.js';

/** `cases` maps a claim, written as `kind product field other`, to its outcome. */
async function expectOutcomes(snapshot, cases) {
  const settled = await snapshot;
  const judge = (words) => outcome(claiming([claim(...words.split(' '))]), settled);
  expect(Object.fromEntries(Object.keys(cases).map((words) => [words, judge(words)]))).to.eql(cases);
}

describe('checkAnswer on claims', () => {
  it('counts ties as lowest and highest, but not as lower or higher', () =>
    expectOutcomes(comparison(), {
      'lowest a price': 'accepted',
      'lowest c price': 'accepted',
      'lowest b price': 'false-claim',
      'highest a capacityLiters': 'accepted',
      'lower a price c': 'false-claim',
      'lower a price b': 'accepted',
      'higher a price b': 'false-claim',
      'lower a price a': 'false-claim',
      'same a price c': 'accepted',
      'same a price b': 'false-claim',
    }));

  it('counts zero as known', () =>
    expectOutcomes(comparison(), {
      'value b stock': 'accepted',
      'lowest b stock': 'accepted',
      'unknown b stock': 'false-claim',
    }));

  it('supports nothing about a product or field that is not in the table', () =>
    expectOutcomes(comparison(), {
      'value z price': 'unsupported-claim',
      'unknown z price': 'unsupported-claim',
      'unknown a colour': 'unsupported-claim',
      'value a constructor': 'unsupported-claim',
      'value __proto__ price': 'unsupported-claim',
      'lower a price z': 'unsupported-claim',
      'value a price z': 'unsupported-claim',
      'lower a price': 'unsupported-claim',
    }));

  it('ranks nothing while one value is unknown, but accepts saying so and comparing the rest', () =>
    expectOutcomes(comparison(kettlesWith('b', { weightGrams: null })), {
      'lowest c weightGrams': 'unsupported-claim',
      'value b weightGrams': 'unsupported-claim',
      'same b weightGrams b': 'unsupported-claim',
      'unknown b weightGrams': 'accepted',
      'lower c weightGrams a': 'accepted',
    }));

  it('takes a blocked cell for unknown', () =>
    expectOutcomes(comparison(KETTLES, { plan: [] }), { 'unknown a price': 'accepted' }));

  it('takes what does not apply for neither a value nor unknown', () =>
    expectOutcomes(comparison(kettlesWith('a', { notApplicable: ['price'] })), {
      'value a price': 'unsupported-claim',
      'unknown a price': 'false-claim',
    }));

  for (const price of [
    usd(4900, { from: true }),
    { amount: 4900, currency: 'EUR' },
    usd(4900, { per: 'kg' }),
    usd(4900, { tax: 'excluded' }),
  ]) {
    it(`compares no price with ${JSON.stringify(price)}`, () =>
      expectOutcomes(comparison(kettlesWith('c', { price })), {
        'value c price': 'accepted',
        'lowest a price': 'unsupported-claim',
        'lower c price b': 'unsupported-claim',
        'same a price c': 'unsupported-claim',
        'lower a price b': 'accepted',
      }));
  }

  it('finds text the same or not, and never lower', () => {
    const records = { a: { finish: 'Matt' }, b: { finish: 'Matt' }, c: { finish: 'Gloss' } };
    return expectOutcomes(comparison(records, { fields: [{ key: 'finish', type: 'text' }] }), {
      'same a finish b': 'accepted',
      'same a finish c': 'false-claim',
      'lowest c finish': 'unsupported-claim',
    });
  });

  it('compares ratings as shares, choices by their order, and lists as sets', () => {
    const records = {
      a: { reviews: { value: 4.4, count: 9 }, grade: 'A', ports: ['USB', 'HDMI'] },
      b: { reviews: { value: 88, max: 100 }, grade: 'C', ports: ['HDMI', 'USB'] },
      c: { reviews: { value: 7, max: 10 }, grade: 'B', ports: ['USB'] },
    };
    const fields = [
      'reviews',
      { key: 'grade', type: 'choice', options: ['C', 'B', 'A'] },
      { key: 'ports', type: 'list' },
    ];
    return expectOutcomes(comparison(records, { fields }), {
      'same a reviews b': 'accepted',
      'higher c reviews a': 'false-claim',
      'highest a grade': 'accepted',
      'lower c grade b': 'false-claim',
      'same a ports b': 'accepted',
      'same a ports c': 'false-claim',
      'higher a ports c': 'unsupported-claim',
    });
  });

  it('ranks no attribute, though it is a number', () =>
    expectOutcomes(comparison({ a: { attributes: { Fans: 1 } }, b: { attributes: { Fans: 2 } } }, { fields: '*' }), {
      'value a Fans': 'accepted',
      'same a Fans b': 'false-claim',
      'lowest a Fans': 'unsupported-claim',
    }));

  it('ranks stock only by its count', () => {
    const [inStock, backorder] = [{ availability: 'in_stock' }, { availability: 'backorder' }];
    return expectOutcomes(comparison({ a: inStock, b: inStock, c: { quantity: 3 }, d: backorder }), {
      'same a stock b': 'accepted',
      'same a stock c': 'unsupported-claim',
      'same a stock d': 'false-claim',
      'higher c stock a': 'unsupported-claim',
    });
  });

  it('does not take a backorder for a sell-out, though both count 0', () => {
    const [soldOut, backorder] = [{ availability: 'out_of_stock' }, { availability: 'backorder', quantity: 0 }];
    return expectOutcomes(comparison({ a: { quantity: 0 }, b: soldOut, c: backorder, d: backorder }), {
      'same a stock b': 'accepted',
      'same a stock c': 'false-claim',
      'same c stock d': 'accepted',
    });
  });
});

describe('checkAnswer against an oracle', () => {
  // The oracle reads the facts from which the tools' results are made. It shares no code and no snapshot with the kit.
  const IDS = ['a', 'b', 'c', 'd'];
  const FIELDS = {
    price: { type: 'money', write: ({ size, currency, from }) => ({ amount: size * 150, currency, from }) },
    depth: { type: 'number', write: ({ size }) => (size % 2 ? `${size - 1.5}` : size - 1.5) },
    launch: { type: 'date', write: ({ size }) => `2026-0${size + 1}-1${3 - size}` },
    finish: { type: 'text', write: ({ size }) => `Finish ${size}` },
    count: { type: 'stock', write: ({ size }) => size },
  };
  const rarely = (rare, usual) =>
    fc.oneof({ arbitrary: fc.constantFrom(...rare), weight: 1 }, { arbitrary: usual, weight: 11 });
  const fact = fc.record({
    gap: rarely(['absent', 'junk', 'not-applicable'], fc.constant(null)),
    size: fc.nat(3),
    currency: rarely(['JPY'], fc.constant('USD')),
    from: rarely([true], fc.constant(false)),
  });
  const product = fc.record({
    failure: rarely(['denied', 'timeout'], fc.constant(null)),
    ...Object.fromEntries(Object.keys(FIELDS).map((key) => [key, fact])),
  });

  function resultOf(facts) {
    if (facts.failure) return { ok: false, reason: facts.failure };
    const keys = Object.keys(FIELDS);
    const write = (key) => ({ absent: null, junk: [[]] })[facts[key].gap];
    const values = keys.map((key) => [key, facts[key].gap ? write(key) : FIELDS[key].write(facts[key])]);
    return { ...Object.fromEntries(values), notApplicable: keys.filter((key) => facts[key].gap === 'not-applicable') };
  }

  function oracle({ kind, productId, field, otherProductId }, world) {
    const pairwise = ['lower', 'higher', 'same'].includes(kind);
    const named = pairwise || otherProductId ? [productId, otherProductId] : [productId];
    if (!(field in FIELDS) || !named.every((id) => id in world)) return 'unsupported-claim';
    const gapOf = (id) => world[id].failure ?? world[id][field].gap;
    if (kind === 'value') return gapOf(productId) ? 'unsupported-claim' : 'accepted';
    if (kind === 'unknown') return [null, 'not-applicable'].includes(gapOf(productId)) ? 'false-claim' : 'accepted';

    const ids = pairwise ? named : Object.keys(world);
    if (ids.some(gapOf) || (field === 'finish' && kind !== 'same')) return 'unsupported-claim';
    const facts = ids.map((id) => world[id][field]);
    if (field === 'price' && facts.some(({ from, currency }) => from || currency !== facts[0].currency)) {
      return 'unsupported-claim';
    }
    const sizes = facts.map(({ size }) => size);
    const own = world[productId][field].size;
    const holds = {
      lowest: own === Math.min(...sizes),
      highest: own === Math.max(...sizes),
      lower: own < sizes[1],
      higher: own > sizes[1],
      same: own === sizes[1],
    };
    return holds[kind] ? 'accepted' : 'false-claim';
  }

  it('accepts no false claim and rejects no true one, alone or together', async function () {
    this.timeout(30_000);
    const id = rarely(['z', 'd'], fc.constantFrom('a', 'b', 'c'));
    const anyClaim = fc.record({
      kind: fc.constantFrom('value', 'unknown', 'lowest', 'highest', 'lower', 'higher', 'same'),
      productId: id,
      field: rarely(['weightGrams'], fc.constantFrom(...Object.keys(FIELDS))),
      otherProductId: rarely([null], id),
    });
    const fields = Object.entries(FIELDS).map(([key, { type }]) => ({ key, type, path: key }));
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(
        fc.array(product, { minLength: 1, maxLength: 4 }),
        fc.array(anyClaim, { minLength: 40, maxLength: 40 }),
        async (products, claims) => {
          const world = Object.fromEntries(products.map((facts, index) => [IDS[index], facts]));
          const records = Object.fromEntries(products.map((facts, index) => [IDS[index], resultOf(facts)]));
          const snapshot = await comparison(records, { fields });
          const due = claims.map((one) => oracle(one, world));
          expect(claims.map((one) => outcome(claiming([one]), snapshot))).to.eql(due);
          const first = ['unsupported-claim', 'false-claim'].find((reason) => due.slice(0, 3).includes(reason));
          expect(outcome(claiming(claims.slice(0, 3)), snapshot)).to.equal(first ?? 'accepted');
          expect(outcome(claiming(claims.filter((_, index) => due[index] === 'accepted')), snapshot)).to.equal(
            'accepted',
          );
          claims.forEach(({ kind }, index) => seen.add(`${kind} ${due[index]}`));
        },
      ),
      { seed: 5, numRuns: 500 },
    );
    // Each of the seven kinds met each of the three outcomes, except that a `value` claim cannot be false.
    expect(seen.size).to.equal(20);
  });
});
