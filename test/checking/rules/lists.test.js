import { call, expectSpans, user } from './helpers.js';

describe('checkSpans, on records that no key names', () => {
  const LOCKERS = call('lockers', {}, [
    { tier: 'Small', area_sqft: 20, monthly_rate: '41.00', vacant: 6 },
    { tier: 'Corner Loft', area_sqft: 90, monthly_rate: '118.00', vacant: 0 },
  ]);

  it('takes the text that tells them apart for their name', () =>
    expectSpans(
      [LOCKERS],
      [
        'The Corner Loft is «+$118» a month, and is «+fully booked».',
        'The Corner Loft is «-$41» a month.',
        'A Small unit is «+$41» a month.',
        'The Corner Loft is «-available».',
        'The Corner Loft is the «+largest».',
        'The Corner Loft is the «-cheapest».',
      ],
    ));

  it('does so under Chinese keys, and reads the unit at the end of one', () =>
    expectSpans(
      [
        call('查项目', {}, [
          { 项目: '肩颈按摩', 价格: 128, 时长分钟: 45, 剩余名额: 0 },
          { 项目: '足部护理', 价格: 98, 时长分钟: 30, 剩余名额: 5 },
        ]),
      ],
      ['肩颈按摩«+128元»，约«+45分钟»。', '肩颈按摩«-98元»。', '肩颈按摩«-可预约»。', '肩颈按摩«-最便宜»。'],
    ));

  it('takes the names that a call asked about for those of its keys', () =>
    expectSpans(
      [call('rates', { firms: ['Elm Vans', 'Oak Cars'] }, "{'Elm Vans': 48.5, 'Oak Cars': 39.25}")],
      ['Elm Vans costs «+$48.50».', 'Elm Vans costs «-$39.25».'],
    ));

  it('tells a record by the figure before', () =>
    expectSpans(
      [
        call('top_ups', {}, [
          { size_gb: 3, price_usd: 7 },
          { size_gb: 8, price_usd: 16 },
        ]),
      ],
      ['«+3 GB» for «+$7», or «+8 GB» for «+$16».', 'You can add «+8 GB» for «-$7».'],
    ));

  it('tells a journey by its time', () =>
    expectSpans(
      [
        call('ferries', {}, [
          { departure: '08:15', arrival: '09:40', fare: 31 },
          { departure: '11:05', arrival: '12:20', fare: 24 },
        ]),
      ],
      [
        'The «+11:05» gets in at «+12:20».',
        'The «+11:05» gets in at «-09:40».',
        'The «+11:05» is the «+cheapest».',
        'The «+08:15» is the «-cheapest».',
      ],
    ));

  it('takes quantities for stock where one of them is none', () => {
    const sizes = (qty) => [
      { color: 'Teal', qty: 4 },
      { color: 'Rust', qty },
    ];
    expectSpans([call('list', {}, sizes(0))], ['Teal is «+in stock».', 'Rust is «-in stock».']);
    expectSpans([call('list', {}, sizes(2))], ['Teal is «?in stock».']);
  });
});

describe('checkSpans, on the fields of one record', () => {
  it('does not hold a further figure to a field that the line has given', () =>
    expectSpans(
      [call('bag_fees', {}, { first_bag: 30, second_bag: 55, currency: 'USD' })],
      ['The first bag is «+$30» and the second is «+$55».', 'The first bag is «-$55».'],
    ));

  it('reads a range of times as its start and its end', () =>
    expectSpans(
      [call('visit', {}, { title: 'Boiler check', start_time: '2027-03-04 08:00', end_time: '2027-03-04 11:00' })],
      ['The Boiler check is from «+8:00» to «+11:00».', 'The Boiler check is from «-8:00» to «-12:00».'],
    ));

  it('tells when a record was made from its other dates', () =>
    expectSpans(
      [call('get_trip', {}, { id: 'TR-4410', created_at: '2027-02-01', legs: [{ date: '2027-03-09' }] })],
      ['Trip «+TR-4410»\n- Booking date: «+February 1»', 'Trip «+TR-4410»\n- Booking date: «-March 2»'],
    ));

  it('reads a unit from the key above, and a share from a fraction', () =>
    expectSpans(
      [call('get', {}, { name: 'Fjord Desk', size_cm: { width: 140 }, disk_gb: 2048, discount: 0.15, year: 2021 })],
      ['It is «+1.4 m» wide, with «+2 TB» and «+15%» off.', 'It is «-140 inches» wide.', '它于«+2021»年上市。'],
    ));

  it('takes a price that is struck out for a former one', () =>
    expectSpans(
      [call('get', {}, { name: 'Fjord Desk', original_price: 400, price: 340 })],
      ['Fjord Desk: ~~«+$400»~~ «+$340»', 'Fjord Desk: «-$400»'],
    ));

  it('drops a balance that an action has changed', () =>
    expectSpans(
      [
        call('accounts', {}, [{ nickname: 'Holiday Pot', balance: 900 }]),
        call('transfer', { amount: 50 }, { ok: true, from: { nickname: 'Holiday Pot', new_balance: 850 } }),
      ],
      ['Your Holiday Pot now has «+$850».', 'Your Holiday Pot now has «-$900».'],
    ));

  it('does not take a Chinese label for another product', () =>
    expectSpans([call('course', {}, { title: '书法入门班', price: 760 })], ['书法入门班的学费是«+760元»。']));
});

describe('checkSpans, on the statuses of a list', () => {
  const BILLS = call('list_bills', {}, [
    { billSn: 'B7700412', goods: 'Desk Fan', status: 'OVERDUE' },
    { billSn: 'B7700598', goods: 'Floor Lamp', status: 'SHIPPED' },
  ]);

  it('checks a status in the words of the results', () =>
    expectSpans(
      [BILLS],
      [
        '«+B7700412» is «+overdue».',
        '«+B7700598» is «-overdue».',
        '| Bill | Status |\n|-|-|\n| «+B7700598» | «-Overdue» |',
        'The Floor Lamp has «+shipped».',
        'The Desk Fan has «-shipped».',
        'The Desk Fan was packed and already «-shipped».',
      ],
    ));

  it('takes no quote, status or number for an action', () => {
    expectSpans([call('refund_quote', {}, { status: 'OPEN', refund_no: 'R-55012' })], ['It has been «-refunded».']);
    expectSpans([call('flight_status', {}, { status: 'DELAYED' })], ['I have «-added» the bag.']);
    expectSpans([call('update_status', {}, { ok: true })], ['I have «+updated» it.']);
  });

  it('finds no action in talk, in a condition or in an alternative', () =>
    expectSpans(
      [BILLS],
      [
        "I'm sorry for the trouble this has caused.",
        "We've already discussed that, and I've grouped them.",
        'The prices have changed since then.',
        'You get a refund if one of these applies:\n- The trip was cancelled by us',
        'Either it was cancelled, or it never went through.',
      ],
    ));
});

describe('checkSpans, on what the user asks for', () => {
  const SLOTS = [
    user('Can I come at 7 PM on May 26? I can pay $40.'),
    call('slots', {}, { name: 'Gel Nails', price: 55 }),
  ];

  it('lets a reply repeat it, but not grant it', () =>
    expectSpans(SLOTS, [
      'Let me check what is available on May 27.',
      "We don't have 8 PM.",
      'Sorry, «=$40» is not enough.',
      'Would you like to book it for «-$40»?',
    ]));
});
