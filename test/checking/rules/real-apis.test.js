import { expect } from 'chai';
import { check } from '../../../src/checking/rules/check.ts';
import { checkedMarkdown } from '../../../src/checking/wording/markdown.ts';
import { call, expectSpans } from './helpers.js';

const now = { now: Date.parse('2026-03-10T09:00:00Z') };
const shown = (text, evidence) => checkedMarkdown(text, evidence).text.replaceAll('\\', '');
const plans = (key) => [
  call('list_plans', {}, [
    { name: 'Starter', [key]: 3400, currency: 'usd', hotspot_gb: 15 },
    { name: 'Studio', [key]: 5200, currency: 'usd', hotspot_gb: 50 },
  ]),
];

describe('a correction', () => {
  it('gives no amount that may be a hundred times too high', () => {
    const text = 'Studio is the cheapest.';
    expect(shown(text, plans('unit_amount'))).to.include('$34.00');
    expect(shown(text, plans('amount'))).to.equal('[Comparison not confirmed].');
  });

  it('leaves no price of the wrong winner beside the right one', () => {
    const flowers = [
      call('list', {}, [
        { name: 'Roses', price: 54, currency: 'USD' },
        { name: 'Tulips', price: 38.5, currency: 'USD' },
      ]),
    ];
    expect(shown('The Roses are the cheapest, at just $54. Enjoy!', flowers)).to.equal(
      '[Tulips has the lowest price, $38.50 (corrected)]. Enjoy!',
    );
    expect(shown('Roses最便宜，只要54美元。', flowers)).not.to.include('54');
  });
});

describe('checkSpans, on the results of common APIs', () => {
  it('gives the source of an amount in cents as the text has read it', () =>
    expect(check('Studio costs $52.00.', plans('amount')).spans[0].backing.value).to.equal('$52.00'));

  it('reads a `unit_amount` as it stands outside Stripe’s shape', () =>
    expectSpans(
      [call('get', {}, { name: 'Studio', unit_amount: 19.99, currency: 'USD' })],
      ['Studio costs «+$19.99».'],
    ));

  it('tells a rate from a total, and a balance from both', () => {
    const stay = { name: 'Queen Room', nightlyRate: 139, totalPrice: 417, balanceDue: 237, currency: 'USD' };
    expectSpans(
      [call('get_stay', {}, stay)],
      [
        'The Queen Room is «+$139» per night.',
        'The Queen Room is «-$417» per night.',
        'Your remaining balance is «+$237».',
        'Your remaining balance is «-$417».',
      ],
    );
  });

  it('knows a product whose name is a word of grammar', () =>
    expectSpans(
      [
        call('list', {}, [
          { name: 'Basic', price: 45 },
          { name: 'Plus', price: 69 },
        ]),
      ],
      ['Basic is «+$45», and Plus is «+$69».', 'Plus costs «-$45».'],
    ));

  it('does not take what is used for what is left', () =>
    expectSpans(
      [call('get_usage', {}, { data_used_gb: 27.4, data_limit_gb: 40 })],
      ['You have «-27.4 GB» remaining.', 'You have used «+27.4 GB» of «+40 GB», so «+12.6 GB» is left.'],
    ));

  it('does not hold a date to that of another matter', () => {
    const stay = { arrivalDate: '2026-03-27', departureDate: '2026-03-29', cancellation: { freeUntil: '2026-03-25' } };
    expectSpans([call('get_stay', {}, stay)], ['Your stay is from «+March 27» to «+March 29».'], now);
  });

  it('takes the day of dispatch for no time to order by', () => {
    const parcel = { shipped_at: '2026-03-09', estimated_delivery: { earliest: '2026-03-12', latest: '2026-03-13' } };
    expectSpans(
      [call('get_order', {}, parcel)],
      ['Your order «+shipped» on «+March 9» and «+should arrive between March 12 and 13».'],
      now,
    );
  });

  it('ranks by an average, a size, and what there is more of', () => {
    const rooms = call('list', {}, [
      { name: 'Queen', sizeSqm: 22, rating: { average: 4.6, count: 12 } },
      { name: 'Suite', sizeSqm: 48, rating: { average: 4.8, count: 9 } },
    ]);
    expectSpans([rooms], ['The Queen is the «-best-rated».', 'The Queen is the «-most spacious».']);
    expectSpans(plans('price'), [
      'Starter gives you «-more hotspot» data than Studio.',
      'Studio gives you «+more hotspot» data than Starter.',
    ]);
  });
});
