import { expect } from 'chai';
import { checkSpans } from '../../../src/checking/rules/check.ts';
import { call, expectSpans, NOW, user } from './helpers.js';

const system = (text) => ({ role: 'system', text });
const mcp = (text) => ({ content: [{ type: 'text', text }], isError: false });

describe('checkSpans, on results that are text', () => {
  const JUGS = {
    'a Python object on each line':
      "Product(id='p1', name='Alder Jug (small)', price=22.0, stock=9)\nProduct(id='p2', name='Birch Pot', price=26.5, stock=0)",
    'objects inside an object':
      'Shelf(shelf_id=s1, products=[Product(name=Alder Jug, price=22.0, stock=9), Product(name=Birch Pot, price=26.5, stock=0)], page=1)',
    'a Python dictionary':
      "[{'name': 'Alder Jug', 'price': 22.0, 'stock': 9}, {'name': 'Birch Pot', 'price': 26.5, 'stock': 0}]",
    'a label on each line': 'Name: Alder Jug\nPrice: 22\nStock: 9\nName: Birch Pot\nPrice: 26.50\nStock: 0',
    YAML: "- about: A jug that is\n    small\n  name: Alder Jug\n  price: 22\n  stock: 9\n- name: Birch Pot\n  tags:\n  - clay\n  price: '26.50'\n  stock: 0",
    CSV: 'name,price,stock\n"Alder Jug, small",22,9\nBirch Pot,26.50,0',
    Markdown: 'Found:\n| Name | Price | Stock |\n|---|--:|---|\n| Alder Jug | $22 | 9 |\n| Birch Pot | $26.50 | 0 |',
    columns: 'NAME        PRICE   STOCK\nAlder Jug   22.00   9\nBirch Pot   26.50   0',
  };
  const TEXTS = [
    'The Alder Jug costs «+$22» and is «+in stock». The Birch Pot costs «+$26.50» and is «+sold out».',
    'The Alder Jug costs «-$26.50».',
    'The Birch Pot is «-in stock».',
    'The Alder Jug costs «-$9».',
  ];

  for (const [form, text] of Object.entries(JUGS))
    it(`reads ${form} as it reads JSON, alone and from MCP`, () => {
      expectSpans([call('search', {}, text)], TEXTS);
      expectSpans([call('search', {}, mcp(text))], TEXTS);
    });

  it('leaves prose as prose, commas and colons included', () =>
    expectSpans(
      [call('policy', {}, 'Returns are free, and take 30 days.\nExchanges cost $4, and take 10 days.')],
      ['Exchanges cost «+$4».', 'Exchanges cost «?$30».'],
    ));

  it('reads the amounts of a bill that names no currency', () =>
    expectSpans(
      [call('get_folio', {}, '06-04 洗衣 85.00\n06-05 迷你吧 46.00\n合计 131.00')],
      ['洗衣«+85元»，迷你吧«+46元»，合计«+131元»。', '合计«-141元»。'],
    ));

  it('takes keys such as __proto__ for data, and no text makes it throw', () => {
    const texts = ['__proto__=1, constructor=2', '__proto__,a\n1,2', 'a=('.repeat(30_000), `a,b\n${'",'.repeat(900)}`];
    for (const text of texts)
      expect(checkSpans('It costs $7.', [call('x', {}, text)])[0].verdict).to.equal('unsupported');
  });
});

