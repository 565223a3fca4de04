import { call, expectSpans, user } from './helpers.js';

const order = call(
  'get_order',
  { order_id: 'OR-5120' },
  {
    order_id: 'OR-5120',
    status: 'delivered',
    order_date: '2026-03-02',
    delivery_date: '2026-03-09',
    subtotal: 95,
    items: [
      { item_id: 'LN-801', name: 'Copper Kettle', unit_price: 64, current_price: 52 },
      { item_id: 'LN-802', name: 'Tea Strainer', unit_price: 31 },
    ],
  },
);
const grinder = call('get_product', { id: 'PR-77' }, { id: 'PR-77', name: 'Burr Grinder', price: 140, in_stock: true });
const policy = call(
  'get_policy',
  {},
  { personal_change: 'Personal change fee: $80 if departure >7 days, $160 if ≤7 days.' },
);

describe('checkSpans, at a support desk', () => {
  it('tells the day of a delivery from that of the order', () =>
    expectSpans(
      [order],
      ['Your order shows the kettle was delivered on «+March 9».', 'Your order was delivered on «-March 2».'],
    ));

  it('reads a price that has dropped', () =>
    expectSpans(
      [order],
      ['The price of the Copper Kettle dropped from «+$64» to «+$52».', 'The Copper Kettle dropped by «-$64».'],
    ));

  it('does not give a product the subtotal of an order that was named before', () =>
    expectSpans([order, grinder], ['Order OR-5120 cannot be exchanged. The Burr Grinder is in stock for «-$95».']));

  it('holds a refund to what the action gave', () => {
    const refund = call('refund_item', { item_id: 'LN-801' }, { status: 'refunded', refund_amount: 64 });
    expectSpans(
      [order, user('Refund it.'), refund],
      ['The «+$64» refund goes to your card.', 'The «-$31» refund goes to your card.'],
    );
  });

  it('holds a fee to what the action gave, and not to the policy', () =>
    expectSpans(
      [policy, user('Move it.'), call('update_booking', { id: 'BK-31' }, { status: 'updated', change_fee: 40 })],
      [
        'Booking BK-31\n- Medical change fee: «+$40»',
        'Done.\n\nCosts\n- Change fee: «-$80»',
        'The change fee is «+$80» if the trip is over 7 days away.',
      ],
    ));

  it('reads each amount of a rule on a line of its own', () =>
    expectSpans(
      [policy],
      [
        'Personal change:\n- «+$80» if departure is more than 7 days away\n- «+$160» if departure is 7 days away or less',
      ],
    ));

  it('reads an amount in the message of an action', () =>
    expectSpans(
      [call('send_voucher', { amount: 25 }, 'Voucher added with amount 25.')],
      ['Here is a «+$25» voucher.', 'Here is a «-$35» voucher.'],
    ));

  it('takes "set up" for an action', () => {
    const text = (sign) => `I've «${sign}set up» the return.`;
    expectSpans([call('process_return', { item_id: 'LN-801' }, { status: 'returned' })], [text('+')]);
    expectSpans([order], [text('-')]);
  });

  it('finds no stock in an offer to look for some', () =>
    expectSpans(
      [order, user('Is there a 2 L one?')],
      ["I'll look for another kettle in stock.", "I'll check the availability of the «=2 L» size."],
    ));
});

describe('checkSpans, on the amounts of a cart', () => {
  const goods = call('search', {}, [
    { sku: 'PR-77', name: 'Burr Grinder Max', price: 140 },
    { sku: 'PR-78', name: 'Milk Frother', price: 35 },
  ]);
  const cart = (total) => call('get_cart', {}, { cart_total: total });

  it('gives an amount in brackets to what is before it', () =>
    expectSpans([goods], ['Items: grinder («+$140») + frother («+$35»)', 'Items: frother («-$140»)']));

  it('reads the terms of a sum in brackets', () =>
    expectSpans([goods], ['Here is the Milk Frother. The total is «+$175» («+$140» + «+$35»).']));

  it('takes the base of a code’s share for no figure of the code', () => {
    const codes = call('get_promotions', {}, [{ promo_code: 'BREW10', discount_value: 10, text: '10% off' }]);
    expectSpans([goods, codes], ['- BREW10: 10% off «+$140» = «+$14» off']);
  });

  it('holds a total against the one before, and against a budget', () => {
    expectSpans(
      [cart(218), user('Swap it.'), cart(175)],
      ['New total: «+$175». That is «+$43» less than before.', 'New total: «+$175». That is «-$53» less than before.'],
    );
    expectSpans([user('My budget is $200.'), cart(175)], ['Total: «+$175»\nThat is «+$25» under budget.']);
  });

  it('holds the lines under a heading to the record that it names', () => {
    const flights = call('search', {}, [
      { flight_id: 'ZQ101', fare: 370 },
      { flight_id: 'ZQ102', fare: 330 },
    ]);
    const text = (fare) => `ZQ102 is «+$330».\n\nA fresh booking on ZQ102:\n- New ticket: ${fare}`;
    expectSpans([flights, user('I am on ZQ101.')], [text('«+$330»'), text('«-$370»')]);
  });
});
