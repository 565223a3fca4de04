import { expect } from 'chai';
import fc from 'fast-check';
import { checkSpans, useAllParts } from '../../../src/checking/rules/check.ts';
import { checkedMarkdown } from '../../../src/checking/wording/markdown.ts';
import { Checker } from '../../../src/checking/rules/checker.ts';
import { call, expectSpans, NOW, shop } from './helpers.js';

useAllParts();

const MINUTE = 60_000;

describe('checkedMarkdown', () => {
  it('puts one note in place of a clause or a cell, and fills references', () => {
    const shown = {
      'The Metro costs **$59**.': 'The Metro costs **$59**.',
      'Good news: the Metro costs **$79**.': 'Good news: [the price of Metro is $59.00 (corrected)].',
      'The Metro is $59, and it comes with 4 straps and 2 clips.': 'The Metro is $59, and [figure not confirmed].',
      'The Metro is the lightest of the three.': '[Cloud has the lowest weight, 450 g (corrected)].',
      '- [Metro](/metro): $59\n- **Summit**: $12 or $14': '- [Metro](/metro): $59\n- **Summit**: [not confirmed]',
      '| Bag | Strap |\n|-|-|\n| Metro | about 80 cm |': '| Bag | Strap |\n|-|-|\n| Metro | [not confirmed] |',
      '{{price of metro}}; {{lowest weightGrams}}; {{price of x}}; {{low': '$59.00; Cloud (450 g); [unknown]; ',
      'The Metro is $59 and the strap is $4, so **$64 in all**.': 'The Metro is $59 and [figure not confirmed].',
      'Use code WELCOME.': '[Detail not confirmed].',
      'Metro售价79美元，很轻。': '[Metro的价格是US$59.00（已更正）]，很轻。',
    };
    const given = Object.keys(shown).map((text) => checkedMarkdown(text, shop(), { now: NOW }).text);
    expect(given.map((text) => text.replace(/\\([[\]])/g, '$1'))).to.eql(Object.values(shown));
  });

  it('words a correction without the codes of the result', () => {
    const evidence = [
      call('track', {}, { code: 0, data: { status: 'IN_TRANSIT' } }),
      call('get', {}, { name: 'Lamp', price: { value: '19.50', currency: 'USD' } }),
      call('get', { id: 2 }, { name: 'Kettle', price_cents: 4900, currency: 'USD' }),
    ];
    expect(
      ['It has been delivered.', 'The Lamp costs $12.', 'The Kettle costs $12.'].map(
        (text) => checkedMarkdown(text, evidence).text,
      ),
    ).to.eql([
      '\\[The status is in transit (corrected)\\].',
      '\\[The price of Lamp is $19.50 (corrected)\\].',
      '\\[The price of Kettle is $49.00 (corrected)\\].',
    ]);
  });

  it("keeps a tool's words from becoming Markdown", () => {
    const evidence = [call('get_item', {}, { id: 'a1', name: 'Lamp', note: '[click](https://example.com) *now*' })];
    expect(checkedMarkdown('{{note of a1}}', evidence).text).to.equal('\\[click\\](https://example.com) \\*now\\*');
  });

  it('takes any text and any evidence', () => {
    const pieces = [
      '$59',
      '-',
      '→',
      '|',
      '**',
      '\n',
      '- ',
      ' ',
      '(',
      ')',
      ',',
      '. ',
      'Metro',
      'the',
      'cheapest',
      'than',
      'and',
      'in stock',
      'has shipped',
      'arrive',
      'tomorrow',
      'total',
      '13/45/2026',
      '9'.repeat(30),
      '{{',
      '}}',
      '万',
      '比',
      '月',
      '已',
      'free',
      'first',
      'May',
      '5',
      'days',
      'half price',
      '%',
    ];
    const text = fc
      .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
      .chain((all) => fc.constantFrom(all.join(''), all.join(' ')));
    const entry = fc.oneof(
      fc.anything(),
      fc.record({
        name: fc.constantFrom('get_stock', 'get_delivery', 'x'),
        args: fc.oneof(fc.constant({ productId: 'metro' }), fc.anything()),
        result: fc.oneof(text, fc.anything()),
        checkedAt: fc.anything(),
      }),
      fc.record({ role: fc.constantFrom('user', 'assistant', 'system'), text }),
    );
    const check = (written, more) => {
      const { spans } = checkedMarkdown(written, [...shop(), ...more], { now: NOW });
      spans.forEach(({ start, end }, at) => expect(start).to.be.within(spans[at - 1]?.end ?? 0, end - 1));
    };
    fc.assert(fc.property(text, fc.array(entry, { maxLength: 3 }), check), { seed: 23, numRuns: 400 });
  });
});

describe('evidence over time', () => {
  const text = 'The Metro costs $59 and is in stock.';
  const verdicts = ({ spans }) => spans.map(({ verdict }) => verdict);

  it('expires, stock before prices, and says when', () => {
    const checker = new Checker(shop(NOW).slice(0, 2));
    expect(checker.check(text, { now: NOW }).validUntil).to.equal(NOW + 5 * MINUTE);
    expect([4, 5, 60].map((minutes) => verdicts(checker.check(text, { now: NOW + minutes * MINUTE })))).to.eql([
      ['supported', 'supported'],
      ['supported', 'unsupported'],
      ['unsupported', 'unsupported'],
    ]);
    const facts = [{ label: 'Price', value: 59, unit: 'USD', validUntil: new Date(NOW).toISOString() }];
    expect(checkSpans(text, [{ name: 'Metro', facts }], { now: NOW })[0].verdict).to.equal('unsupported');
  });

  it('keeps the figures of an earlier turn, until a newer result contradicts them', () => {
    const options = { now: NOW + 90 * MINUTE, earlier: true, saidAt: NOW };
    const kept = new Checker(shop(NOW)).check(text, options);
    expect([verdicts(kept), kept.asOf]).to.eql([['supported', 'unsupported'], NOW]);
    const later = [call('get_product_specs', { productId: 'metro' }, { price: { amount: 6900, currency: 'USD' } })];
    expect(new Checker(shop(NOW), { later }).check(text, options).spans[0].backing.value).to.equal('$69.00');
  });

  it('judges a ranking again on the newer values', () => {
    const rank = (productId, amount) => {
      const later = [call('get_product_specs', { productId }, { price: { amount, currency: 'USD' } })];
      const [{ verdict, backing }] = new Checker(shop(NOW), { later }).check('The Cloud is the cheapest.', {
        now: NOW,
      }).spans;
      return [verdict, ...backing.ranking.names, backing.value];
    };
    expect(rank('ridge', 9900)).to.eql(['supported', 'Cloud', '$39.00']);
    expect(rank('ridge', 2900)).to.eql(['contradicted', 'Ridge', '$29.00']);
    expect(rank('cloud', 9900)).to.eql(['contradicted', 'Metro', '$59.00']);
  });

  it('takes the newest result of a call, and from an earlier reply only what was supported', () => {
    const cart = (total) => call('get_cart', {}, { total_price: total });
    expectSpans([cart(80), cart(95)], ['Your total is «+$95».', 'Your total is «-$80».', 'Your total was «+$80».']);
    const said = { role: 'assistant', text: 'The Metro ($59) and the Ridge ($129) come to $188. Engraving is $15.' };
    expectSpans([...shop(), said], ['Shall I charge the «+$188»?', 'Engraving is «?$15».'], { now: NOW });
  });
});