describe('checkSpans, on figures as people write them', () => {
  it('takes digits in quotes, and a number under a key that no table has, for an amount', () =>
    expectSpans(
      [call('get_statement', {}, { repaid: '2000.00', excess: 250, amount_due: '129900', currency: 'USD', rating: 4 })],
      ['You have repaid «+$2,000», and the excess is «+$250».', 'You owe «+$1,299.00».', 'The fee is «?$4».'],
    ));

  it('reads ranges of hours, days with no month or year, cents and millions', () =>
    expectSpans(
      [
        call('slots', {}, { date: '2027-06-26', window: '08:00-09:00', closes: '21:15', requests: 1_740_000 }),
        call('tariff', {}, { unit_price_usd: 0.23 }),
      ],
      [
        'Come on «+6/26», «+8–9am».',
        'Come on the «+26th». We close at «+9.15pm».',
        'Come on «-6/27», or on the «-25th».',
        'Come at «-8–9pm».',
        '请在«+26»号«+晚9点15分»前到店。',
        'It is «+23¢» a unit, and you have made «+1.74M» requests.',
        'It is «-32¢» a unit.',
      ],
    ));

  it('finds no claim in numbering and examples', () =>
    expectSpans(
      [],
      ['Please send (soon): 1) your name, 2) your order.', 'Reply with 1–6.', 'Which size, e.g. 32 oz?'],
    ));

  it('shows an amount that the user had moved as theirs, unless the result tells another', () => {
    const moved = (result) => [user('Move 300 to checking'), call('transfer', { amount: 300 }, result)];
    expectSpans(moved({ ok: true, confirmation: 'TR8820417' }), ['I have «+moved» «=$300» as a payment.']);
    expectSpans(moved({ ok: true, payment: 250 }), ['The payment was «-$300».']);
  });
});

describe('checkSpans, on what is worked out', () => {
  const HOTELS = [
    system('City tax is 10%.'),
    user('Three nights, please.'),
    call('search_hotels', { nights: 3 }, [
      { name: 'Wacker House', price: 249 },
      { name: 'Kinzie Row', price: 231 },
    ]),
  ];

  it('multiplies a rate by a count from the line above', () =>
    expectSpans(HOTELS, [
      'For your 3 nights:\n- Wacker House: «+$249»/night («+$747»)\n- Kinzie Row: «+$231»/night («+$693»)',
      'For your 3 nights:\n- Wacker House: «+$249»/night («-$757»)',
      'Kinzie Row costs «-$693».',
    ]));

  it('takes several steps, where the words describe them', () =>
    expectSpans(HOTELS, [
      'Kinzie Row is «+$231» a night. With «+10%» tax, 3 nights come to «+$762.30».',
      'Kinzie Row is «+$231» a night. With «+10%» tax, 3 nights come to «-$772.30».',
      'Wacker House is «+$249» and Kinzie Row «+$231». Over 3 nights you save «+$54».',
      'Wacker House is «+$249» and Kinzie Row «+$231». Shipping is «-$18».',
    ]));

  it('does not work out a refund that a result tells', () =>
    expectSpans(
      [call('cancel_order', {}, { status: 'cancelled', refund: 35, items: [{ price: 43 }, { price: 5 }] })],
      ['Your refund is «+$35».', 'Your refund is «-$48» in total.'],
    ));

  it('refuses nearly every figure near a true total', () => {
    const lines = 'Wacker House is $249 a night and Kinzie Row $231, and tax is 10%. For 3 nights that brings it to $';
    const passed = Array.from({ length: 200 }, (_, step) => 650 + step).filter(
      (amount) => checkSpans(`${lines}${amount}.`, HOTELS).at(-1).verdict === 'supported',
    );
    expect(passed).to.include(693).and.to.have.length.below(7);
  });
});

