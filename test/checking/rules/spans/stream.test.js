import { expect } from 'chai';
import fc from 'fast-check';
import { useAllParts } from '../../../../src/checking/rules/check.ts';
import { Checker } from '../../../../src/checking/rules/checker.ts';
import { JUDGE_CODE } from '../../../../src/checking/rules/parts.ts';
import { BAGS, 水壶 } from './goods.js';

useAllParts();

const SUBJECTS = [...BAGS, ...水壶];

/** The Metro's price is true of it, and so a sentence can turn false with its last word. */
const SENTENCES = [
  'The Metro costs $59.',
  'I love the **Metro**, at $79.',
  'The Metro costs $59.99.',
  'The Metro costs $590.',
  'The Metro is $59 off.',
  'The Metro costs $59 if you join the club.',
  'The Metro is free of charge.',
  'The Ridge is half price.',
  '青竹电水壶是免费的。',
  'It weighs 780 g.',
  'It weighs one hundred and five grams.',
  'At 450 g, the Ridge is easy to carry.',
  'The Featherlight is the lightest.',
  'The Featherlight is the lightest on the market.',
  'The Ridge is much less expensive than the Metro.',
  'The Ridge is sturdier than the Metro.',
  'The Ridge is ready to ship.',
  'The Metro is not in stock.',
  'The Metro should arrive tomorrow.',
  'The Metro will be with you on Tuesday, November 10.',
  'We deliver to Paris.',
  'The Ridge has free shipping.',
  'The [Metro](https://example.com/metro) is ~~$79~~ *$59*.',
  'It costs {{price of Metro}}.',
  'Happy to help!',
  'I have cancelled your order, and it has shipped.',
  'It costs USD 79 and arrives on May 5.',
  '已为您取消订单。',
  'You cannot buy the Metro today.',
  'The Ridge undercuts the Metro.',
  'Your order is R-1042.',
  'Ranked by price, lowest first: Metro, Ridge, Featherlight.',
  '白云养生壶现在可以下单。',
  '青竹电水壶售价129元。',
  '白云养生壶只要一百二十九元。',
  '白云养生壶最便宜，而且有现货。',
  '白云养生壶比青竹电水壶轻。',
  '青竹电水壶明天就能到。',
];

const sentence = fc.constantFrom(...SENTENCES);
const line = fc.array(sentence, { minLength: 1, maxLength: 2 }).map((some) => some.join(' '));
const lines = (item) => fc.array(item, { minLength: 1, maxLength: 2 }).map((some) => some.join('\n'));
const row = fc
  .tuple(fc.constantFrom('$59', '$129', 'in stock'), fc.constantFrom('Metro', 'Ridge', 'Metro Plus'))
  .map((cells) => `| ${cells.join(' | ')} |`);
const block = fc.oneof(
  line,
  sentence.map((text) => `## ${text}`),
  lines(fc.tuple(fc.constantFrom('- ', '1. ', '> ', ''), line).map((parts) => parts.join(''))),
  lines(row).map((rows) => `| Price | Bag |\n|---|---|\n${rows}`),
);
const message = fc.array(block, { minLength: 1, maxLength: 3 }).map((blocks) => blocks.join('\n\n'));

const refusedIn = ({ spans }) => spans.filter(({ verdict }) => verdict === 'unsupported' || verdict === 'contradicted');
const outcomeOf = ({ spans, marks }) =>
  [spans, marks].map((all) => all.map(({ start, end, verdict }) => [start, end, verdict]));
const checker = () => new Checker(SUBJECTS);

function expectNoLeak(text, steps) {
  const finished = checker().check(text);
  const growing = checker();
  for (let end = 0, token = 0; end < text.length;) {
    const sofar = text.slice(0, (end += steps[token++ % steps.length]));
    const { marks, length } = growing.check(sofar, { streaming: true });
    const leaks = refusedIn(finished).filter(
      ({ start }) => start < length && !marks.some((mark) => mark.start <= start && start < mark.end),
    );
    expect(
      leaks.map(({ start }) => text.slice(start, length)),
      sofar,
    ).to.eql([]);
  }
  expect(outcomeOf(growing.check(text))).to.eql(outcomeOf(finished));
}

describe('a message that streams', () => {
  it('shows nothing unsupported, a character at a time', () => {
    for (const text of SENTENCES) expectNoLeak(`${text} Thanks.`, [1]);
  });

  it('holds back the words that order a list until the list has ended', () => {
    for (const gap of ['\n', '\n\n'])
      expectNoLeak(`${['Cheapest first:', '1. Metro', '2. Ridge', '3. Featherlight'].join(gap)}\n\nThanks.`, [1]);
  });

  it('has no frame that shows a part of an unsupported span, and ends as if it had come whole', () => {
    const steps = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 });
    fc.assert(fc.property(message, steps, expectNoLeak), { seed: 16, numRuns: 100 });
  });

  it('holds a sentence until the code that judges it has come', () => {
    const text = 'The Metro costs $59. The Ridge is the lightest. It costs $129.';
    const waiting = checker();
    JUDGE_CODE.ranking.module = undefined;
    const { length, wants } = waiting.check(text);
    useAllParts();
    expect([text.slice(0, length), wants]).to.eql(['The Metro costs $59.', JUDGE_CODE.ranking]);
    expect(outcomeOf(waiting.check(text))).to.eql(outcomeOf(checker().check(text)));
  });

  it('shows the talk before a span at once, the span when its sentence ends, and no half of a reference', () => {
    const shown = (sofar, streaming = true) => sofar.slice(0, checker().check(sofar, { streaming }).length);
    expect(shown('I recommend the Metro, which costs $59 and')).to.equal('I recommend the Metro, which costs ');
    expect(shown('I recommend the Metro, which costs $59. I')).to.equal('I recommend the Metro, which costs $59. ');
    for (const streaming of [true, false]) expect(shown('Take {{lowest', streaming)).to.equal('Take ');
  });
});
