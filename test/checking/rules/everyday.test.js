import { call, expectSpans, user } from './helpers.js';

const line = (name, item_id, price, options) => ({ name, item_id, price, options });
const lamp = (item_id, price, color, power) => ({ item_id, price, options: { color, power } });
const order = (order_id, status, ...items) => call('get_order', { order_id }, { order_id, status, items });

const ORDERS = [
  { role: 'system', text: 'A refund takes 5 to 7 business days.' },
  order('#W100', 'processed', line('Action Camera', '9001', 481.5), line('Kettle', '9002', 61.2)),
  order('#W200', 'delivered', line('Desk Lamp', '7001', 150.01, { color: 'silver', power: '40 W' })),
  order('#W300', 'delivered', line('Backpack', '8001', 218.04, { compartment: 'camera' })),
  call(
    'get_product',
    {},
    {
      name: 'Desk Lamp',
      variants: [
        lamp('7001', 150.01, 'silver', '40 W'),
        lamp('7002', 163.27, 'black', '60 W'),
        lamp('7003', 135.24, 'white', '25 W'),
      ],
    },
  ),
  call('get_user', {}, { gift_card: { id: 'card_77', balance: 62 } }),
];

const CASES = {
  'takes a state word for no clue to a thing': [
    ORDERS,
    'The Backpack can go back.\n\nThe refund of «+$218.04» will be processed soon.',
    'The Backpack can go back.\n\nThe refund of «-$61.20» will be processed soon.',
  ],
  'lets a reply repeat a price, but not as another thing’s': [
    ORDERS,
    '- Backpack: «+$218.04»\n- Kettle: «+$61.20»\n\nI would keep the «+$218.04» purchase.',
    '- Backpack: «+$218.04»\n- Kettle: «+$61.20»\n\nIt costs «-$218.04».',
    'The Backpack was «+$218.04».\n\nOn card_77 that makes «+$62» + «+$218.04» = «+$280.04».',
  ],
  'tells a variant from the line that was ordered': [
    ORDERS,
    'Exchange the Desk Lamp in order #W200 for the «+60 W» one?',
    'Desk Lamp from silver («+$150.01», item 7001) to the other («+$163.27», item 7002).',
    'Desk Lamp from silver («+$150.01», item 7001) to the other («-$135.24», item 7002).',
    'Item 7002 fits.\n\nOrder #W200: the price goes from «+$150.01» to «+$163.27».',
    'Item 7003 is «+$135.24», a saving of «+$14.77».',
    'Item 7003 is «+$135.24», a saving of «-$14.87».',
  ],
  'reads an option as no short name': [
    ORDERS,
    'Backpack (camera compartment) - «+$218.04»',
    'The camera is «-$218.04».',
  ],
  'applies a standing fact to any record': [ORDERS, 'The refund to card_77 takes «+5-7 business days».'],
  'adds up the parts that follow in brackets': [
    ORDERS,
    'They cost «+$279.24» («+$218.04» for the Backpack and «+$61.20» for the Kettle).',
    'They cost «-$289.24» («+$218.04» for the Backpack and «+$61.20» for the Kettle).',
  ],
  'takes a quoted example for no record, unless it is nearly one': [
    [order('#W5550123', 'pending')],
    'Which item is it (e.g., "1008292230")?',
    'Which order is it (e.g., "«-#W5550126»")?',
  ],
  'holds a total to the sum that is written out, or that stands above it': [
    [call('quote', {}, { fare: 300, hotel_price: 190, car_price: 80, change_fee: 150, discount: 5, deposit: 280 })],
    'The change fee of «+$150» - «+$5» = «+$145» extra.',
    'The change fee of «+$150» - «+$5» = «?$155» extra.',
    '- Fare: «+$300»\n- Hotel: «+$190»\n- Car: «+$80»\n\nTotal charged: «+$570»',
    '- Fare: «+$300»\n- Hotel: «+$190»\n- Car: «+$80»\n\nTotal charged: «?$580»',
  ],
  'finds the line that completes a bill': [
    [call('add_to_cart', {}, { name: 'Kettle', price: 60, cart: { total: 65 } })],
    '- Kettle: «+$60»\n- Wrapping: «+$5»\n- Total: «+$65»',
    '- Kettle: «+$60»\n- Wrapping: «-$6»\n- Total: «+$65»',
  ],
  'reads a nightly rate as money, and a score’s scale as no figure': [
    [
      user('3 nights'),
      call('find_hotels', {}, [
        { name: 'Casa Azul', score: 8.9, nightly_rate: 120 },
        { name: 'Tejo', nightly_rate: 85 },
      ]),
    ],
    'Casa Azul («+8.9»/10) is «+€120» a night, or «+€360» for «=3» nights.',
    'Casa Azul is «-€85» a night.',
  ],
  'follows a booking': [
    [
      call(
        'get_booking',
        {},
        {
          id: 'ZFA04Y',
          cabin: 'economy',
          created_at: '2024-05-11T08:28:51',
          total_bags: 1,
          legs: [{ date: '2024-05-18' }],
          payments: [{ amount: 368 }],
        },
      ),
      call('find_flights', {}, [
        { flight_number: 'HAT069', departure: '06:00', arrival: '12:30', prices: { economy: 121, business: 239 } },
        { flight_number: 'HAT083', departure: '19:00', arrival: '23:00', prices: { economy: 100, business: 276 } },
      ]),
    ],
    'Booking ZFA04Y was booked on «+May 11». Total paid: «+$368».',
    'HAT069 leaves at «+6:00» and takes «+6 hours 30 minutes».',
    'HAT069 leaves at «+6:00» and takes «-5 hours».',
    'HAT083 is the «+cheapest» in economy.',
    'Business on HAT069 costs «+$239» instead of «+$121».',
  ],
  'knows a result with no names by its words': [
    [
      call('list_payments', { account_id: 'CHK-4471' }, [
        { id: 'T1', merchant: 'Shell', amount: -40 },
        { id: 'T2', merchant: 'Aldi', amount: -84.12 },
      ]),
      call('transfer', {}, { status: 'completed', amount: 200 }),
    ],
    'I transferred «+$200» from CHK-4471.',
    'You spent «+$40» at Shell and «+$84.12» at Aldi.',
    'You spent «-$84.12» at Shell.',
    'Switch to 4G, and wait 30 seconds.',
  ],
  'works from the last total that a tool gave': [
    [
      call('get_offers', {}, [
        { code: 'TECH10', description: '10% off' },
        { code: 'FLAT25', discount: 25 },
      ]),
      call('get_cart', {}, { subtotal: 899, total: 899 }),
    ],
    'FLAT25 takes «+$25» off, bringing the cart to «+$874».',
    'FLAT25 takes «+$25» off, bringing the cart to «-$864».',
    'With TECH10 it drops to «+$809.10».',
    'If you take 3, tell me.',
  ],
  'corrects nothing that only the question names': [
    [
      user('And the Kettle?'),
      call('search', {}, [
        { name: 'Kettle', rating: 4.2 },
        { name: 'Toaster', rating: 4.5 },
      ]),
    ],
    'It has a «?4.5» rating.',
  ],
  'works with the amounts of a policy': [
    [
      { role: 'system', text: 'Free shipping from $75. Express costs $14.99.' },
      call('get_cart', {}, { subtotal: 64.99 }),
    ],
    'Express – «+$14.99»',
    "Your subtotal is «+$64.99», so you're «+$10.01» short.",
    "Your subtotal is «+$64.99», so you're «-$11.01» short.",
    'Try the Ridgeline 2P Tent.',
  ],
  'multiplies no price by the stock': [
    [call('get_item', {}, { name: 'Alder', price: 105, stock: 2 })],
    'Alder costs «-$210» and has «+2» left.',
  ],
  'reads a unit as it is read after a number': [
    [
      {
        name: 'Zip',
        facts: [
          { label: 'Noise', value: 62, unit: 'dB' },
          { label: 'Top speed', value: 25, unit: 'km/h' },
          { label: 'Released', value: '2025-03-14' },
        ],
      },
    ],
    'Its noise is «+62 dB», and its top speed «+25 km»/h.',
    'Its top speed is «-25 km».',
    'It was released in «+2025».',
  ],
  'refuses both of two figures that have changed places': [
    [
      {
        name: 'Zip',
        facts: [
          { label: 'Main camera', value: '48 MP, 8 MP' },
          { label: 'Selfie camera', value: '8 MP' },
        ],
      },
    ],
    'Its main camera has «+48 MP», while the selfie camera has «+8 MP».',
    'Its main camera has «-8 MP», while the selfie camera has «-48 MP».',
  ],
  'pairs “vs” off with the names that are compared': [
    [
      { name: 'Metro', facts: [{ label: 'Weight', value: 780, unit: 'g' }] },
      { name: 'Ridge', facts: [{ label: 'Weight', value: 1110, unit: 'g' }] },
    ],
    'The Metro is lighter than the Ridge («+780 g» vs «+1110 g»).',
    'The Metro is lighter than the Ridge («-1110 g» vs «-780 g»).',
  ],
};

describe('checkSpans, on everyday replies', () => {
  for (const [name, [evidence, ...texts]] of Object.entries(CASES)) it(name, () => expectSpans(evidence, texts));
});
