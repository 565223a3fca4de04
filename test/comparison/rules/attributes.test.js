import { expect } from 'chai';
import fc from 'fast-check';
import { comparisonQuery } from '../../../src/comparison/rules/query.ts';
import { bestProducts, isSameForAll } from '../../../src/comparison/rules/ranking.ts';
import { compareProducts } from '../../../src/entries/core.ts';
import { createMockClient } from '../../../src/testing/index.ts';
import { NOW, stateOf } from '../../helpers/core.js';

async function compare(results, fields = '*') {
  const find = ({ productId }) => results[productId];
  const client = createMockClient(
    { get_product_specs: find, get_details: find, get_stock: find },
    { clock: () => NOW },
  );
  return { client, ...(await compareProducts({ products: Object.keys(results), fields }, { client })) };
}
const having = (...lists) => lists.map((attributes) => ({ attributes }));
const keysOf = ({ fields }) => fields.map(({ key }) => key);
const rowOf = ({ products }, key) => products.map(({ cells }) => cells[key].value ?? stateOf(cells[key]));

describe('* in fields', () => {
  it('stands in its place for every attribute, in the order first given, at no further call', async () => {
    const results = having({ Fit: 'Slim', Model: '1.10' }, [
      { label: 'Max. load', value: 9, unit: 'kg', group: 'Use' },
      { label: ' fit ', value: 'Loose' },
    ]);
    const snapshot = await compare(results, 'price, *, stock');
    expect(keysOf(snapshot)).to.eql(['price', 'Fit', 'Model', 'Max. load', 'stock']);
    expect(snapshot.fields[3]).to.include({ label: 'Max. load', unit: 'kg', group: 'Use', maxAge: 3_600_000 });
    expect(rowOf(snapshot, 'Fit')).to.eql(['Slim', 'Loose']);
    expect(rowOf(snapshot, 'Model')).to.eql(['1.10', 'unknown/missing']);
    expect(snapshot.client.calls).to.eql((await compare(results, 'price, stock')).client.calls);
  });

  it('reads the tool that the other fields use', async () => {
    const snapshot = await compare(having({ Fit: 'Slim' }), [{ key: 'price', tool: 'get_details' }, '*']);
    expect([keysOf(snapshot), snapshot.client.calls.length]).to.eql([['price', 'Fit'], 1]);
  });

  it('skips other keys of a result, blanks, and the labels of listed and default fields', async () => {
    const attributes = { PRICE: 1, weight: 1, 容量: 1, Reviews: 1, colour: 1, Hue: 1, Empty: ' ', None: [], Kept: 0 };
    const snapshot = await compare([{ attributes, other: 1 }], [{ key: 'hue', label: 'Colour', type: 'text' }, '*']);
    expect(keysOf(snapshot)).to.eql(['hue', 'Kept']);
  });

  it('ranks nothing, and hides only what is equal', async () => {
    const { products, fields } = await compare(having({ Fans: 1, Ports: ['A', 'B'] }, { Fans: 2, Ports: ['B', 'A'] }));
    expect(fields.flatMap((field) => bestProducts(products, { ...field, better: 'lower' }))).to.eql([]);
    expect(fields.map((field) => isSameForAll(products, field))).to.eql([false, true]);
  });

  it('keeps each value’s own unit and form where the products differ', async () => {
    const load = (value, unit) => ({ label: 'Load', value, unit });
    const snapshot = await compare(
      having([load(2, 'kg'), { label: 'Size', value: 42 }], [load(2, 'lb'), { label: 'Size', value: ['S', 'M'] }]),
    );
    expect(rowOf(snapshot, 'Load')).to.eql(['2 kg', '2 lb']);
    expect(rowOf(snapshot, 'Size')).to.eql([['42'], ['S', 'M']]);
    expect(snapshot.fields.filter(({ unit }) => unit)).to.eql([]);
  });

  it('lets a bad attribute spoil only its own cell', async () => {
    const twice = [1, 2].map((value) => ({ label: 'A', value }));
    const snapshot = await compare([
      ...having({ A: { x: 1 }, B: 1 }, { A: 'x'.repeat(2001), B: 2 }, [...twice, null, { label: 'B', value: 3 }]),
      { attributes: { A: 4, B: 4 }, notApplicable: ['A'] },
      { attributes: 'A' },
      { error: 'Down' },
    ]);
    const rest = ['unknown/missing', 'unknown/failed'];
    const invalid = 'unknown/invalid-result';
    expect(rowOf(snapshot, 'A')).to.eql([invalid, 'unknown/too-large', invalid, 'not-applicable', ...rest]);
    expect(rowOf(snapshot, 'B')).to.eql([1, 2, 3, 4, ...rest]);
    expect(snapshot.calls[2].message).to.include('A: given twice');
  });

  it('expires after an hour, and keeps the row', async () => {
    const aged = (age) => ({ attributes: { Fit: 'Slim' }, checkedAt: new Date(NOW - age) });
    expect(rowOf(await compare([aged(3_600_000), aged(3_600_001)]), 'Fit')).to.eql(['Slim', 'unknown/stale']);
  });

  it('stops at 500 fields, and says so', async () => {
    const many = (prefix, length) => Array.from({ length }, (_, index) => ({ label: prefix + index, value: 1 }));
    const full = await compare(having(many('a', 300), many('b', 199)), 'price, *');
    expect([full.fields.length, full.problem]).to.eql([500, undefined]);
    const over = await compare(having(many('a', 300), many('b', 100_000)), '*, price');
    expect([over.fields.length, over.fields.at(-1).key, over.products.length]).to.eql([500, 'price', 2]);
    expect(over.calls[1].message).to.include('limit of 500');
  });

  it('gives frozen JSON with a cell for each field, whatever the attributes are', () => {
    const label = fc.constantFrom('a', 'A', '__proto__', '*', 'price', '');
    const entry = fc.record({ label, value: fc.anything(), unit: fc.constantFrom('kg', null, {}) });
    const attributes = fc.oneof(fc.anything(), fc.array(entry), fc.dictionary(label, fc.jsonValue()));
    const property = fc.asyncProperty(fc.array(attributes, { minLength: 1, maxLength: 3 }), async (lists) => {
      const results = lists.map((attributes) => ({ attributes, weightGrams: 5 }));
      const { fields, products } = await compare(results, 'weightGrams, *');
      expect(JSON.stringify(JSON.parse(JSON.stringify(products)))).to.equal(JSON.stringify(products));
      for (const { cells } of products) {
        expect(Object.keys(cells)).to.have.members(keysOf({ fields }));
        expect(cells.weightGrams.value).to.equal(5);
        expect(Object.values(cells).every(Object.isFrozen)).to.equal(true);
      }
    });
    return fc.assert(property, { seed: 14, numRuns: 200 });
  });

  describe('while replies arrive', () => {
    const LOADING = { state: 'loading', expired: [] };

    function start(lists) {
      const query = comparisonQuery({ products: lists.map((_, index) => index), fields: '*' });
      const answered = lists.map((attributes, index) => ({
        state: 'known',
        expired: [],
        value: query.calls[index].read({ attributes }, {}),
      }));
      return { answered, fieldsWith: (evidence) => query.derive(evidence, NOW, 'loading').fields };
    }

    it('only adds rows at the end, in whatever order they come', () => {
      const attributes = fc
        .uniqueArray(fc.constantFrom(...'abcdef'))
        .map((all) => all.map((label) => ({ label, value: 'x' })));
      const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
      const property = fc.property(fc.array(attributes, { minLength: 4, maxLength: 4 }), order, (lists, arrivals) => {
        const { answered, fieldsWith } = start(lists);
        const evidence = lists.map(() => LOADING);
        let fields = fieldsWith(evidence);
        for (const index of arrivals) {
          evidence[index] = answered[index];
          const next = fieldsWith(evidence);
          expect(next.slice(0, fields.length)).to.have.ordered.members(fields);
          fields = next;
        }
        expect(keysOf({ fields })).to.eql([...new Set(lists.flat().map(({ label }) => label))]);
      });
      fc.assert(property, { seed: 14, numRuns: 200 });
    });

    it('keeps its rows while an earlier product is asked again, or is new', () => {
      const lists = [{ A: 1 }, { B: 1 }];
      const retried = start(lists);
      retried.fieldsWith([LOADING, LOADING]);
      const fields = retried.fieldsWith([{ state: 'unknown', reason: 'failed', expired: [] }, retried.answered[1]]);
      expect(keysOf({ fields })).to.eql(['B']);
      expect(retried.fieldsWith([LOADING, retried.answered[1]])).to.equal(fields);
      const added = start(lists);
      expect(keysOf({ fields: added.fieldsWith([LOADING, added.answered[1]]) })).to.eql(['B']);
    });
  });
});
