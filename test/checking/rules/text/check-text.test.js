import { expect } from 'chai';
import fc from 'fast-check';
import { checkText } from '../../../../src/entries/core.ts';
import { en } from '../../../../src/checking/rules/languages/en.ts';
import { zh } from '../../../../src/checking/rules/languages/zh.ts';
import { GRANOLA, KETTLE, LAPTOP, product, 水壶 } from './goods.js';
import { BAGS, verdicts } from './helpers.js';

const seeded = (numRuns) => ({ seed: 5, numRuns });

function expectWholeText(text, results) {
  expect(results.map(({ start, end }) => text.slice(start, end)).join('')).to.equal(text.trim() && text);
  for (const { start, end } of results) expect(text.slice(start, end).trim()).not.to.equal('');
  for (const { verdict } of results) expect(verdict).to.be.oneOf(['supported', 'unsupported', 'contradicted']);
}

describe('checkText', () => {
  it('gives the place and verdict of each sentence', () => {
    expect(checkText('The Metro weighs 780 g. It is lovely! 它售价1元。', BAGS)).to.deep.equal([
      { start: 0, end: 24, verdict: 'supported' },
      { start: 24, end: 38, verdict: 'unsupported' },
      { start: 38, end: 44, verdict: 'contradicted' },
    ]);
  });

  it('finds no sentence in no text, and backs nothing with no subjects', () => {
    expect(checkText('', BAGS)).to.deep.equal([]);
    expect(verdicts('It weighs 780 g.', [])).to.deep.equal(['unsupported']);
  });

  it('takes blank lines for no sentence', () => {
    expect(checkText(' \n\r\n', BAGS)).to.deep.equal([]);
    expect(checkText(`\n\nThe Metro weighs 780 g.\n \nIt holds 20 L.${'\n'.repeat(2000)}`, BAGS)).to.deep.equal([
      { start: 0, end: 28, verdict: 'supported' },
      { start: 28, end: 2042, verdict: 'supported' },
    ]);
  });

  it('reads both languages under any locale, even a malformed one', () => {
    for (const locale of ['en', 'zh-CN', 'de', 'en_US', '']) {
      expect(verdicts('都市背包重780克。The Ridge holds 28 L.', BAGS, { locale })).to.deep.equal([
        'supported',
        'supported',
      ]);
    }
  });

  it('takes neither of two subjects with one name', () => {
    expect(verdicts('The Metro Bag weighs 780 g.', [BAGS[0], { ...BAGS[1], name: 'Metro Bag' }])).to.deep.equal([
      'unsupported',
    ]);
  });

  it('does not read a sentence of over 1,000 characters', () => {
    const sentence = (repeats) => `The Metro weighs 780 g${' and costs ¥299'.repeat(repeats)}.`;
    expect(verdicts(sentence(60), BAGS)).to.deep.equal(['supported']);
    expect(verdicts(sentence(70), BAGS)).to.deep.equal(['unsupported']);
  });

  describe('on any input', () => {
    const words = [en, zh].flatMap((language) =>
      Object.values(language.words).join(' ').replaceAll('_', ' ').split(' '),
    );
    const extras = [
      ...'steel lid plastic OLED USB-C fat oats 内胆 \n'.split(' '),
      'Metro',
      'Ridge',
      '云朵背包',
      '780',
      '0',
      '-1',
      '1e999',
      '1,2',
      '2026-13-45',
      '@1.2.3',
      '万万',
      '十点',
      'constructor',
    ];
    const soup = fc
      .array(
        fc.oneof(fc.constantFrom(...words), fc.constantFrom(...extras), fc.string({ unit: 'binary', maxLength: 3 })),
      )
      .map((all) => all.join(' '));
    const day = fc.oneof(fc.constant('2026-11-09'), fc.anything());
    const value = fc.oneof(soup, fc.anything(), fc.record({ today: day, earliestDate: day, covered: fc.anything() }));
    const label = fc.oneof(fc.constantFrom('weight', 'stock', 'delivery', 'price'), soup, fc.anything());
    const subject = fc.record({
      name: soup,
      aliases: fc.anything(),
      facts: fc.array(fc.record({ label, value, unit: label })),
    });

    it('covers the text and does not throw', () => {
      fc.assert(
        fc.property(
          soup,
          fc.oneof(
            fc.constantFrom(BAGS, [KETTLE], [LAPTOP], [GRANOLA], [水壶]),
            fc.array(subject, { maxLength: 3 }),
            fc.anything(),
          ),
          fc.anything(),
          (text, subjects, options) => expectWholeText(text, checkText(text, subjects, options)),
        ),
        seeded(1500),
      );
    });

    it('gets through long repeats of any piece', () => {
      fc.assert(
        fc.property(soup, fc.constantFrom('', ' ', '. ', '\n'), (piece, gap) => {
          const text = ''.padEnd(3000, piece + gap);
          expectWholeText(text, checkText(text, [LAPTOP, product('Echo', [[piece, text.slice(0, 1900)]])]));
        }),
        seeded(30),
      );
    });

    it('supports no sentence that has a word from nowhere', () => {
      fc.assert(
        fc.property(soup, fc.constantFrom('splendidly', '<b>'), (text, word) => {
          expect(verdicts(`The Metro weighs 780 g ${word} ${text}`, BAGS)[0]).not.to.equal('supported');
        }),
        seeded(300),
      );
    });
  });
});