describe('checkSpans, on lists and tables', () => {
  const ORDERS = [
    call(
      'list_orders',
      {},
      'order_no,status,total_usd\nKL-5521,delivered,37.00\nKL-5588,shipped,76.15\nKL-5610,processing,22.50',
    ),
  ];
  const TEAS = [
    call('search', {}, [
      { title: 'Dragon Well', unit_price: 18.5, on_hand: 12 },
      { title: 'Silver Needle', unit_price: 32, on_hand: 0 },
      { title: 'Assam Gold', unit_price: 11.25, on_hand: 47 },
    ]),
  ];

  it('holds a status to the order that its row, heading or label names', () =>
    expectSpans(ORDERS, [
      '| Order | Status |\n|-|-|\n| KL-5588 | «+Shipped» |\n| KL-5610 | «-Shipped» |',
      '| Order | Now |\n|-|-|\n| KL-5521 | «+Delivered» |\n| KL-5610 | «-Delivered» |',
      '| 订单 | 状态 |\n|-|-|\n| KL-5588 | 已«+发货» |\n| KL-5610 | 已«-发货» |',
      '**KL-5610**\n- Status: «-Shipped»\n- Total: «+$22.50»',
      '- KL-5521: «+delivered», «+$37.00»\n- KL-5588: «-delivered», «+$76.15»',
      'KL-5588«-待»发货。',
      'Your latest order has «-shipped».',
      'All your orders have been «-delivered».',
      'I found KL-5588. It has «+shipped».',
    ]));

  it('reads a yes or a no under "In stock"', () =>
    expectSpans(TEAS, [
      '| Tea | In stock |\n|-|-|\n| Dragon Well | «+Yes» |\n| Silver Needle | «+No» |',
      '| Tea | In stock |\n|-|-|\n| Dragon Well | «-❌» |\n| Silver Needle | «-✅» |',
      '**Silver Needle**\n- In stock: «+No»',
      '**Silver Needle**\n- In stock: «-Yes»',
      '| Silver Needle | «-In stock» |\n|-|-|',
      'The Silver Needle is «-in stock», yes.',
      'Everything except the Dragon Well is «-in stock».',
    ]));

  it('holds a total to the quantities of its lines', () =>
    expectSpans(
      [user('I have $50.'), ...TEAS],
      [
        '- 2 × Dragon Well: «+$37.00»\n- 1 × Assam Gold: «+$11.25»\n\n**Total: «+$48.25»**',
        '- 2 × Dragon Well: «+$37.00»\n- 1 × Assam Gold: «+$11.25»\n\n**Total: «-$29.75»**',
        'Two Dragon Well come to «-$18.50».',
        '2 × Dragon Well = «-$18.50»',
        'Two Dragon Well at «+$18.50» each come to «+$37».',
        'With «=$50» you can get two Dragon Well for «+$37.00».',
      ],
    ));
});

describe('checkSpans, on a long catalogue', () => {
  it('tells apart names that all begin alike', () => {
    const shoes = Array.from({ length: 600 }, (_, at) => ({ name: `Stride Air Max ${at}`, price: 1000 + at }));
    expectSpans(
      [call('search', {}, shoes)],
      ['The Stride Air Max 598 costs «+$1,598».', 'The Stride Air Max 598 costs «-$1,599».'],
    );
  });
});

