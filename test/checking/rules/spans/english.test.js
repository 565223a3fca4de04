import { BAGS, DRINKS, TENTS, VACUUMS } from './goods.js';
import { expectSpans } from './helpers.js';

describe('checkSpans, in English', () => {
  describe('leaves the talk, and checks the figure', () =>
    expectSpans(BAGS, [
      'I recommend the Metro, which costs «+$59».',
      'I recommend the Metro, which costs «!$79».',
      'Great question! For a daily commute, the Metro («+$59») is a lovely choice.',
      'At just «+450 g», the Featherlight barely registers on your shoulders.',
      'The Ridge is a proper hiking pack. It holds «+28 litres» and weighs «+1.11 kg».',
      'The Ridge is roomy. Weighing in at «+780 g», the Metro is easier to carry.',
      'The Metro is not «+the lightest» at «+780 g».',
      'The Metro costs «+fifty-nine dollars».',
      'The Metro weighs about «+800 g», so it is under «+1 kg».',
      'The Metro fits a «+14-inch» laptop and comes with a «+2-year» warranty.',
      'The Metro and the Ridge cost «+$59» and «+$129» respectively.',
      'Prices run from «+$39 to $129».',
      'There are two things to weigh up, and all three bags are worth a look.',
      'Happy to help with anything else!',
    ]));

  describe('takes no number on trust for being somewhere in the evidence', () => {
    expectSpans(BAGS, [
      'The Metro weighs «!450 g».',
      'The Ridge is sturdy. It costs «!$59».',
      'The Summit costs «?$59».',
      'The Metro strap costs «?$59».',
      'Shipping for the Metro is «?$59».',
      'The Featherlight fits a «?14-inch» laptop.',
      'The Metro and the Ridge cost «-$129» and «-$59» respectively.',
      'The Metro costs «?€59».',
      'It costs «?$59».',
    ]);
    expectSpans(VACUUMS, [
      'The Sweepa S7 has a «+470 ml» dustbin and a «+300 ml» water tank.',
      'The Sweepa S7 has a «!300 ml» dustbin and a «!470 ml» water tank.',
      'The Dustor Max 2 runs for «+120 minutes» and recharges in «+3 hours».',
      'The Dustor Max 2 runs for «!3 hours» and recharges in «!120 minutes».',
      'With «+8,000 Pa» of suction, the Dustor Max 2 is a beast on carpet.',
      'The Sweepa S7 is rated «+4.6»★ by «?1,800» owners.',
      'Owners give the Sweepa S7 «+4.6 out of 5».',
    ]);
    expectSpans(TENTS, [
      'The Fell Dome sleeps «+2» and has «+one» door.',
      'The Fell Dome has «!two» doors.',
      'The Harbour Tunnel has a peak height of «+190 cm» and a floor width of «+240 cm».',
      'The Harbour Tunnel has a peak height of «!240 cm» and a floor width of «!190 cm».',
      'The Harbour Tunnel has «!one» door.',
      'The Moor Tunnel costs «?£329».',
    ]);
    expectSpans(
      [{ name: 'Trek Flask', facts: [{ label: 'Capacity', value: '350 ml, 500 ml, 750 ml' }] }],
      ['The Trek Flask holds «+350 to 750 ml».', 'The Trek Flask holds «?350 to 900 ml».'],
    );
    expectSpans(DRINKS, [
      'Fizz Cola has «+10.6 g» of sugar per 100 ml.',
      'Fizz Cola has «?10.6 g» of sugar per can.',
      'Fizz Cola has «?10.6 g of protein per 100 ml».',
      'A «+500 ml» bottle of Lemon Spark is «+€0.99».',
    ]);
  });

  describe('gives no variant the facts of its product', () =>
    expectSpans(BAGS, [
      'The Metro in leather costs «?$59».',
      'The Metro in size XL weighs «?780 g».',
      'The Metro costs «?$59» in leather.',
      'The leather version of the Metro costs «?$59».',
      'The Metro in red is «?in stock». It weighs «?780 g».',
      'The Metro in particular costs «+$59» in total.',
    ]));

  describe('checks a price that is given with no number', () => {
    const priced = (price) => [
      { name: 'Metro', facts: [{ label: 'Price', value: price && { currency: 'USD', ...price } }] },
    ];
    expectSpans(BAGS, [
      'The Metro is «!free».',
      'The Metro is «!free of charge», so take it.',
      'Take the Metro for «-free».',
      'The Metro has a strap. It is «?free».',
      'The Metro costs «!nothing».',
      'The Metro is «-half price».',
      'The Metro is «?free» if you join the club.',
      'The Summit is «?free».',
      'The Metro is not free.',
      'The Metro is free of PFAS, and returns are free.',
      'The Metro comes with a free strap. Feel free to ask.',
      'The Metro is nothing special.',
      'Try our newsletter. It is free.',
    ]);
    expectSpans(priced({ amount: 0 }), ['The Metro is «+free».']);
    expectSpans(priced({ amount: 2999, was: 5999 }), ['The Metro is «+half price».']);
    expectSpans(priced(null), ['The Metro is «?free».']);
  });

  describe('supports a denial, a condition or a difference only where it is checked', () =>
    expectSpans(BAGS, [
      'The Metro is not «?$59».',
      'The Metro is «?$59» off.',
      'The Metro was «?$59».',
      'The Metro used to weigh «?780 g».',
      'It is not true that the Metro costs «?$59».',
      'Unlike the Metro, it costs «?$59».',
      'Delivery of the Metro costs «?$59».',
      'The Metro with a second bag costs «?$59».',
      'A refurbished Metro costs «?$59».',
      'The Metro costs «?$59» a month.',
      'If you join the club, the Metro costs «+$59».',
      'If you want something simple, the Metro costs «+$59».',
      'The Metro is «+330 g» «+lighter than the Ridge».',
      'The Metro is «!780 g» «+lighter than the Ridge».',
    ]));

  describe('ranks by the rule for claims', () => {
    expectSpans(BAGS, [
      'The Featherlight is «+the lightest» of the three.',
      'The Metro is «!the lightest».',
      'The Metro is «+cheaper than the Ridge», but «+heavier than the Featherlight».',
      'The Ridge has «?the largest laptop sleeve».',
      'The Featherlight is «?the cheapest» on the market.',
      '«+The lightest»: {{lowest Weight}}.',
      '«-The heaviest» is {{lowest Weight}}.',
      'The Ridge is «?the toughest».',
      'The Metro is the best choice for you.',
    ]);
    expectSpans(VACUUMS, [
      'The Sweepa S7 is «+quieter than the Dustor Max 2».',
      'The Sweepa S7 is «+quieter» («+62 dB» vs. «+67 dB»).',
    ]);
  });

  describe('checks stock and delivery', () =>
    expectSpans(BAGS, [
      'The Metro is «+in stock», but the Ridge is «+sold out».',
      'The Ridge is «!in stock».',
      'The Featherlight is going fast, with only «+3» left.',
      'The Metro is available in black.',
      'The Metro «+should arrive tomorrow».',
      'The Metro «?will arrive tomorrow».',
      'The Metro «!should arrive today».',
      'The Ridge «?should arrive tomorrow».',
      'The Metro «?should arrive tomorrow» in Paris.',
      'The Metro comes with «?free shipping».',
    ]));
});
