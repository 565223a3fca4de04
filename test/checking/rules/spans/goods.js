/** Goods of several trades, in English and Chinese. Today is Monday, 9 November 2026. */
const usd = (dollars, more) => ({ amount: dollars * 100, currency: 'USD', ...more });
const delivery = (value, ...aliases) => ({ label: 'Delivery', aliases, value: { today: '2026-11-09', ...value } });
const goods = (labels, rows) =>
  Object.entries(rows).map(([name, values]) => ({
    name,
    facts: values.map((value, index) => {
      const [label, unit] = labels[index]?.split('|') ?? [];
      return label ? { label, unit, value } : value;
    }),
  }));

export const BAGS = goods(['Price', 'Weight|g', 'Capacity|L', 'Stock', 'Laptop sleeve|inch', 'Warranty|years'], {
  Metro: [usd(59), 780, 20, 12, 14, 2, delivery({ earliestDate: '2026-11-10', covered: true }, 'Leeds')],
  Ridge: [usd(129), 1110, 28, 0, 16, 5],
  Featherlight: [usd(39), 450, 15, 3, null, 1],
});

export const VACUUMS = goods(
  ['Price', 'Run time|min', 'Charge time|h', 'Suction|Pa', 'Dustbin|ml', 'Water tank|ml', 'Noise level|dB', 'Rating'],
  {
    'Sweepa S7': [usd(349), 180, 4, 5000, 470, 300, 62, 4.6],
    'Dustor Max 2': [usd(499), 120, 3, 8000, 350, 200, 67, 4.2],
  },
);

export const DRINKS = goods(
  ['Price|EUR', 'Volume|ml', 'Sugars per 100 ml|g', 'Caffeine|mg', 'Energy per 100 ml|kcal'],
  {
    'Fizz Cola': [1.29, 330, 10.6, 32, 42],
    'Lemon Spark': [0.99, 500, 4.5, 0, 19],
  },
);

export const TENTS = goods(['Price|GBP', 'Packed weight|kg', 'Sleeps', 'Peak height|cm', 'Floor width|cm', 'Doors'], {
  'Fell Dome': [189, 2.4, 2, 105, 130, 1],
  'Harbour Tunnel': [329, 6.8, 4, 190, 240, 2],
});

export const 水壶 = goods(['价格|CNY', '容量|L', '功率|W', '重量|g', '库存', '保温时长|小时'], {
  青竹电水壶: [129, 1.5, 1800, 900, 12, 6, delivery({ earliestDate: '2026-11-10', covered: true }, '上海')],
  白云养生壶: [199, 1.8, 800, 1250, 0, 12],
});

export const DRYERS = goods(['Price', 'Water tank|L', 'Noise|dB', 'Stock'], {
  Breeze: [usd(89), 2, 38, 12],
  Nimbus: [usd(149), 4, 42, 3],
  Sahara: [usd(219), 6, 47, 0],
}).map((subject) => ({ ...subject, id: subject.name.toLowerCase() }));
