/** Made-up products with plain labels and no aliases, as a host that has read no docs would give them. */

export const product = (name, facts) => ({
  name,
  facts: facts.map(([label, value, unit]) => ({ label, value, unit })),
});

export const PACK = product('Fjell 30', [
  ['Weight', 900, 'g'],
  ['Max load', 12, 'kg'],
  ['Capacity', 30, 'L'],
  ['Dimensions', '55 x 30 x 22 cm'],
  ['Shell material', 'Recycled nylon'],
  ['Strap material', 'Leather'],
  ['Colours', 'Dark blue, light grey, red'],
  ['Pockets', 4],
  ['Rain cover', 'No'],
  ['Hip belt', 'Yes'],
  ['Laptop sleeve', 'Up to 15 inches'],
  ['Warranty', '2 years'],
  ['Price', 120, 'USD'],
]);

export const KETTLE = product('Brook K7', [
  ['Capacity', '1.7 L'],
  ['Power', '2200 W'],
  ['Cord length', '75 cm'],
  ['Height', '24 cm'],
  ['Weight', '1.2 kg'],
  ['Boil time', '4 min'],
  ['Keep warm time', '30 min'],
  ['Temperature range', '40-100 °C'],
  ['Material', 'Stainless steel body, plastic lid'],
  ['Safety', 'Auto shut-off, boil-dry protection'],
  ['Filter', 'Removable, washable'],
  ['Dishwasher safe', 'No'],
  ['Noise', null],
  ['Price', '€49.90'],
]);

export const LAPTOP = product('Nimbus Air 14', [
  ['Display', '14 inches, OLED, 120 Hz'],
  ['Display resolution', '2880 x 1800 pixels'],
  ['Processor', 'Octa-core Zentra Z7, 3.2 GHz'],
  ['RAM', '16 GB'],
  ['Storage', '512 GB SSD'],
  ['Battery', '70 Wh, non-removable'],
  ['Battery life', 'Up to 12 h (video playback) / Up to 9 h (web browsing)'],
  ['Charging', '65 W wired'],
  ['Connectivity', 'Wi-Fi 6, Bluetooth 5.3, HDMI, USB-C'],
  ['Webcam', '2 MP'],
  ['Touchscreen', 'No'],
  ['Fingerprint reader', 'No'],
  ['Backlit keyboard', 'Optional'],
  ['Stylus', 'Sold separately'],
  ['Weight', '1.3 kg'],
  ['Announced', '2025, Q1'],
  ['Released', '2025, April 18'],
  ['Price', '$999 / €949'],
]);

export const GRANOLA = product('Oat Crunch', [
  ['Net weight', '500 g'],
  ['Serving size', '45 g'],
  ['Energy per 100 g', 420, 'kcal'],
  ['Fat per 100 g', 14, 'g'],
  ['Saturated fat per 100 g', 3, 'g'],
  ['Sugars per 100 g', 18, 'g'],
  ['Protein per 100 g', 9, 'g'],
  ['Salt per 100 g', 0, 'g'],
  ['Fibre per 100 g', null],
  ['Ingredients', 'Oats, honey, almonds, sunflower oil'],
  ['Allergens', 'May contain peanuts'],
  ['Labels', 'Vegetarian, gluten-free, no palm oil, fair trade'],
  ['Organic', false],
]);

export const LAMP = product('Halo 2', [
  ['Features', 'Dimmer, timer, USB charging'],
  ['Optional accessories', 'Clamp, remote'],
  ['Compatible with', 'Zigbee hub'],
  ['Not included', 'Bulb'],
  ['Sold out', 'Black edition'],
  ['Base weight', '800 g'],
  ['Shade colour', 'White'],
  ['Charging time', '3 h'],
  ['Night mode', 'No'],
  ['Motion sensor', 'No'],
  ['Sensors', 'Daylight'],
  ['Dimmer steps', 5],
  ['Announced', '2025, March. Released 2025, May'],
]);

