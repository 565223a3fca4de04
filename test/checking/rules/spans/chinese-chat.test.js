import { call, expectSpans, user } from '../helpers.js';

describe('a Chinese reply over any tool', () => {
  it('adds up a row of a table', () =>
    expectSpans(
      [
        call('get_booking', {}, { flight_no: 'CA1501', fare: 1280, change_fee: 128 }),
        call('search_flights', {}, [
          { flight_no: 'CA1517', fare: 1450 },
          { flight_no: 'CA1885', fare: 1360 },
        ]),
      ],
      ['«+¥298»', '«-¥308»'].map(
        (total) =>
          `当前航班 CA1501，票价 «+¥1280» ✈️\n\n| 航班 | 票价 | 差价 | 改签费 | 合计 |\n|---|---|---|---|---|\n` +
          `| CA1517 | «+¥1450» | «+¥170» | «+¥128» | **${total}** |`,
      ),
    ));

  it('keeps each 满减 with its own threshold', () =>
    expectSpans(
      [{ role: 'system', text: '活动：满200减30，满300减50。配送费5元。' }, call('get_cart', {}, { subtotal: 221.3 })],
      [
        '- 小计：«+¥221.30»\n- 满减优惠：«+-¥30.00»（满«+200»减«+30»）\n- 配送费：«+¥5.00»\n- **应付：«+¥196.30»**',
        '本店满«-200»减«-50»。',
      ],
    ));

  it('works out a line and a 折', () =>
    expectSpans(
      [
        call('查询会员', {}, { 折扣: '9.5折' }),
        call(
          '查询菜单',
          {},
          {
            店名: '川味小馆',
            打包费: 2,
            菜品: [
              { 菜名: '水煮鱼', 价格: 68 },
              { 菜名: '米饭', 价格: 2.5 },
            ],
          },
        ),
      ],
      [
        '- 水煮鱼 «+68元»\n- 打包费 «+2元»\n\n**总计：«+70元»**',
        '水煮鱼 «+68 元»，«+9.5 折»后是 «+64.6 元»。',
        '水煮鱼 «+68 元»，«+9.5 折»后是 «-61.2 元»。',
      ],
    ));

  it('reads keys in either language', () =>
    expectSpans(
      [
        call('套餐查询', {}, { 套餐名: '家庭宽带', 年付: 690, 余号: 11 }),
        call('get_bill', {}, { month: '2026-10', insurance_per_day: 50 }),
      ],
      [
        '家庭宽带年付 «+690 元»。',
        '«+2026年10月»的账单已出。',
        '«-2026年11月»的账单已出。',
        '保险每天«+50元»。',
        '保险每天«-60元»。',
      ],
    ));

  it('follows a parcel', () =>
    expectSpans(
      [call('track', {}, { waybill_no: 'JDV016638290417', status: 'in_transit', estimated_delivery: '2025-11-14' })],
      [
        '您的包裹已«+发出» 🚛\n- 运单号：«+JDV016638290417»\n- 预计 **«+11月14日»** 送达',
        '您的包裹已«-签收»，运单号：«-JDV016638290471»。',
      ],
    ));

  it('does not work a price back from the figures that follow it', () =>
    expectSpans(
      [
        user('冲刺班加口语课多少钱？'),
        call('list_courses', {}, [
          { title: '冲刺班', price: 4980 },
          { title: '精讲班', price: 7980 },
          { title: '口语课', price: 2400 },
        ]),
      ],
      ['冲刺班 «+4980 元» + 口语课 «-7980 元»，一共 «+7380 元»，比精讲班还便宜 «+600 元»。'],
    ));
});
