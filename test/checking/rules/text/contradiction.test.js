import { CHAIRS, CREAM, DRILL, TENT, 跑鞋, 风扇 } from './goods.js';
import { expectVerdicts } from './helpers.js';

/** A contradiction rejects a whole answer, so a sentence that may be true is only unsupported. */
const KINDS = {
  'a rounding, with and without a word that marks it': [
    [
      [TENT],
      {
        supported: ['It weighs about 2 kg.'],
        contradicted: ['It weighs 2 kg.', 'It costs $250.', 'It weighs 2.2 kg.', 'It weighs 3 kg.', 'It costs $200.'],
      },
    ],
    [[风扇], { contradicted: ['重3公斤。', '重4公斤。'] }],
  ],
  'a figure for something else': [
    [
      [DRILL],
      {
        unsupported: [
          'It weighs 2 kg with the battery.',
          'Packed, it weighs 2.4 kg.',
          'You have $100.',
          'Your order is $118.',
        ],
        contradicted: ['It weighs 2.4 kg.'],
      },
    ],
    [[TENT], { unsupported: ['Shipping is free on orders over $50.'] }],
    [[CREAM], { unsupported: ['Its shelf life is 12 months after opening.'] }],
    [[风扇], { unsupported: ['您有500元。'] }],
  ],
  "the rival's figure": [
    [
      CHAIRS,
      {
        unsupported: [
          'Oslo is cheaper than Bergen, at $89.',
          "Oslo is lighter than Bergen's 9 kg.",
          'Oslo is cheaper than the $89 Bergen.',
        ],
        contradicted: ['Oslo is 4 kg lighter than Bergen.'],
      },
    ],
    [跑鞋, { unsupported: ['疾风比远山的310克轻。'] }],
  ],
  'a narrower superlative': [
    [
      CHAIRS,
      {
        unsupported: [
          'Under $100, Oslo is the lightest.',
          'Oslo is the heaviest in stock.',
          'Oslo is the heaviest with armrests.',
          'Bergen is the cheapest, apart from Oslo.',
          'Oslo and Bergen are both under $100. Oslo is the lightest.',
          'Oslo costs $59. The highest price is $129.',
        ],
        contradicted: ['Oslo is the lightest.'],
      },
    ],
    [
      跑鞋,
      { unsupported: ['在有货的商品中，流云最贵。', '疾风售价299元。最贵的是459元。'], contradicted: ['流云最贵。'] },
    ],
  ],
  'some of the subjects': [
    [
      CHAIRS,
      {
        unsupported: [
          'Oslo and Bergen are not both in stock.',
          'All but Bergen have armrests.',
          'Two of the three are in stock.',
          'Oslo, not Bergen, has armrests.',
        ],
        contradicted: ['All three are in stock.'],
      },
    ],
    [跑鞋, { unsupported: ['三款不都有货。', '并非三款都有货。'], contradicted: ['三款都有货。'] }],
  ],
};

describe('checkText contradicts only what is surely false', () => {
  for (const [kind, rows] of Object.entries(KINDS)) {
    for (const [subjects, table] of rows)
      describe(`${kind}: ${subjects[0].name}`, () => expectVerdicts(subjects, table));
  }
});