export const 水壶 = product('清泉电水壶', [
  ['容量', 1.5, '升'],
  ['功率', 1800, '瓦'],
  ['重量', 900, '克'],
  ['电源线长度', 75, '厘米'],
  ['烧水时间', 5, '分钟'],
  ['保温时间', 30, '分钟'],
  ['内胆材质', '304不锈钢'],
  ['外壳材质', '塑料'],
  ['颜色', '白色、绿色'],
  ['自动断电', '是'],
  ['定时', '否'],
  ['噪音', null],
  ['保修', 2, '年'],
  ['价格', 129, 'CNY'],
]);

export const 笔记本 = product('星河 Air', [
  ['屏幕尺寸', '14英寸'],
  ['内存', '16GB'],
  ['硬盘', '512GB'],
  ['续航', '12小时'],
  ['重量', '1.3千克'],
  ['接口', 'HDMI、USB-C'],
  ['触摸屏', '不支持'],
  ['指纹识别', '支持'],
  ['价格', '5999元'],
]);

export const 麦片 = product('谷香麦片', [
  ['净含量', 500, '克'],
  ['蛋白质', 9, '克'],
  ['脂肪', 14, '克'],
  ['糖', null],
  ['配料', '燕麦、蜂蜜、杏仁'],
  ['保质期', 12, '个月'],
  ['产地', '云南'],
]);

export const DRILL = product('Torq D18', [
  ['Voltage', 18, 'V'],
  ['Weight', '1.6 kg'],
  ['Battery', '2 Ah Li-ion (sold separately)'],
  ['Motor', 'Brushless'],
  ['Case', false],
  ['Price', 59, 'USD'],
  ['Stock', 4],
]);

export const TENT = product('Alto 2', [
  ['Weight', 2.1, 'kg'],
  ['Packed size', '45 x 15 cm'],
  ['Doors', 2],
  ['Poles', 'Aluminium'],
  ['Fly', 'Ripstop polyester'],
  ['Footprint', 'Not included'],
  ['Price', '$249'],
  ['Shipping', 'Free on orders over $50'],
  ['Returns', '30 days if unused'],
  ['Colours', 'Orange, green (US only)'],
  ['Freestanding', 'Yes'],
]);

export const CREAM = product('Dewy', [
  ['Ingredients', 'Water, glycerin, shea butter, 2% niacinamide'],
  ['Free from', 'Parabens, alcohol'],
  ['Shelf life', '12 months after opening'],
  ['Warning', 'Avoid contact with eyes'],
  ['Water resistance', 'Up to 40 minutes'],
  ['Gift box', 'Available on request'],
  ['Refill', 'Coming soon'],
  ['Pump', 'Except travel size'],
]);

export const 风扇 = product('凉风 F3', [
  ['重量', 3.2, '千克'],
  ['噪音', '最低26分贝'],
  ['遥控', '支持'],
  ['摇头', '不支持'],
  ['续航', '最长20小时'],
  ['材质', 'ABS塑料'],
  ['运费', '满99元包邮'],
  ['价格', 299, 'CNY'],
  ['库存', 8],
]);

const WEDNESDAY = { today: '2026-11-09', earliestDate: '2026-11-11', covered: true };

const chair = (name, weight, price, stock, load, isBetter) =>
  product(name, [
    ['Weight', weight, 'kg'],
    ['Price', price, 'USD'],
    ['Stock', stock],
    ['Max load', load, 'kg'],
    ['Armrests', isBetter],
    ['Waterproof', isBetter],
    ['Delivery', WEDNESDAY],
  ]);

export const CHAIRS = [
  chair('Oslo', 7, 59, 3, 120, true),
  chair('Bergen', 9, 89, 0, 150, false),
  chair('Tromso', 5, 129, 12, 100, true),
];

const shoe = (name, weight, price, stock, waterproof) =>
  product(name, [
    ['重量', weight, '克'],
    ['价格', price, 'CNY'],
    ['库存', stock],
    ['防水', waterproof],
    ['配送', WEDNESDAY],
  ]);

export const 跑鞋 = [
  shoe('疾风', 240, 299, 5, true),
  shoe('远山', 310, 459, 0, false),
  shoe('流云', 200, 399, 20, null),
];
