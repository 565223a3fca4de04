import { call, expectSpans, NOW, user } from './helpers.js';

const lookUp = call('get_order', { id: 'A-104' }, { id: 'A-104', status: 'processing', payment_status: 'unpaid' });

/** Each way to say it is refused after a mere lookup, and supported after the call that did it. */
const CLAIMS = {
  'a cancellation': [
    call('cancel_order', { id: 'A-104' }, { id: 'A-104', status: 'cancelled' }),
    'I went ahead and «#cancelled» it.',
    "That's «#cancelled» for you.",
    'Cancellation «#confirmed».',
    'Your cancellation «#went through».',
  ],
  'a refund': [
    call('refund_order', { id: 'A-104' }, { ok: true }),
    "I've gone ahead and «#refunded» you.",
    'Refund «#processed»!',
  ],
  'a payment': [
    call('pay_order', { id: 'A-104' }, { status: 'paid' }),
    'Your payment «#went through».',
    'Payment was «#successful».',
  ],
  'a change': [
    call('update_address', { id: 'A-104' }, { ok: true }),
    'Address «#updated».',
    'Your address is now «#updated».',
  ],
  'a booking': [
    call('book_slot', { slot: 's1' }, { status: 'confirmed' }),
    "You're «#booked».",
    'Your appointment is «#confirmed».',
    '«#Booked»!',
  ],
  'a transfer': [call('transfer', { to: 'savings' }, { status: 'completed' }), 'The transfer is «#complete».'],
  'a lock': [call('lock_card', { card: 'c1' }, { ok: true }), 'Your card is now «#locked».'],
  'a dispatch': [
    call('get_order', { id: 'A-104' }, { id: 'A-104', status: 'shipped' }),
    '✅ «#Shipped»',
    'It «#left our warehouse».',
    "It's «#en route».",
  ],
  'a delivery': [call('get_order', { id: 'A-104' }, { id: 'A-104', status: 'delivered' }), 'It «#has arrived».'],
};

describe('checkSpans, on the ways to say that something was done', () => {
  for (const [name, [action, ...texts]] of Object.entries(CLAIMS))
    it(`needs a result for ${name}`, () => {
      const marked = (sign) => texts.map((text) => text.replace('#', sign));
      expectSpans([user('Please do.'), lookUp], marked('-'));
      expectSpans([user('Please do.'), lookUp, action], marked('+'));
    });

  it('finds none in an offer or a condition', () =>
    expectSpans(
      [lookUp],
      ['Once the payment is confirmed, we ship.', 'Was the transfer successful?', 'Your booking will be confirmed.'],
    ));
});

describe('checkSpans, on days and times that are offered', () => {
  it('needs a date for the day on which "it" comes', () => {
    const texts = (sign) => [`It comes «${sign}tomorrow».`, `It should show up by «${sign}Tuesday».`];
    expectSpans([lookUp], texts('-'), { now: NOW });
    expectSpans([call('get_order', {}, { due: '2026-11-10' })], texts('+'), { now: NOW });
  });

  it('reads a free slot as availability, and as no price', () => {
    const slots = [
      { time: '09:30', name: 'Studio North', available: true },
      { time: '11:00', name: 'Studio South', available: false },
    ];
    expectSpans(
      [call('list_slots', {}, slots)],
      ['Studio North is free at «+9:30».', 'Studio South is «-available» at 11:00.'],
    );
  });

  it('does not work out a rate that a record has', () =>
    expectSpans(
      [
        call('get_accounts', {}, [
          { name: 'Checking', balance: -42.1 },
          { name: 'Savings', balance: 5200, apy: 4.25 },
        ]),
      ],
      ['Savings earns «+4.25%» APY.', 'Savings earns «-5%» APY.'],
    ));
});
