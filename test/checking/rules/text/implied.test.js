import { CHAIRS, CREAM, DRILL, TENT, product, 跑鞋, 风扇 } from './goods.js';
import { expectVerdicts } from './helpers.js';

/** Each row is the subjects, then sentences that say more than the facts beside like ones that do not. */
const KINDS = {
  'a wider scope': [
    [
      CHAIRS,
      {
        unsupported: [
          'Oslo is the cheapest in your area.',
          'In your area, Oslo is the cheapest.',
          'Oslo is the cheapest there is.',
          'Oslo is the cheapest we have.',
          'Oslo is our cheapest product.',
          'Oslo is the cheapest yet.',
          'Oslo is the cheapest of its type.',
          'Oslo is at its lowest price.',
          'Oslo is the cheapest available.',
          'Oslo is the cheapest you can order.',
          'Oslo is in stock in your area.',
        ],
        supported: [
          'Oslo is the cheapest option.',
          'Among these, Oslo is the cheapest.',
          'Bergen is heavier than the others.',
          'Oslo should arrive in your area by Wednesday.',
          'Delivery of Oslo is available in your area.',
        ],
      },
    ],
    [
      跑鞋,
      {
        unsupported: ['疾风是该地区最便宜的。', '在您的地区，疾风最便宜。', '疾风是我们最便宜的产品。'],
        supported: ['疾风是其中最便宜的一款。', '疾风可以配送到您所在的地区。'],
      },
    ],
  ],
  'another time': [
    [[product('Mug', [['Stock', 'In stock now']])], { supported: ['It is in stock.'] }],
    [
      [
        product('水杯', [
          ['库存', '已售罄'],
          ['防水', '暂不支持'],
        ]),
      ],
      { supported: ['目前缺货。', '不防水。'], contradicted: ['它有货。'] },
    ],
    [
      [DRILL],
      {
        unsupported: [
          'It is now $59.',
          'It is still $59.',
          'Now, it costs $59.',
          'It is in stock, now at $59.',
          'It now has a brushless motor.',
          'It has no case yet.',
          'It was priced at $59.',
          'It had a price of $59.',
          'It has been $59.',
        ],
        supported: [
          'It is currently $59.',
          'It is in stock now.',
          'It is in stock right now.',
          'It is still in stock.',
        ],
      },
    ],
    [
      CHAIRS,
      {
        unsupported: [
          'Oslo is now the cheapest.',
          'Oslo was the cheapest.',
          'Oslo will be cheaper than Bergen.',
          'Oslo is cheaper than Bergen on Friday.',
          'Bergen is not yet in stock.',
          'Oslo has been delivered.',
          'We now deliver Oslo to your area.',
        ],
        supported: ['Oslo can still arrive by Wednesday.'],
      },
    ],
    [
      [风扇],
      {
        unsupported: [
          '卖了299元。',
          '已卖299元。',
          '之前卖299元。',
          '现在只要299元了。',
          '还是299元。',
          '重了3.2千克。',
          '它不支持摇头了。',
        ],
        supported: ['它卖299元。', '目前售价299元。', '它现在有货。', '它采用了ABS塑料材质。'],
      },
    ],
    [
      跑鞋.slice(0, 2),
      {
        unsupported: ['疾风便宜了160元。', '疾风比远山便宜了。', '疾风已送达。'],
        supported: ['疾风比远山便宜了160元。', '远山已经卖完了。'],
      },
    ],
  ],
  'a variant': [
    [
      CHAIRS,
      {
        unsupported: [
          'Oslo has a waterproof version.',
          'Oslo comes in a waterproof variant.',
          'Oslo has a waterproof model.',
          'There is a waterproof option for Oslo.',
          'Oslo has the option of armrests.',
          'Oslo is waterproof as an option.',
          'Oslo has a model that weighs 7 kg.',
          'Oslo has a model with armrests.',
        ],
        supported: ['Oslo is a waterproof model.'],
      },
    ],
    [跑鞋, { unsupported: ['疾风有防水款。', '疾风有款防水的。'], supported: ['这款疾风防水。'] }],
  ],
  'a condition in the value': [
    [
      [TENT],
      {
        unsupported: [
          'It has free shipping.',
          'Shipping is $50.',
          'It has 30-day returns.',
          'It comes in green.',
          'Its size is 45 x 15 cm.',
        ],
        supported: ['It comes in orange.', 'Its packed size is 45 x 15 cm.', 'It has no footprint.'],
      },
    ],
    [
      [CREAM],
      {
        unsupported: [
          'It contains parabens.',
          'It is made with alcohol and glycerin.',
          'It contains 2% glycerin.',
          'It is water resistant for 40 minutes.',
          'It has a shelf life of 12 months.',
          'It supports contact with eyes.',
          'It comes with a gift box.',
          'It has a refill.',
          'It comes in a travel size.',
        ],
        supported: ['It contains 2% niacinamide.', 'It is water resistant for up to 40 minutes.'],
      },
    ],
    [
      [风扇],
      {
        unsupported: ['续航20小时。', '续航至少20小时。', '噪音26分贝。', '运费99元。', '包邮。'],
        supported: ['续航最长20小时。', '噪音最低26分贝。'],
      },
    ],
  ],
  'another fact or part': [
    [
      [TENT],
      {
        unsupported: [
          'It has a fly that is freestanding.',
          'It has aluminium poles, weighing 2.1 kg each.',
          'It weighs 2.1 kg packed.',
        ],
        supported: ['It is freestanding.'],
      },
    ],
    [
      CHAIRS,
      {
        unsupported: [
          'Oslo costs $59 including delivery.',
          'Bergen has the highest max load, at 9 kg.',
          'Bergen has a max load of 150 kg, 2 kg more than Oslo.',
        ],
        supported: [
          'Bergen has the highest max load, at 150 kg.',
          'Bergen has a max load of 150 kg, 30 kg more than Oslo.',
        ],
      },
    ],
    [CHAIRS.slice(0, 2), { supported: ['Oslo is lighter than Bergen, but Bergen has a higher max load.'] }],
  ],
};

describe('checkText on what a sentence implies', () => {
  for (const [kind, rows] of Object.entries(KINDS)) {
    for (const [subjects, table] of rows)
      describe(`${kind}: ${subjects[0].name}`, () => expectVerdicts(subjects, table));
  }
});
