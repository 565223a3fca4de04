import { expect } from 'chai';
import { checkText } from '../../../../src/checking/rules/text/check-text.ts';

export const verdicts = (text, subjects, options) => checkText(text, subjects, options).map(({ verdict }) => verdict);

/** One test for each sentence, under the verdict that it should get. `withheld` is either of the two bad ones. */
export function expectVerdicts(subjects, table) {
  for (const [verdict, sentences] of Object.entries(table)) {
    for (const sentence of sentences) {
      it(`${verdict}: ${sentence}`, () => {
        const last = verdicts(sentence, subjects).at(-1);
        expect(last).to.be.oneOf(verdict === 'withheld' ? ['unsupported', 'contradicted'] : [verdict]);
      });
    }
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
