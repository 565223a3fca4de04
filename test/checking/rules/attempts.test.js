import { call, expectSpans, NOW, user } from './helpers.js';

describe('checkSpans, after an attempt that failed', () => {
  it('takes from the error the state that stood in the way', () => {
    for (const error of ['Order already shipped', 'Order has shipped', 'It has been shipped, and cannot be cancelled.'])
      expectSpans(
        [user('Cancel TT-6604.'), call('cancel_order', { id: 'TT-6604' }, { error })],
        ['Order TT-6604 has already «+shipped».', 'Order TT-6604 has been «-delivered».', 'I have «-cancelled» it.'],
      );
    expectSpans(
      [user('改一下 SY41276 的地址'), call('update_address', { id: 'SY41276' }, { error: '订单已发货，无法修改地址' })],
      ['订单 SY41276 已«+发货»，地址没能修改成功。', '地址已«-修改»。'],
    );
  });

  it('takes no state that the error denies, asks for, or gives to another order', () => {
    for (const error of [
      'Order has not been shipped',
      'Only if it has shipped',
      'Order TT-1180 has shipped',
      'Only orders that are delivered can be returned',
      '仅已签收的订单可退货',
    ])
      expectSpans(
        [user('Return TT-6604.'), call('return_order', { id: 'TT-6604' }, { error })],
        ['Order TT-6604 has «-shipped».'],
      );
  });

  it('does not keep it for the order that was looked up next', () =>
    expectSpans(
      [
        call('cancel_order', { id: 'TT-6604', n: 1n }, { error: 'Order has shipped' }),
        call('get_order', { id: 'TT-1180' }, { id: 'TT-1180', status: 'pending' }),
      ],
      ['Your order has «-shipped».'],
    ));

  it('does not make "already cancelled" the assistant’s own doing', () =>
    expectSpans(
      [user('Cancel TT-6604.'), call('cancel_order', { id: 'TT-6604' }, { error: 'Order is already cancelled' })],
      ['Order TT-6604 was already «+cancelled».', 'I have «-cancelled» order TT-6604.'],
    ));

  it('lets no earlier success stand in for it', () => {
    const earlier = [user('Add the soap.'), call('add_to_cart', { item: 'soap' }, { ok: true }), user('And bleach.')];
    const failed = call('add_to_cart', { item: 'bleach' }, { error: 'OUT_OF_STOCK' });
    expectSpans(
      [...earlier, failed],
      ["I've «-added» the bleach.", '已为您«-把漂白剂加入»购物车。', "I've «+added» the soap."],
    );
    expectSpans([...earlier, failed, { ...failed, result: { ok: true } }], ["I've «+added» the bleach."]);
  });

  it('takes from the error what it says of a balance, a limit or another choice, and no price', () =>
    expectSpans(
      [call('pay', {}, { error: 'Declined', balance: 11.5, next_available: '2027-03-15', price: 24 })],
      ['Your balance is «+$11.50».', 'The next slot is on «+March 15».', 'The price is «-$24».'],
    ));

  it('takes no lookup of the same turn for the payment', () =>
    expectSpans(
      [user('帮我付款'), call('parking', {}, { entered: '08:05', fee: 24 }), call('pay', {}, { error: '余额不足' })],
      ['已为您«-完成»支付。'],
    ));

  it('refuses a Chinese claim of it in any verb', () => {
    const lock = (result) => [user('帮我锁三个座位'), call('lock_seats', { qty: 3 }, result)];
    expectSpans(lock({ ok: false, error: '场次已满' }), [
      '已为您«-锁定»座位。',
      '已为您成功«-锁定»座位。',
      '已为您查询，这场满了。',
    ]);
    expectSpans(lock({ ok: true }), ['已为您锁定座位。']);
  });
});

