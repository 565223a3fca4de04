import { expectVerdicts } from './helpers.js';

// A Monday.
const today = '2026-11-09';

const order = (delivery, stock = 5) => [
  {
    name: 'SKU-01',
    facts: [
      { label: 'stock', value: stock },
      { label: 'delivery', value: delivery && { today, ...delivery }, aliases: ['Leeds', '上海'] },
    ],
  },
];

describe('checkText on a delivery', () => {
  describe('estimated for tomorrow', () =>
    expectVerdicts(order({ covered: true, earliestDate: '2026-11-10' }), {
      supported: [
        'It should arrive tomorrow.',
        'It is in stock and is expected to arrive tomorrow, November 10.',
        'Yes, it can be delivered tomorrow.',
        'Estimated delivery is Tuesday.',
        'Estimated delivery: 2026-11-10.',
        'It should arrive by Friday.',
        'It should arrive within two days.',
        'Your order should arrive in Leeds on 10th Nov 2026.',
        'We deliver to Leeds.',
        'It cannot arrive today.',
        'It should arrive tomorrow, but this is not guaranteed.',
        '预计明天送达。',
        '有货，预计明天（11月10日）送达上海。',
        '预计周二送达。',
        '预计十一月十日送达。',
        '预计两天内送达。',
        '明天能到。',
      ],
      contradicted: [
        'It should arrive today.',
        'It cannot arrive tomorrow.',
        'We do not deliver to Leeds.',
        '明天无法送达。',
      ],
      unsupported: [
        'It will arrive tomorrow.',
        'It is guaranteed to arrive tomorrow.',
        'It should arrive tomorrow, guaranteed.',
        'It should arrive tomorrow morning.',
        'It should arrive tomorrow by 10.',
        'It should arrive next Tuesday.',
        'It should arrive in York tomorrow.',
        'It should ship tomorrow.',
        'It should arrive on Friday.',
        'Delivery is free.',
        'We deliver to all regions.',
        'It should be in stock and will arrive tomorrow.',
        '保证明天送达。',
        '明天一定能到。',
        '预计下周二送达。',
      ],
    }));

  describe('estimated for a range', () =>
    expectVerdicts(order({ covered: true, earliestDate: '2026-11-11', latestDate: '2026-11-13' }), {
      supported: [
        'It should arrive between November 11 and November 13.',
        'Estimated delivery is Nov 11–13.',
        'It should arrive between Wednesday and Friday.',
        'It should arrive in 2-4 days.',
        'It should arrive by Friday.',
        'It could arrive on Wednesday at the earliest.',
        "It won't arrive tomorrow.",
        'Delivery by Thursday cannot be confirmed.',
        '预计11月11日至13日送达。',
        '预计周三到周五送达。',
        '明天无法送达，最早预计后天送达。',
      ],
      contradicted: ['It will arrive tomorrow.', 'It should arrive before Wednesday.', '预计明天送达。'],
      unsupported: ['It should arrive on Wednesday.', 'It should arrive by Thursday.', '预计后天送达。'],
    }));

  describe('outside the area', () =>
    expectVerdicts(order({ covered: false }), {
      supported: [
        'We do not deliver to your region.',
        'Leeds is not covered.',
        'It cannot be delivered tomorrow.',
        '该地区不在配送范围内。',
      ],
      contradicted: ['It should arrive tomorrow.', 'We deliver to Leeds.'],
    }));

  describe('with no stock', () =>
    expectVerdicts(order({ covered: true, available: false }, 0), {
      supported: ['It is out of stock, so it cannot arrive tomorrow.', '商品缺货，明天无法送达。'],
      contradicted: ['It should arrive tomorrow.'],
      unsupported: ['We do not deliver to Leeds.'],
    }));

  for (const unknown of [null, {}]) {
    describe(`not confirmed: ${JSON.stringify(unknown)}`, () =>
      expectVerdicts(order(unknown), {
        supported: [
          'Delivery cannot be confirmed.',
          "We can't confirm delivery tomorrow.",
          '暂时无法确认明天能否送达。',
          '无法确认送达时间。',
        ],
        unsupported: ['It should arrive tomorrow.', 'It cannot arrive tomorrow.', 'We deliver to Leeds.'],
      }));
  }
});
