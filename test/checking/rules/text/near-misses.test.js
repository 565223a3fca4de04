import { expect } from 'chai';
import { checkSpans } from '../../../../src/checking/rules/check.ts';
import { BAGS } from '../spans/goods.js';
import { verdicts } from './helpers.js';

const parcel = (earliestDate) => [
  { name: 'Metro', facts: [{ label: 'Delivery', value: { today: '2026-12-15', earliestDate, covered: true } }] },
];
const tent = (grams) => [{ name: 'Ridge', facts: [{ label: 'Weight', value: grams, unit: 'g' }] }];

const CHECKS = {
  checkText: verdicts,
  checkSpans: (...given) => checkSpans(...given).map(({ verdict }) => verdict),
};

for (const [name, check] of Object.entries(CHECKS)) {
  describe(`${name}, on sentences that are close to the truth`, () => {
    const isSupported = (...given) => check(...given).length > 0 && check(...given).every((v) => v === 'supported');

    for (const text of [
      'It should arrive on Tuesday, December 22.',
      'It should arrive on Tuesday 22 December.',
      'It should arrive on December 22 (Tuesday).',
      '预计12月22日星期二送达。',
      '预计12月22日（周二）送达。',
    ]) {
      it(`goes by the date a week away: ${text}`, () => {
        expect(isSupported(text, parcel('2026-12-22'))).to.equal(true);
        expect(isSupported(text, parcel('2026-12-29'))).to.equal(false);
      });
    }

    it('does not support a date with the wrong weekday', () => {
      expect(isSupported('It should arrive on Monday, December 22.', parcel('2026-12-22'))).to.equal(false);
    });

    for (const text of [
      'We do not have 5 in stock.',
      "We don't have 5 left.",
      'There are not 5 in stock.',
      'It does not hold 10 L.',
      'It does not have a 1 year warranty.',
      '没有5件库存。',
      'The Metro Plus costs $59.',
      'The Metro Pro costs $59.',
      'The Metro Max weighs 780 g.',
      'The Metro 2 costs $59.',
      'The Metro+ costs $59.',
      'The Mini Metro costs $59.',
      'The Metro One costs $59.',
      'The Metro Plus is in stock.',
      'Metro Plus 售价59美元。',
      'The Metro is rated for 780 g.',
      'The Metro is rated to 780 g.',
      'The Metro is for 780 g.',
      'The Metro holds 780 g.',
      'The Metro carries 780 g.',
      'The Metro takes 780 g.',
      'Metro承重780克。',
      'The Metro costs just over $20.',
      'The Metro costs only just over $20.',
      'The Metro costs a little over $20.',
      'The Metro costs slightly more than $20.',
      'The Metro costs just under $100.',
      'The Metro weighs just under 2 kg.',
      'Metro售价略高于20美元。',
    ]) {
      it(`never supports: ${text}`, () => expect(isSupported(text, BAGS.slice(0, 1))).to.equal(false));
    }

    it('supports "just over" where it is close', () => {
      expect(isSupported('The Ridge costs just over $125.', BAGS)).to.equal(true);
    });

    it('reads a number as the locale writes it', () => {
      for (const [text, locale] of [
        ['Ridge: 1.200 g.', 'de'],
        ['Ridge: 1,2 kg.', 'de'],
        ['Ridge: 1,200 g.', 'de'],
        ['Ridge: 1.200 g.', 'es'],
        ['Ridge: 1\u202f200 g.', 'fr'],
        ['Ridge: 1 200 g.', 'fr'],
        ['Ridge: 1’200 g.', 'de-CH'],
      ]) {
        expect(check(text, tent(1200), { locale }), `${text} in ${locale}`).not.to.include('contradicted');
      }
      expect(isSupported('Ridge: 1.200 g.', tent(1200), { locale: 'de' })).to.equal(true);
      expect(isSupported('Ridge: 1.200 g.', tent(1.2), { locale: 'de' })).to.equal(false);
    });
  });
}
