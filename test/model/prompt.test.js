import { expect } from 'chai';
import { snapshotForPrompt } from '../../src/model/index.ts';
import { comparison, delivery, KETTLES, outcome, stating, usd } from '../checking/rules/answers/helpers.js';

const promptOf = async (snapshot) => JSON.parse(snapshotForPrompt(await snapshot));

describe('snapshotForPrompt', () => {
  it('gives the values of a comparison, with prices in major units and gaps by their reason alone', async () => {
    const records = {
      a: { ...KETTLES.a, price: usd(4900, { from: true }), image: 'https://shop.example/a.png' },
      b: { error: 'Login to db-7 failed' },
    };
    const failed = { state: 'unknown', reason: 'failed' };
    expect(await promptOf(comparison(records, { fields: 'price, stock' }))).to.eql({
      kind: 'comparison',
      queryId: 'q1',
      status: 'settled',
      fields: [
        { key: 'price', type: 'money', better: 'lower' },
        { key: 'stock', type: 'stock' },
      ],
      products: [
        {
          id: 'a',
          name: 'Alder',
          values: { price: 'from 49.00 USD', stock: { quantity: 4, availability: 'in_stock' } },
        },
        { id: 'b', name: 'b', values: { price: failed, stock: failed } },
      ],
    });
  });

  it('gives all that a price, a rating, a choice and an attribute rest on', async () => {
    const a = {
      price: usd(79, { was: 99, tax: 'excluded', per: 'lb' }),
      reviews: 4,
      grade: 'g1',
      attributes: { Colours: ['Red'] },
    };
    const grade = { key: 'grade', type: 'choice', options: [{ value: 'g1', label: 'Fair' }, 'Good'] };
    const { fields, products } = await promptOf(comparison({ a }, { fields: ['price', 'reviews', grade, '*'] }));
    expect(products[0].values).to.eql({
      price: '0.79 USD per lb, tax excluded, was 0.99 USD',
      reviews: { value: 4, max: 5 },
      grade: 'Fair',
      Colours: ['Red'],
    });
    expect(fields.slice(2)).to.eql([
      { key: 'grade', type: 'choice', lowestToHighest: ['Fair', 'Good'] },
      { key: 'Colours', label: 'Colours', type: 'list', ranked: false },
    ]);
  });

  const deliveries = {
    'on time': {},
    'a failed call': { estimate: { error: 'No route to Leeds on host db-7' } },
    'a wrong region in the result': { stock: { region: 'db-7' } },
    'unreadable inputs': { input: { quantity: 'db-7' } },
  };
  for (const [name, setup] of Object.entries(deliveries)) {
    it(`gives all that an answer needs, and no region or raw error, for ${name}`, async () => {
      const snapshot = await delivery(setup);
      expect(snapshotForPrompt(snapshot)).not.to.match(/Leeds|db-7|Shanghai/);
      const { queryId, verdict, evidence } = await promptOf(snapshot);
      const answer = stating(verdict, { queryId, evidence: evidence.map(({ sourceId }) => sourceId) });
      expect(outcome(answer, snapshot)).to.equal('accepted');
    });
  }

  it('gives the estimate only where the verdict rests on it', async () => {
    const estimate = { earliestDate: '2026-11-20' };
    expect(await promptOf(delivery({ estimate }))).to.include({ ...estimate, reason: 'later-date' });
    expect(snapshotForPrompt(await delivery({ estimate, stock: { quantity: 0 } }))).not.to.include('2026-11-20');
  });

  it('gives each call of the shop’s own cart what that call said', async () => {
    const { evidence } = await promptOf(delivery({ input: { productId: null, cart: true } }));
    expect(evidence.map(({ tool, productId, quantity, covered }) => [tool, productId, quantity ?? covered])).to.eql([
      ['get_cart', undefined, undefined],
      ['get_stock', 'SKU-7', 5],
      ['get_delivery', 'SKU-7', true],
    ]);
  });

  it('refuses another kind of snapshot by name', () => {
    for (const other of [{ kind: 'records' }, { kind: 'return' }, { kind: 'toString' }, null]) {
      expect(() => snapshotForPrompt(other)).to.throw('a comparison or a delivery check');
    }
  });
});
