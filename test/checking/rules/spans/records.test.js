import { expect } from 'chai';
import { checkSpans } from '../../../../src/checking/rules/check.ts';
import { checkedMarkdown } from '../../../../src/checking/wording/markdown.ts';
import { call, expectSpans } from '../helpers.js';
import { DRYERS, 水壶 } from './goods.js';

describe('figures of records and policies', () => {
  it('reads each figure of a policy with its subject', () =>
    expectSpans(
      [
        call(
          'get_policy',
          {},
          {
            change: 'Change fee: $75 if booked early, $150 if late.',
            '120_to_239_min': 'A meal voucher',
          },
        ),
      ],
      [
        'The change fee is «+$150».',
        'The change fee is «-$160».',
        'A delay of «+120» to «+239 minutes» earns a voucher.',
      ],
    ));

  it("does not work out what is another record's amount", () =>
    expectSpans(
      [
        call('refund', { order_id: 'ORD-9100' }, { order_id: 'ORD-9100', refund_amount: 249 }),
        call('refund', { order_id: 'ORD-9200' }, { order_id: 'ORD-9200', refund_amount: 121, shipping_fee: 8 }),
        call('refund', { order_id: 'ORD-9300' }, { order_id: 'ORD-9300', refund_amount: 129 }),
      ],
      ['The refund for ORD-9100 is «+$249».', 'The refund for ORD-9100 is «-$129».'],
    ));

  const SHOP = [
    call('getOrder', {}, { orderId: 'A-1042', status: 'processing' }),
    call(
      'searchProducts',
      {},
      {
        hits: [
          { title: 'Birch Teapot', price: 32, currency: 'USD', inStock: false },
          { title: 'Cedar Mug', price: 12.5, currency: 'USD', inStock: true },
        ],
      },
    ),
  ];

  it('refuses a shipment that is told in other words', () =>
    expectSpans(SHOP, [
      'Good news, it «-shipped» this morning!',
      'Your order has «-left our warehouse».',
      'Your order is «-with the courier».',
      '您的包裹已经«-在路上»了。',
    ]));

  it('leaves a sentence that reads', () => {
    const shown = (text) => checkedMarkdown(text, SHOP).text.replaceAll('\\', '');
    expect(shown('The Birch Teapot and the Cedar Mug together cost $46.50.')).to.equal('[Figure not confirmed].');
    expect(shown('| Item | Stock |\n|---|---|\n| Birch Teapot | In stock |')).to.include(
      '| [out of stock (corrected)] |',
    );
    expect(shown('联系电话138****5678，**注意：**请保持畅通。')).to.equal('[信息未经证实]，**注意：**请保持畅通。');
  });

  it('refuses a difference that goes the wrong way', () => {
    expectSpans(水壶, ['青竹电水壶便宜«+70元»。', '白云养生壶便宜«-70元»。']);
    expectSpans(DRYERS, ['The Nimbus is «-$60» «-less than» the Breeze.']);
  });

  it('refuses every figure where they are too many for the evidence', () => {
    const items = Array.from({ length: 3000 }, (_, at) => ({ id: `P${10_000 + at}`, price: at + 0.5 }));
    const verdicts = (count) =>
      new Set(checkSpans('P10001 is $1.50. '.repeat(count), [call('search', {}, items)]).map(({ verdict }) => verdict));
    expect([...verdicts(1)]).to.eql(['supported']);
    expect([...verdicts(500)]).to.eql(['unsupported']);
  });
});
