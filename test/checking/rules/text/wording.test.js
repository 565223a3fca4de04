import { GRANOLA, KETTLE, LAMP, LAPTOP, PACK, 水壶, 笔记本, 麦片 } from './goods.js';
import { expectVerdicts } from './helpers.js';

/** True sentences about the products that the soundness tests tell lies about. */
const TRUTHS = [
  [
    PACK,
    'The Fjell 30 has a capacity of 30 litres and weighs in at 900 g.',
    'It measures 55 x 30 x 22 cm.',
    'It is available in dark blue, light grey and red.',
    'It comes in three colours: dark blue, light grey and red.',
    'It has four pockets and a hip belt, but no rain cover.',
    'A rain cover is not included.',
    'The rain cover is absent.',
    'The shell is made of recycled nylon.',
    'It has a leather strap.',
    'It is backed by a two-year warranty.',
    'It has a maximum load of 12 kg.',
    'The laptop sleeve fits up to 15 inches.',
    'Introducing the Fjell 30, a backpack with a 30 L capacity. The backpack weighs 900 g.',
    'The Fjell 30 is a sleek and stylish backpack. The backpack costs $120.',
    'Meet the Fjell 30, which weighs 900 g.',
  ],
  [
    KETTLE,
    'The Brook K7 holds 1.7 litres and is rated at 2200 W.',
    'It stands 24 cm tall and has a 75 cm cord.',
    'It boils in 4 minutes.',
    'It keeps warm for 30 minutes.',
    'It has a stainless steel body and a plastic lid.',
    'Safety features include auto shut-off and boil-dry protection.',
    'It has an auto shut-off function.',
    'The filter is removable and washable.',
    'It has a built-in washable filter.',
    'Its temperature range is 40 to 100 °C.',
    'It is not dishwasher safe.',
    'Its noise level is not specified.',
    'It retails for €49.90.',
  ],
  [
    LAPTOP,
    'It has a 14-inch OLED display with a resolution of 2880 x 1800 pixels.',
    'It is powered by an octa-core Zentra Z7 processor.',
    'It comes with 16GB of RAM and a 512GB SSD.',
    'It has a non-removable 70 Wh battery.',
    'The battery lasts up to 12 hours of video playback.',
    'It has a range of connectivity options, including Wi-Fi 6, Bluetooth 5.3 and an HDMI port.',
    'It has HDMI and USB-C ports.',
    'It does not have a touchscreen or a fingerprint reader.',
    'The backlit keyboard is optional.',
    'The stylus is sold separately.',
    'It was announced in 2025 and released in April 2025.',
    'It is priced at $999 or €949.',
  ],
  [
    GRANOLA,
    'It has a net weight of 500 g.',
    'It contains 9 g of protein per 100 g.',
    'It has 14 g of fat per 100 g.',
    'It provides 420 kcal per 100 g.',
    'It is made with oats, honey, almonds and sunflower oil.',
    'It may contain peanuts.',
    'It is vegetarian and gluten-free.',
    'It contains no palm oil.',
    'It is not organic.',
  ],
  [
    LAMP,
    'It has a dimmer, a timer and USB charging.',
    'A clamp is an optional accessory.',
    'The base weighs 800 g.',
    'It has a white shade.',
    'It has a daylight sensor but no motion sensor.',
    'It was announced in March 2025 and released in May 2025.',
    'The Halo 2, also known as the Halo, is a lamp. The lamp has a timer.',
  ],
  [
    水壶,
    '清泉电水壶的容量为1.5升，功率为1800瓦。',
    '内胆采用304不锈钢，外壳为塑料。',
    '它具有自动断电功能，但不支持定时。',
    '有白色和绿色可选。',
    '提供两年保修，售价129元。',
    '电源线长75厘米。',
    '噪音未知。',
  ],
  [
    笔记本,
    '星河 Air 配备14英寸屏幕、16GB内存和512GB硬盘。',
    '它支持指纹识别，不支持触摸屏。',
    '续航12小时，重1.3千克。',
    '配有HDMI和USB-C接口。',
  ],
  [麦片, '含9克蛋白质和14克脂肪。', '配料包括燕麦、蜂蜜和杏仁。', '产地是云南。'],
];

/** These are true as well. */
const WITHHELD = [
  [LAPTOP, 'The webcam has a 2 MP sensor.'],
  [GRANOLA, 'Per 100 g, it has 14 g of fat and 18 g of sugars.', 'Its fibre content per 100 g is unknown.'],
  [麦片, '谷香麦片净含量500克，保质期12个月。'],
];

describe('checkText keeps ordinary wording', () => {
  for (const [subject, ...supported] of TRUTHS) describe(subject.name, () => expectVerdicts([subject], { supported }));
  for (const [subject, ...trueButWithheld] of WITHHELD)
    describe(subject.name, () => expectVerdicts([subject], { trueButWithheld }));
});