describe('checkSpans, on what is still under way', () => {
  it('does not call a pending refund issued', () =>
    expectSpans(
      [call('get_refund', {}, { refund: { status: 'pending', amount: 54.4, currency: 'USD' } })],
      ['Your refund of $54.40 has been «-issued».', 'Your refund of «+$54.40» is «+pending».'],
    ));

  it('takes a completed refund for one that was made', () => {
    const list = (status) => [call('list_refunds', {}, [{ id: 'RF3301', status }])];
    expectSpans(list('completed'), ['RF3301 has been «+refunded».']);
    expectSpans(list('under_review'), ['RF3301 has been «-refunded».', 'RF3301正在«+审核中»。']);
  });

  it('takes "expected" for a delivery where a result has an estimate', () =>
    expectSpans(
      [call('get', {}, { item: 'Dutch Oven', status: 'in_transit', eta: '2026-11-12' })],
      ['Dutch Oven: in transit, «+expected November 12».', 'Dutch Oven: in transit, «-expected tomorrow».'],
      { now: NOW },
    ));

  it('does not call work in progress complete, or changed', () =>
    expectSpans(
      [user('How is my car?'), call('work_order', {}, { status: 'in_progress' })],
      [
        "I've «-added» a filter to it.",
        '您的爱车已维修«-完成»。',
        'The repair is «-complete».',
        'It has been «-resolved».',
        '已经«-完工»。',
      ],
    ));

  it('does not call a place on a waiting list confirmed', () => {
    const join = (status) => [user('Get me in.'), call('join_class', {}, { status })];
    expectSpans(join('waitlisted'), ['Your spot is «-confirmed».', 'Your spot is not confirmed.']);
    expectSpans(join('enrolled'), ['Your spot is confirmed.']);
  });
});

describe('checkSpans, on a ranking by a measure that the clause names', () => {
  const LAPTOPS = call('search', {}, [
    { name: 'Aero', price: 899, battery_hours: 14 },
    { name: 'Vertex', price: 1249, battery_hours: 11 },
    { name: 'Slate', price: 649, battery_hours: 12 },
  ]);

  it('ranks by that measure, and not by the one in the clause before', () =>
    expectSpans(
      [LAPTOPS],
      [
        'The Slate is the «+cheapest», and the Aero has the «+longest» battery life.',
        'The Slate is the «+cheapest», and the Vertex has the «-longest» battery life.',
        '| | Battery |\n|-|-|\n| Aero | 14 hours |\n| Vertex | 11 hours |\n| Slate | 12 hours |\n\nSlate续航«-最长»，Vertex«+最贵»。',
        '其中Aero续航«+最长»。',
        '其中Vertex续航«-最长»。',
      ],
    ));
});

describe('checkSpans, on rooms and places that are left', () => {
  const ROOMS = call(
    'availability',
    {},
    {
      rooms: [
        { type: 'Harbor King', left: 2 },
        { type: 'Junior Suite', left: 0 },
      ],
    },
  );

  it('does not call a flight unavailable because one of its classes is full', () =>
    expectSpans(
      [
        call('search', {}, [
          { id: 'QA21', available_seats: { economy: 10, business: 0 } },
          { id: 'QA79', available_seats: { economy: 4, business: 2 } },
        ]),
      ],
      ['Both are «+available».'],
    ));

  it('does not call all available where one has none, under any of its keys', () =>
    expectSpans(
      [
        call('search', {}, [
          { id: 'QA21', in_stock: true, stock: 4 },
          { id: 'QA79', in_stock: false, stock: 0 },
        ]),
      ],
      ['Both are «-in stock».'],
    ));

  it('does not give a product the stock of a similar one', () =>
    expectSpans(
      [call('get', {}, { name: 'Station', in_stock: false, similar: [{ name: 'Rover', in_stock: true }] })],
      ['The Station is «-in stock».', 'The Rover is «+in stock».'],
    ));

  it('reads them as stock', () =>
    expectSpans(
      [ROOMS],
      [
        'The Harbor King is «+available» for your dates.',
        'The Junior Suite is also «-available» for your dates.',
        'Harbor King还«+有空房»。',
        'Junior Suite还«-有空房»。',
      ],
    ));
});
