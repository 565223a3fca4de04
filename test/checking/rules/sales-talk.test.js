import { call, expectSpans, NOW, user } from './helpers.js';

const bags = call('search', {}, [
  { name: 'Metro', price: 60, currency: 'USD', weight_g: 1500, rating: 4.6, stock: 12 },
  { name: 'Ridge', price: 120, currency: 'USD', weight_g: 1110, rating: 4.8, stock: 0 },
  { name: 'Cloud', price: 39, currency: 'USD', weight_g: 500, rating: 4.1, stock: 3 },
]);
const order = call('get_order', { id: 'A-104' }, { id: 'A-104', status: 'processing', coupon: 'SAVEBIG' });

describe('checkSpans, on a seller’s turns of phrase', () => {
  it('reads stock in other words', () =>
    expectSpans(
      [bags],
      [
        'The Ridge is currently «-available for purchase».',
        'The Metro is «+available to order» now.',
        'The Ridge is not «+available to order».',
      ],
    ));

  it('ranks a product among all, unless the text leaves out what is sold out', () =>
    expectSpans(
      [bags],
      [
        'The Metro is the «-best rated».',
        'The Metro is the «-most expensive».',
        'The Metro is the «+most expensive» «+in stock».',
        'The Metro is good value and the «-least expensive».',
      ],
    ));

  it('checks a multiple', () =>
    expectSpans(
      [bags],
      [
        'The Metro is «+half» the price of the Ridge.',
        'The Ridge is «+twice» as expensive as the Metro.',
        'The Metro is «+three» times as heavy as the Cloud.',
        'The Ridge is more than «+twice» as heavy as the Cloud.',
        'The Metro is «-twice» as heavy as the Ridge.',
        'The Metro is «-double» the price of the Cloud.',
        'The Metro is «-half» the weight of the Ridge.',
        'The Metro with a half zipper costs less than the Ridge.',
        'Metro的重量是Cloud的«+3»倍。',
        'Metro的价格是Cloud的«-两»倍。',
        'Metro的价格只有Ridge的«+一半»。',
      ],
    ));

  it('refuses a code of letters that nobody gave', () =>
    expectSpans(
      [user('Does SPRING work?'), order],
      [
        'Use code SAVEBIG.',
        'The code SPRING is not valid.',
        'Use code **«-WELCOME»** at checkout.',
        '优惠码«-WELCOME»',
      ],
    ));

  it('needs evidence for the day of dispatch', () => {
    const texts = (sign) => [`It ships «${sign}today».`, `«${sign}今天»发货。`];
    expectSpans([order], [...texts('-'), 'How can I help with shipping today?'], { now: NOW });
    expectSpans([call('get_order', {}, { ships_on: '2026-11-09' })], texts('+'), { now: NOW });
  });

  it('reads the words of a Chinese shop’s chat', () =>
    expectSpans(
      [bags, order],
      [
        '您的包裹正在«-派送中»。',
        '您的快递已«-揽收»。',
        '«-今天»就给您发货。',
        '«-三天内必达»。',
        'Ridge«-已补货»。',
        'Metro和Cloud«-一样»重。',
      ],
      { now: NOW },
    ));

  it('takes one word for a status', () => expectSpans([order], ['«-Cancelled»!', '«-Refunded».']));

  it('reads fractions, and phone numbers with spaces', () =>
    expectSpans(
      [bags, { role: 'system', text: 'Call 1-800-555-0142.' }],
      [
        'The Metro weighs «+1½ kg».',
        'The Metro weighs «-¾ kg».',
        'Call «++1 800 555 0142».',
        'Call «-+1 800 555 0199».',
      ],
    ));
});
