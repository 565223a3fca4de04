import { expect } from 'chai';
import { canBeOrdered } from '../../../src/comparison/rules/purchase.ts';
import { bestProducts, isSameForAll } from '../../../src/comparison/rules/ranking.ts';
import { compareProducts } from '../../../src/entries/core.ts';
import { comparisonScenarios, createBagTools, createMockClient } from '../../../src/testing/index.ts';
import { NOW, stateOf } from '../../helpers/core.js';

const BAGS = ['bag-01', 'bag-02', 'bag-03'];

async function compare(input, faults) {
  const client = createMockClient(createBagTools(), { faults, clock: () => NOW });
  return { client, ...(await compareProducts({ products: BAGS, ...input }, { client })) };
}
const states = ({ cells }) => Object.values(cells).map(stateOf);

describe('compareProducts', () => {
  it('gives frozen JSON that is valid until its first value expires', async () => {
    const client = createMockClient(createBagTools(), { clock: () => NOW });
    const snapshot = await compareProducts({ products: ['bag-02'] }, { client, queryId: 'q1' });
    expect(snapshot).to.include({
      kind: 'comparison',
      queryId: 'q1',
      status: 'settled',
      validUntil: '2026-11-08T02:05:00.000Z',
    });
    expect(snapshot.products[0].cells.weightGrams).to.eql({ state: 'known', value: 780 });
    expect(JSON.parse(JSON.stringify(snapshot))).to.eql(snapshot);
    expect(snapshot.products[0].cells.price.value).to.be.frozen;
  });

  it('keeps ids opaque, in order and once each', async () => {
    const { products } = await compare({ products: [42, '007', '7', '42', { id: 'bag-01', name: 'Mine' }] });
    expect(products.map(({ id, name }) => `${id} ${name}`)).to.eql(['42 42', '007 007', '7 7', 'bag-01 Mine']);
  });

  it('reads ids in braces as a comma list, and refuses a JSON object', async () => {
    const { products } = await compare({ products: '{3F25-04E0}, {9A0C-0305}' });
    expect(products.map(({ id }) => id)).to.eql(['{3F25-04E0}', '{9A0C-0305}']);
    expect((await compare({ products: '{ "id": "a" }' })).problem.message).to.match(/expected a list/);
  });

  it('is idle with no products', async () => {
    expect(await compare({ products: ' ' })).to.include({ status: 'idle', queryId: null });
  });

  it('lets one bad field void only its own cell, and names it in the call', async () => {
    const { products, calls } = await compare({}, comparisonScenarios['invalid-data'].faults);
    expect(states(products[1])).to.eql(['unknown/invalid-result', 'unknown/invalid-result', 'known', 'known']);
    expect(calls[2].message).to.match(/price: .*399\.00.*weightGrams: .*heavy/);
  });

  it('expires each field by its own age', async () => {
    const result = { price: { amount: 1, currency: 'USD' }, weightGrams: 5, checkedAt: new Date(NOW - 3_600_001) };
    const { products } = await compare({ fields: 'price, weightGrams' }, [{ result }]);
    expect(states(products[0])).to.eql(['unknown/stale', 'known']);
  });

  it('has reviews by their key, and not among the default fields', async () => {
    expect((await compare({})).fields.map(({ key }) => key)).to.eql([
      'price',
      'weightGrams',
      'capacityLiters',
      'stock',
    ]);
    const { fields, products } = await compare({ fields: 'reviews' }, [{ result: { reviews: 4 } }]);
    expect(fields[0]).to.include({ type: 'rating', tool: 'get_product_specs', better: 'higher' });
    expect(products[0].cells.reviews.value).to.eql({ value: 4, max: 5 });
  });

  it('lists a product’s readable variants, and none past the limit', async () => {
    const withVariants = (variants) => compare({}, [{ tool: 'get_product_specs', result: { variants } }]);
    const given = [{ id: 7, label: ' S ', price: 1 }, { id: '7', label: 'Again' }, { id: 'm' }, null];
    expect((await withVariants(given)).products[0].variants).to.eql([{ id: '7', label: 'S' }]);
    expect((await withVariants('S, M')).products[0]).not.to.have.property('variants');
    const { products, calls } = await withVariants(Array.from({ length: 2501 }, (_, id) => ({ id, label: id })));
    expect(products[0]).not.to.have.property('variants');
    expect(calls[0].message).to.include('limit of 2500');
  });

  for (const [result, expected] of [
    [{ quantity: 1 }, true],
    [{ availability: 'backorder', quantity: 0 }, true],
    [{ availability: 'preorder' }, true],
    [{ unlimited: true, minOrder: 6 }, true],
    [{ quantity: 0 }, false],
    [{ quantity: 3, purchasable: false }, false],
    [{ quantity: 3, minOrder: 6 }, false],
    [{ quantity: 5, orderStep: 6 }, false],
    [{ quantity: 3, checkedAt: new Date(NOW - 300_001) }, false],
    [{ error: 'Down' }, false],
    [{}, false],
  ]) {
    it(`${expected ? 'can' : 'cannot'} order with the stock ${JSON.stringify(result)}`, async () => {
      const { products, fields } = await compare({}, [{ tool: 'get_stock', result }]);
      expect(canBeOrdered(products[0], fields)).to.equal(expected);
      expect(canBeOrdered(products[0], fields.slice(0, 1))).to.equal(false);
    });
  }

  it('takes a field named __proto__ like any other', async () => {
    const { products } = await compare({ fields: [{ key: '__proto__', type: 'number', path: 'weightGrams' }] });
    expect(Object.entries(products[0].cells)).to.eql([['__proto__', { state: 'known', value: 620 }]]);
  });

  describe("with a model's plan", () => {
    it('shows the chosen products, and lists what it refused', async () => {
      const { client, products, calls } = await compare({ plan: comparisonScenarios['wrong-plan'].plan });
      expect(products.map(({ id }) => id)).to.eql(BAGS);
      expect(new Set(states(products[2]))).to.eql(new Set(['blocked/not-planned']));
      expect(calls.slice(4).map(stateOf)).to.eql([
        'blocked/outside-selection',
        'blocked/outside-selection',
        'blocked/tool-not-allowed',
      ]);
      expect(client.calls).to.have.length(4);
    });

    it("runs each call once, with the kit's own arguments", async () => {
      const call = { name: 'get_stock', args: { productId: 'bag-01', tenant: 'other' } };
      const { client } = await compare({ plan: [call, call, { ...call, args: '{"productId":"bag-01"}' }] });
      expect(client.calls).to.eql([{ name: 'get_stock', args: { productId: 'bag-01' } }]);
    });

    it('refuses a tool that no field names, and entries that are no calls', async () => {
      const plan = [
        { name: 'get_stock', args: { productId: 'bag-01' } },
        null,
        { name: 'get_product_specs', args: '{oops' },
      ];
      const { client, calls } = await compare({ fields: ['price'], plan });
      expect(calls.map(({ reason }) => reason)).to.eql(['tool-not-allowed', 'tool-not-allowed', 'outside-selection']);
      expect(client.calls).to.eql([]);
    });

    for (const plan of [[], '[{"name"', { name: 'get_stock' }]) {
      it(`runs nothing for ${JSON.stringify(plan)}`, async () => {
        const { products, status } = await compare({ plan });
        expect(status).to.equal('settled');
        expect(products.map((product) => states(product)[0])).to.eql(Array(3).fill('blocked/not-planned'));
      });
    }
  });

  describe('bad input', () => {
    const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
    for (const [input, reason, cause] of [
      [{ fields: '[{"key":' }, 'invalid-arguments', /fields is not valid JSON/],
      [{ fields: [{ key: 'a', type: 'colour' }] }, 'invalid-arguments', /"a".*type.*colour/],
      [{ fields: ['weight'] }, 'invalid-arguments', /"weight" needs a type/],
      [{ fields: ['price', 'price'] }, 'invalid-arguments', /twice/],
      [{ fields: [{ key: 'price', maxAge: '5 min' }] }, 'invalid-arguments', /maxAge/],
      [{ products: [{ name: 'No id' }] }, 'invalid-arguments', /has no id/],
      [{ products: many(101, String) }, 'too-large', /products: 101 .* 100/],
      [{ fields: many(501, (index) => ({ key: `f${index}`, type: 'text' })) }, 'too-large', /fields: 501 .* 500/],
      [{ plan: many(1001, () => ({})) }, 'too-large', /plan: 1001 .* 1000/],
      [{ plan: '['.repeat(2_000_001) }, 'too-large', /characters in plan: 2000001 .* 2000000/],
    ]) {
      it(`is refused with ${cause}`, async () => {
        const { client, problem } = await compare(input);
        expect(problem.reason).to.equal(reason);
        expect(problem.message).to.match(cause);
        expect(client.calls).to.eql([]);
      });
    }
  });
});