describe('checkSpans, on the shapes of real APIs', () => {
  it('reads GraphQL edges as the records of one list', () => {
    const node = (title, amount, availableForSale) => ({
      node: { title, availableForSale, price: { amount, currencyCode: 'USD' } },
    });
    expectSpans(
      [
        call(
          'search',
          {},
          { products: { edges: [node('Alder Jug', '22.0', true), node('Birch Pot', '26.5', false)] } },
        ),
      ],
      ['The Alder Jug is the «+cheapest», and «+in stock».', 'The Birch Pot is the «-cheapest», and «-in stock».'],
    );
  });

  it('reads amounts in cents, where a result says so or a reply writes them out', () => {
    const totals = { total_price: '6840', total_shipping: '0', currency_code: 'USD', currency_minor_unit: 2 };
    expectSpans([call('cart', {}, { totals })], ['Your total is «+$68.40».', 'Your total is «-$6,840».']);
    expectSpans(
      [call('get', {}, { title: 'Alder Jug', price: 2200, currency: 'USD' })],
      ['The Alder Jug is «+$22.00».', 'The Alder Jug is «-$22».', 'The Alder Jug is «-$23.00».'],
    );
  });

  it('reads Unix times, dates with no dashes, units under a key of their own, and stock in one word', () =>
    expectSpans(
      [
        call(
          'get',
          {},
          { name: 'Fjord Desk', stock_status: 'instock', dimensions: { height: 28 }, dimension_unit: 'in' },
        ),
        call('plan', {}, { period_end: 1774710000, ship_date: '20260312' }),
      ],
      [
        'The Fjord Desk is «+28 inches» high, and «+in stock».',
        'The Fjord Desk is «-28 cm» high.',
        'The period ends on «+March 28, 2026», and the ship date is «+March 12».',
        'The period ends on «-March 27, 2026».',
      ],
    ));

  it('takes no failure for an action, however it is reported', () => {
    const results = [
      { code: 'coupon_error', message: 'Coupon applied too late', data: { status: 400 } },
      { errors: [{ message: 'No' }] },
      { 成功: false, 原因: '已过期' },
      { 错误: '已过期' },
    ];
    for (const result of results)
      expectSpans([call('apply_coupon', {}, result)], ['I have «-applied» it.', '处理结果如下：\n- 已为您«-添加»。']);
    expectSpans([call('apply_coupon', {}, { 办理结果: '失败' })], ['已为您«-添加»。']);
    expectSpans([call('apply_coupon', {}, { 成功: true })], ['I have «+applied» it.']);
  });

  it('takes neither a planned day nor a scan for a delivery', () =>
    expectSpans(
      [
        call(
          'track',
          {},
          {
            state: 'in_production',
            dispatch_expected: '2026-11-12',
            estimated_delivery: { from: '2026-11-16', to: '2026-11-18' },
            scans: [{ time: '2026-11-09 06:42', place: 'Depot' }],
          },
        ),
      ],
      [
        'Your order has been «-dispatched».',
        'It «+should arrive by November 18».',
        'It «-should arrive by November 16».',
        '预计«+11月18日（周三）前送达»。',
        '预计«-11月18日（周五）前送达»。',
        '今天«+06:42»到达转运中心。',
      ],
      { now: NOW },
    ));

  it('never corrects a whole amount that may be in fen, and reads one result in one way', () => {
    const ROOMS = call(
      'rooms',
      {},
      {
        rooms: [
          { name: '湖景房', price: 58800 },
          { name: '园景房', price: 42000 },
        ],
      },
    );
    expectSpans([ROOMS], ['湖景房«+588元»。', '湖景房«?599元»。', '湖景房«+58800元»，园景房«-420元»。']);
    expectSpans([call('get', {}, { name: 'Alder Jug', price: 2200, fee: 4.5 })], ['The Alder Jug is «-$22».']);
  });

  it('takes a failure in the words of any API for a failure', () => {
    for (const result of [{ errcode: 40013 }, { err: 'locked' }, { code: 403 }, { msg: '取消失败' }, { valid: false }])
      expectSpans(
        [user('Cancel KL-5588.'), call('cancel_order', { id: 'KL-5588' }, result)],
        ['I have «-cancelled» order KL-5588.'],
      );
    for (const result of [
      { errcode: 0, msg: 'ok' },
      { err: null, ok: true },
    ])
      expectSpans([call('cancel_order', { id: 'KL-5588' }, result)], ['I have «+cancelled» order KL-5588.']);
  });

  it('reads a table that comes as headings and rows', () =>
    expectSpans(
      [
        call(
          'query',
          {},
          {
            columns: ['name', 'price', 'in_stock'],
            rows: [
              ['Alder Jug', 22.5, 'Y'],
              ['Birch Pot', 26.5, 'N'],
            ],
          },
        ),
      ],
      ['The Alder Jug is «+$22.50», and «+in stock».', 'The Birch Pot is «-$22.50».', 'The Birch Pot is «-in stock».'],
    ));

  it('says "few left" only of a few', () => {
    const jug = (stock) => [call('get', {}, { name: 'Alder Jug', stock })];
    expectSpans(jug(3), ['The Alder Jug is «+running low».']);
    expectSpans(jug(300), ['The Alder Jug is «-running low».']);
  });
});
