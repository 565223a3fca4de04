import { DRYERS } from './goods.js';
import { expectSpans } from './helpers.js';

describe('checkSpans', () => {
  describe('checks the order of a list', () =>
    expectSpans(DRYERS, [
      '«+Ranked by price, lowest first»:\n1. Breeze\n2. Nimbus\n3. Sahara',
      '«?Ranked by price, lowest first»:\n\n1. Sahara («+$219»)\n2. Breeze («+$89»)\n3. Nimbus («+$149»)',
      '«?Cheapest first»:\n1. Sahara\n2. Breeze',
      '«?Cheapest first»:\n1. Breeze\n2. Gobi\n3. Sahara',
      '## «+Quietest first»\n\n| Model |\n|---|\n| Breeze |\n| Sahara |',
      'From «+cheapest to most expensive»: Breeze, Nimbus, Sahara.',
      'From «?cheapest to most expensive»: Breeze, Sahara, Nimbus.',
      '«+Sorted by» noise: Sahara, Nimbus and Breeze.',
      '«?Sorted by» comfort: Breeze, Nimbus and Sahara.',
      'Its fan goes from low to high.',
      '按价格«+从低到高»：Breeze、Nimbus、Sahara。',
      '按价格«?从低到高»：Sahara、Breeze、Nimbus。',
      '按销量«?从低到高»：Breeze、Nimbus、Sahara。',
    ]));

  describe('reads a verb that ranks', () =>
    expectSpans(DRYERS, [
      'The Breeze «+wins» on price.',
      'The Sahara «!wins» on price.',
      'On price, the Sahara «!wins».',
      'The Sahara wins on looks.',
      'The Breeze «+undercuts the Nimbus» by «+$60».',
      'The Nimbus «!undercuts the Breeze».',
      'The Breeze «+beats the Nimbus» on price.',
      'The pros outweigh the cons.',
    ]));

  describe('takes "can buy" for a statement of stock', () =>
    expectSpans(DRYERS, [
      'You «+can buy» the Breeze today.',
      'You «!can buy» the Sahara today.',
      'The Breeze is nice, but you «!can order» the Sahara too.',
      "You «+can't buy» the Sahara.",
      'The Sahara «!can be bought» now.',
      'The Sahara is big. You can buy a hose for it.',
      'The Breeze is «?the cheapest» you can buy.',
      'Breeze 现在«+可以下单»。',
      'Sahara 现在«!可以下单»。',
      'Sahara 目前«+无法购买»。',
    ]));

  describe('lets a unit point to the fact', () => {
    expectSpans(DRYERS, [
      'The Sahara holds «+6 L».',
      'The Sahara is «+the largest», at «+6 L».',
      'The Sahara holds «!4 L».',
      'The Sahara («+6 L») has «+the largest tank».',
      'The Sahara extracts «?6 L» a day.',
      'The Sahara holds «?6 L» of fuel.',
      'The Nimbus is «+$60» «+more than the Breeze».',
      'The Nimbus is «!$70» «+more than the Breeze».',
      'The Nimbus is «!$60 less than the Breeze».',
    ]);
    const facts = [...DRYERS[2].facts, { label: 'Extraction', value: 20, unit: 'L' }];
    expectSpans([{ name: 'Gobi', facts }], ['The Gobi holds «?6 L».']);
  });

  describe('ranks by noise in Chinese', () =>
    expectSpans(DRYERS, [
      'Breeze «+最安静»。',
      'Breeze «+比 Sahara 更安静»。',
      'Sahara «!比 Breeze 安静»。',
      'Breeze «?比 Sahara 耐用»。',
    ]));

  describe('makes one mark of a figure and its phrase', () =>
    expectSpans(
      DRYERS.map(({ name }) => ({ name, facts: [] })),
      [
        'The Nimbus has «?3 left».',
        'The Nimbus has «?3 units in stock».',
        'Nimbus 仅«?剩 3» 台。',
        'The Breeze is «?$60 cheaper than the Nimbus».',
      ],
    ));

  describe("knows what a host's tool returned", () =>
    expectSpans(
      [
        ...DRYERS,
        {
          name: 'reserve_product',
          args: { productId: 'breeze' },
          result: { orderId: 'R-1042', ticketId: '7731', quantity: 2, points: 150 },
        },
      ],
      [
        'I «+reserved» «+2» units of the Breeze, order «+R-1042».',
        'I «+reserved» «?5» units of the Breeze, order «?R-1043».',
        'Order R-1042 earns «+150» points.',
        'Order R-1042 weighs «?150».',
        'The Breeze has «?7731» reviews.',
        'Your ticket is #«+7731», and not «?7732».',
        'See «?R-1042-B», «?ord_8f3k2» and «?123e4567-e89b-12d3-a456-426614174000».',
        'The Breeze is «+the cheapest».',
      ],
    ));
});