describe('ranking', () => {
  const usd = (amount, more) => ({ amount, currency: 'USD', ...more });
  for (const [type, values, best, same] of [
    ['number', [2, 1, 3], ['1'], false],
    ['number', [0, '0', 3], ['0', '1'], false],
    ['number', [2, '2.0'], [], true],
    ['number', [2, 1, null], [], false],
    ['number', [null, null], [], false],
    ['number', [2], [], false],
    ['money', [usd(2), usd(1)], ['1'], false],
    ['money', [usd(2), usd(1, { currency: 'EUR' })], [], false],
    ['money', [usd(2), usd(1, { from: true })], [], false],
    ['money', [usd(1, { from: true }), usd(1, { from: true })], [], false],
    ['money', [usd(2, { tax: 'included' }), usd(1)], ['1'], false],
    ['money', [usd(2, { tax: 'included' }), usd(1, { tax: 'excluded' })], [], false],
    ['money', [usd(1), usd(1, { tax: 'excluded' })], [], false],
    ['money', [usd(1), usd(1, { tax: 'included' })], [], true],
    ['money', [usd(2), usd(1, { per: 'lb' })], [], false],
    ['money', [usd(2, { per: 'KG' }), usd(1, { per: 'kg' })], ['1'], false],
    ['money', [usd(1, { per: 'kg' }), usd(1, { per: 'lb' })], [], false],
    ['money', [usd(1, { was: 2 }), usd(1)], [], false],
    ['rating', [4.5, { value: 80, max: 100 }], ['1'], false],
    ['rating', [4.4, { value: 88, max: 100 }], [], true],
    [
      'list',
      [
        ['a', 1],
        ['1', 'a'],
      ],
      [],
      true,
    ],
    ['list', [['a', 'b'], ['a']], [], false],
    ['choice', ['a', 'z'], ['1'], false],
    ['choice', ['a', 'A'], [], true],
    ['stock', ['in_stock', { availability: 'in_stock', low: true }], [], false],
    ['stock', [3, { quantity: 3, purchasable: false }], [], false],
    ['date', ['2026-11-10', '2026-11-09'], ['1'], false],
    ['stock', [0, 0], [], true],
    ['stock', [3, { availability: 'in_stock' }], [], false],
    ['text', ['a', 'b'], [], false],
  ]) {
    it(`${JSON.stringify(values)}: lowest ${best}, ${same ? 'the same' : 'not the same'}`, async () => {
      const client = { call: (_, { productId }) => ({ v: values[productId] }) };
      const input = {
        products: values.map((_, index) => index),
        fields: [{ key: 'v', path: 'v', type, better: 'lower', options: ['z', 'a'] }],
      };
      const { products, fields } = await compareProducts(input, { client });
      expect([bestProducts(products, fields[0]), isSameForAll(products, fields[0])]).to.eql([best, same]);
    });
  }
});
