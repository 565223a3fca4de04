import { expect } from 'chai';
import { checkAnswer } from '../../../../src/checking/rules/check.ts';
import { claiming, comparison, delivery, KETTLES, kettlesWith, NOW, stating, usd } from './helpers.js';

/** `groups` lists the sentences that should be `shown`, be `withheld`, or void the answer as `contradicted-text`. */
async function expectFates(pending, groups) {
  const snapshot = await pending;
  const evidence = snapshot.calls.map(({ sourceId }) => sourceId);
  const fates = {};
  for (const text of Object.values(groups).flat()) {
    const answer = snapshot.kind === 'delivery' ? stating(snapshot.verdict, { evidence }) : claiming([]);
    const result = checkAnswer({ ...answer, text }, snapshot, { now: NOW });
    (fates[result.reason ?? (result.text ? 'shown' : 'withheld')] ??= []).push(text);
  }
  expect(fates).to.eql(groups);
}

describe('checkAnswer on text', () => {
  it('keeps the supported sentences, and gives the verdict on each', async () => {
    const text = 'Alder weighs 900 g. It is a joy to pour. Birch is out of stock.';
    const result = checkAnswer(claiming([], { text }), await comparison(), { now: NOW });
    expect(result.text).to.equal('Alder weighs 900 g. Birch is out of stock.');
    expect(result.sentences.map(({ verdict }) => verdict)).to.eql(['supported', 'unsupported', 'supported']);
  });

  it('knows the default fields in both languages', () =>
    expectFates(comparison(), {
      shown: [
        'Alder costs $49.',
        'Cedar is the lightest.',
        'The capacity of Birch is 1.5 L.',
        'Cedar has 9 in stock.',
        'Alder的价格是49美元。',
        'Cedar的重量是700克。',
        'Birch的容量为1.5升。',
        'Birch缺货。',
      ],
      withheld: ['Alder is the most comfortable.', '<b>Alder</b> is great.'],
      'contradicted-text': ['Alder costs $4900.', 'Birch is in stock.', 'Birch最轻。'],
    }));

  it('knows a field by its label', () => {
    const fields = [{ key: 'w', label: 'Power', type: 'number', unit: 'W' }];
    return expectFates(comparison({ a: { name: 'Alder', w: 2200 } }, { fields }), {
      shown: ['Alder has a power of 2200 W.'],
      'contradicted-text': ['Alder has a power of 3000 W.'],
    });
  });

  it('backs no ranking while a value is unknown', () =>
    expectFates(comparison(kettlesWith('b', { weightGrams: null })), {
      shown: ['The weight of Birch is unknown.', 'Cedar is lighter than Alder.'],
      withheld: ['Cedar is the lightest.', 'Birch weighs 1100 g.'],
    }));

  it('does not call unknown what does not apply', () =>
    expectFates(comparison({ ...KETTLES, b: { ...KETTLES.b, notApplicable: ['weightGrams'] } }), {
      withheld: ['The weight of Birch is unknown.', 'Cedar is the lightest.'],
    }));

  const pair = (a, b, fields) => comparison({ a: { name: 'Alder', ...a }, b: { name: 'Birch', ...b } }, { fields });

  it('keeps a price with its measure, and apart from the price that it was', () =>
    expectFates(pair({ price: usd(79, { per: 'lb' }) }, { price: usd(199, { was: 299 }) }, 'price'), {
      shown: [
        'Alder costs $0.79 per lb.',
        'Birch costs $1.99.',
        'The original price of Birch is $2.99.',
        'Birch原价2.99美元。',
      ],
      withheld: ['Alder costs $0.79.', 'Alder is the cheapest.', 'Birch costs $1.99 per lb.'],
      'contradicted-text': ['Alder costs $0.79 per kg.', 'Birch costs $2.99.'],
    }));

  it('compares prices only on one basis', async () => {
    const cheapest = ['Alder is the cheapest.'];
    for (const [a, b, fate] of [
      [{ per: 'month' }, { per: 'month' }, 'shown'],
      [{ per: 'kg' }, { per: 'lb' }, 'withheld'],
      [{ tax: 'included' }, {}, 'shown'],
      [{ tax: 'excluded' }, { tax: 'included' }, 'withheld'],
    ]) {
      await expectFates(pair({ price: usd(100, a) }, { price: usd(110, b) }, 'price'), { [fate]: cheapest });
    }
    await expectFates(pair({ price: usd(500, { per: 'serving' }) }, {}, 'price'), {
      shown: ['Alder costs $5 per serving.'],
      withheld: ['Alder costs $5.'],
    });
  });

  it('tells a rating from its count and its scale', async () => {
    const alder = { reviews: { value: 4.5, count: 120 } };
    await expectFates(pair(alder, { reviews: { value: 4, count: 300 } }, 'reviews'), {
      shown: [
        'Alder is rated 4.5 out of 5.',
        'Alder has 120 reviews.',
        'Alder has the highest rating.',
        'Alder评分最高。',
      ],
      withheld: ['Alder is rated 4.5 out of 10.', 'Birch has the highest reviews.'],
      'contradicted-text': ['Alder has a rating of 4.', 'Birch has the highest rating.'],
    });
    await expectFates(pair(alder, { reviews: { value: 80, max: 100 } }, 'reviews'), {
      'contradicted-text': ['Birch has the highest rating.'],
    });
  });

  it('calls goods that are not for sale neither available nor sold out', () =>
    expectFates(pair({ quantity: 3, purchasable: false }, { atLeast: 10 }, 'price, stock'), {
      shown: ['Birch is in stock.'],
      withheld: ['Alder is available.', 'Alder is sold out.', 'Birch has 10 in stock.'],
    }));

  it('quotes lists, choices and attributes, and ranks none by a figure in it', () => {
    const options = [
      { value: 'low', label: '2' },
      { value: 'top', label: '1' },
    ];
    const fields = [{ key: 'colour', type: 'list' }, { key: 'tier', type: 'choice', options }, '*'];
    const alder = { colour: ['Red', 'Blue'], tier: 'top', attributes: { Power: '100 W' } };
    return expectFates(pair(alder, { tier: 'low', attributes: { Power: '200 W' } }, fields), {
      shown: ['Alder comes in red.', 'Alder has a tier of 1.', 'Alder has a power of 100 W.'],
      withheld: ['Birch has the highest power.'],
      'contradicted-text': ['Birch has the highest tier.'],
    });
  });

  it('backs an estimate and never a guarantee', () =>
    expectFates(delivery(), {
      shown: ['It is in stock and should arrive tomorrow.', 'We deliver to Leeds.', '有货，预计明天送达。'],
      withheld: ['It is guaranteed to arrive tomorrow.', '保证明天送达。'],
      'contradicted-text': ['It should arrive today.', 'It is out of stock.'],
    }));

  it('backs no date without stock, whatever the delivery tool said', async () => {
    await expectFates(delivery({ stock: { quantity: 0 } }), {
      shown: ['It is out of stock, so it cannot arrive tomorrow.'],
      'contradicted-text': ['It should arrive tomorrow.'],
    });
    await expectFates(delivery({ input: { quantity: 6 } }), { 'contradicted-text': ['It should arrive tomorrow.'] });
    await expectFates(delivery({ stock: { status: 'timeout' } }), {
      shown: ['Delivery cannot be confirmed.'],
      withheld: ['It should arrive tomorrow.', 'It is in stock.'],
    });
  });

  it('backs a later date', () =>
    expectFates(delivery({ estimate: { earliestDate: '2026-11-12' } }), {
      shown: ['It should arrive on Thursday.', 'It cannot arrive tomorrow.'],
      'contradicted-text': ['It should arrive tomorrow.'],
    }));
});
