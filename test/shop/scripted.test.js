import { expect } from 'chai';
import { createShop } from './shop.js';

describe('the example shop’s scripted model', () => {
  let shop;
  before(() => (shop = createShop()).start());
  after(() => shop.remove());

  for (const [question, products, expected] of [
    ['Which is the HEAVIEST?', ['tote', 'rolltop'], ['highest rolltop weightGrams']],
    ['哪个最便宜', ['tote', 'sling'], ['lowest sling price']],
    ['Are they in stock?', ['tote', 'sling'], ['value tote stock', 'value sling stock']],
    ['Which is lighter?', ['tote', 'weekender'], ['value tote weightGrams', 'unknown weekender weightGrams']],
    ['What does it cost?', ['tote'], ['value tote price']],
  ]) {
    it(`answers “${question}” from the evidence`, async () => {
      const { answers } = await shop.ask(question, { products });
      expect(answers[0].claims.map(({ kind, productId, field }) => `${kind} ${productId} ${field}`)).to.eql(expected);
    });
  }

  it('says what it can do where it has nothing to look up', async () => {
    for (const [question, selection] of [
      ['Tell me a joke', {}],
      ['When will it arrive?', { region: null }],
      ['Compare them', { products: [] }],
    ]) {
      const { results, answers, said } = await shop.ask(question, selection);
      expect([results, answers]).to.eql([[], []]);
      expect(said).to.match(/^I can compare/);
    }
  });

  it('has its wrong answer held back, however many products there are', async () => {
    for (const products of [['tote'], ['tote', 'sling']]) {
      const { answers, said } = await shop.ask('Give a wrong answer', { products });
      expect(answers).to.eql([]);
      expect(said).to.contain('did not pass');
    }
  });

  it('is never a silent fallback for a model that is half set up', async () => {
    const broken = createShop({ SHOP_MODEL: 'some-model' });
    const error = await broken.start().catch((error) => error);
    await broken.remove();
    expect(error.message).to.match(/could not start.*SHOP_MODEL_URL/);
  });
});
