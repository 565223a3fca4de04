import { expectVerdicts } from './helpers.js';

const one = (name, facts) => [
  { name, facts: facts.map(([label, value, unit, aliases]) => ({ label, value, unit, aliases })) },
];

describe('checkText on facts as hosts give them', () => {
  describe('a kettle', () =>
    expectVerdicts(
      one('Aria K2', [
        ['capacityLiters', 1.7],
        ['Power', '2200', 'W'],
        ['Cord length', 75, 'cm'],
        ['Base weight', 300, 'g'],
        ['Shipping weight', '1.6 kg'],
        ['Noise', 62, 'dB'],
        ['Price', { amount: 2990, currency: 'USD' }],
        ['Keep warm', 'Yes'],
        ['Limescale filter', 'No'],
        ['Material', 'Stainless steel, BPA-free, not dishwasher safe'],
        ['Warranty', 2, 'years'],
        ['Release date', '2025-03-14'],
        ['Availability', 'In Stock'],
      ]),
      {
        supported: [
          'The Aria K2 holds 1.7 L and costs $29.90.',
          'It costs 29.90 USD.',
          'This kettle has 2.2 kW of power and a 75 cm cord.',
          'The Aria K2 is a kettle. The kettle holds 1700 ml.',
          'Its noise is 62 dB.',
          'Its noise is under 70 dB.',
          'It has keep warm but no limescale filter.',
          'It is made of stainless steel and is BPA-free.',
          'It is not dishwasher safe.',
          'It comes with a 24-month warranty.',
          'It was released on March 14, 2025.',
          'It was released in 2025.',
          'It is in stock.',
          '它的容量是1.7升，售价29.9美元，保修两年。',
        ],
        contradicted: [
          'It costs $2990.',
          'It has a limescale filter.',
          'It was released in April 2025.',
          'Its noise is 50 dB.',
          'It is sold out.',
        ],
        unsupported: [
          'It weighs 300 g.',
          'It weighs 1.6 kg.',
          'It weighs 900 g.',
          'It is 75 cm long.',
          'It is 75 cm tall.',
          'Its noise is 62 rpm.',
          'Its noise is 62 W.',
          'It costs €29.90.',
          'It contains BPA.',
          'It is dishwasher safe.',
          'It has 3 left.',
          'The lid holds 1.7 L.',
          'The lid holds 1 L.',
          'It boils quickly.',
          'It is warm.',
        ],
      },
    ));

  describe('a sheet of free text', () =>
    expectVerdicts(
      one('Volta Drill 18', [
        ['Battery Type', 'Li-Ion 5000 mAh'],
        ['Charging', '60 W dock\n18 W cable'],
        ['Dimensions', '210 x 65 x 240 mm'],
        ['Run time', 'Up to 1 h 30 min'],
        ['Firmware', 'Core 4, Link 7'],
        ['13 mm chuck', true],
        ['Note', 'Waterproof case sold separately'],
        ['Torque', 'N/A'],
        ['Lowest speed', 300, 'rpm'],
      ]),
      {
        supported: [
          'The Drill 18 has a 5000 mAh Li-Ion battery.',
          'It supports 60 W dock charging and 18 W cable charging.',
          'It measures 21 × 6.5 × 24 cm.',
          'Its run time is up to 90 minutes.',
          'It runs Core 4 firmware.',
          'It has a 13 mm chuck.',
          'Its torque is unknown.',
        ],
        contradicted: ['It has a 4000 mAh battery.', 'It has no 13 mm chuck.'],
        unsupported: [
          'It supports 60 W cable charging.',
          'It runs Core 7.',
          'It is waterproof.',
          'It has torque.',
          'Its speed is 300 rpm.',
          'It has a 10 mm chuck.',
          'It has a 5000 mAh charger.',
          'It has a long-lasting 5000 mAh battery.',
          'It has no battery.',
          'It has two batteries.',
          'The Drill 20 has a 5000 mAh battery.',
        ],
      },
    ));

  describe('names that overlap, rates and signs', () =>
    expectVerdicts(
      [
        ...one('Volt City Scooter', [
          ['Top speed', 25, 'km/h'],
          ['Storage temperature', -10, '°C'],
          ['Rating', 4.5],
          ['Stock', 1],
        ]),
        ...one('Volt Tour Scooter', [['Top speed', 30, 'km/h']]),
      ],
      {
        supported: [
          'The Volt City has a top speed of 25 km/h.',
          'The Volt Tour has a top speed of 30 kilometres per hour.',
          'The Volt City has a rating of 4.5.',
          'The Volt City has a storage temperature of -10 °C.',
        ],
        withheld: [
          'The Volt has a top speed of 25 km/h.',
          'The Volt City Pro has a top speed of 25 km/h.',
          'The Volt City has a top speed of 25 km.',
          'The Volt City has a top speed of 25 km/min.',
          'The Volt City has a top rating.',
          'The Volt City is the only one in stock.',
          'The Volt City is never out of stock.',
          'The Volt City has a rating of ~~4.5~~.',
        ],
      },
    ));

  describe('labels in Chinese', () =>
    expectVerdicts(
      one('暖冬保温杯', [
        ['重量', 320, '克'],
        ['保温时长', 12, '小时'],
        ['材质', '304不锈钢'],
        ['可折叠', false],
        ['颜色', '黑色、白色'],
        ['库存', '缺货'],
        ['价格', { amount: 8900, currency: 'CNY', from: true }],
      ]),
      {
        supported: [
          '暖冬保温杯重320克，保温时长十二小时。',
          '这款水杯采用304不锈钢材质。',
          '它不可折叠。',
          '有黑色和白色。',
          '售价89元起。',
          'It weighs 0.32 kg and is sold out.',
        ],
        contradicted: ['它可折叠。', '保温时长24小时。', '目前有货。'],
        unsupported: ['采用316不锈钢。', '有红色。', '售价89元。', '售价99元。'],
      },
    ));
});
