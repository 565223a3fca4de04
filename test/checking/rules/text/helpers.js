import { expect } from 'chai';
import { checkText } from '../../../../src/checking/rules/check.ts';

export const verdicts = (text, subjects, options) => checkText(text, subjects, options).map(({ verdict }) => verdict);

/** One test for each list of sentences, under the verdict that they should get or `withheld` for either bad one. */
export function expectVerdicts(subjects, table) {
  for (const [verdict, sentences] of Object.entries(table)) {
    const fits = (last) => (verdict === 'withheld' ? last !== 'supported' : last === verdict);
    it(`${verdict}: ${sentences[0]} …`, () =>
      expect(sentences.filter((text) => !fits(verdicts(text, subjects).at(-1)))).to.eql([]));
  }
}

const bag = (name, aliases, [weight, capacity, price, stock, waterproof, material]) => ({
  name,
  aliases,
  facts: [
    { label: 'weight', value: weight, unit: 'g' },
    { label: 'capacity', value: capacity, unit: 'L' },
    { label: 'Price', value: price, unit: 'CNY' },
    { label: 'stock', value: stock },
    { label: 'waterproof', value: waterproof },
    { label: 'material', value: material },
  ],
});

export const BAGS = [
  bag('Metro Bag', ['bag-01', '都市背包'], [780, 20, 299, 3, false, 'recycled nylon']),
  bag('Ridge Bag', ['bag-02', '山脊背包'], ['1110', '28', '399.50', 0, true, '帆布']),
  bag('Cloud Bag', ['bag-03', '云朵背包'], [null, 18, 199, { availability: 'preorder' }, null, null]),
];
