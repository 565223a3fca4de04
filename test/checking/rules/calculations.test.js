import { call, expectSpans } from './helpers.js';

const LEGS = call('search', {}, [
  { train_no: 'RB411', prices: { standard: 37, first: 92 } },
  { train_no: 'RB562', prices: { standard: 54, first: 131 } },
  { train_no: 'RB790', prices: { standard: 68, first: 150 } },
]);

describe('checkSpans, on calculations', () => {
  it('adds up the things that a line joins, in the field that it speaks of', () =>
    expectSpans(
      [LEGS],
      [
        '| # | Trains | Standard | First |\n|-|-|-|-|\n| 1 | «+RB411» + «+RB562» | «+$91» | «+$223» |',
        '| # | Trains | Standard |\n|-|-|-|\n| 5 | «+RB411» + «+RB562» | «-$105» |',
        '- «+RB411» to Ely\n- «+RB562» to Hull\n\nTotal in standard: «+$91»',
        '- «+RB411» to Ely\n- «+RB562» to Hull\n\nTotal in standard: «-$101»',
      ],
    ));

  it('follows brackets and labels in what is written out', () =>
    expectSpans(
      [LEGS],
      [
        'Standard («+RB411»: «+$37» + «+RB562»: «+$54» = «+$91»)',
        '(«+$92» + «+$131») - («+$37» + «+$54») = «+$132»',
        '(«+$92» + «+$131») - («+$37» + «+$54») = «?$142»',
        '«-$68» («+RB411») + «+$54» («+RB562») = «+$91»',
      ],
    ));

  it('takes the difference of two totals that it has worked out', () =>
    expectSpans(
      [LEGS],
      [
        '- Now: «+$37» + «+$54» = «+$91»\n- First: «+$92» + «+$131» = «+$223»\n- Additional cost: «+$132»',
        '- Now: «+$37» + «+$54» = «+$91»\n- First: «+$92» + «+$131» = «+$223»\n- Additional cost: «-$133»',
      ],
    ));

  it('holds a difference to the two figures of its sentence', () =>
    expectSpans(
      [
        call('search', {}, [
          { name: 'Alder Jug', price: 20 },
          { name: 'Birch Pot', price: 60 },
          { name: 'Cedar Pan', price: 90 },
        ]),
      ],
      [
        'The Alder Jug is «+$20» and the Birch Pot «+$60», so «+$40» more.',
        'The Alder Jug is «+$20» and the Birch Pot «+$60», so «-$30» more.',
        'The Alder Jug and the Birch Pot do not cost «-$80».',
      ],
    ));

  it('counts a measure in an equation as it is written, or in the unit of the result', () =>
    expectSpans(
      [call('loan', {}, { days_late: 3, fee_per_day: 4, box_weight_g: 500, lamp_weight_kg: 1.2 })],
      [
        '3 days × $4 = «+$12».',
        '3 days × $4 = «-$14».',
        '500 g + 1.2 kg = «+1.7 kg».',
        '500 g + 1.2 kg = «-501.2 kg».',
      ],
    ));

  it('reads a 折 as the share that is taken off', () =>
    expectSpans(
      [call('promo', {}, { name: '围巾', price: 200, discount_percent: 20 })],
      ['围巾«+200元»，打«+八折»后是«+160元»。', '围巾打«-七折»。'],
    ));
});

describe('checkSpans, on a typesetter’s hyphens and spaces', () => {
  const TRIP = call('get', {}, { id: 'TR-4410', out: '2027-05-19', back: '2027-05-23', refund_days: '5-7' });

  it('reads them as plain ones', () =>
    expectSpans(
      [TRIP],
      [
        '«+TR\u20114410» leaves on «+2027\u201105\u201119».',
        '«+TR\u20114410» leaves on «-2027\u201105\u201120».',
        'It leaves on «+May\u202f19».',
        'The refund takes «+5»\u2011«+7\u00a0days».',
        'The trip is «+19»–«+23 May».',
        'The trip is «-18»–«-23 May».',
      ],
    ));
});
