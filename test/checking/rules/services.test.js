import { call, expectSpans, user } from './helpers.js';

const system = (text) => ({ role: 'system', text });
const now = { now: Date.parse('2027-01-04T02:00:00Z') };

const CASES = {
  'a phone bill, in Chinese': [
    [
      system('套餐外流量每GB 5元。销户需提前30天申请。'),
      user('帮我查一下13812345678这个月的话费，我记得是88元。'),
      call(
        'query_bill',
        { phone: '13812345678' },
        {
          bill_id: 'ZD202701',
          plan_name: '畅享套餐',
          monthly_fee: 128,
          data_total_gb: 30,
          data_used_gb: 22.5,
          extra_fee: 15,
          total_amount: 143,
          balance: 56.8,
          due_date: '2027-01-25',
          status: 'unpaid',
        },
      ),
      call('list_plans', {}, [
        { name: '轻享套餐', monthly_fee: 59, data_gb: 10 },
        { name: '畅享套餐', monthly_fee: 128, data_gb: 30 },
        { name: '尊享套餐', monthly_fee: 199, data_gb: 60 },
      ]),
    ],
    '您好，号码«+138****5678»本月账单共«+143元»，其中月租«+128元»，套餐外费用«+15元»。',
    '本月账单合计«-88元»。',
    '本月账单合计«-128元»。',
    '您的余额为«+56.8元»，还需支付«+86.2元»，请在«+1月25日»前缴费。',
    '您的余额为«-143元»。',
    '您已使用«+22.5GB»，剩余«+7.5GB»。',
    '您已使用«-30GB»。',
    '| 套餐 | 月租 | 流量 |\n|---|---|---|\n| 轻享套餐 | «+59元» | «+10GB» |\n| 尊享套餐 | «-128元» | «+60GB» |',
    '轻享套餐«+最便宜»，每月«+59元»，比畅享套餐省«+69元»。',
    '尊享套餐«-最便宜»。',
    '尊享套餐每月«+199元»，含«+60GB»流量。',
    '已为您«-变更»为轻享套餐。',
    '您的账单已«-支付»。',
    '请提供以下信息：\n1. 身份证后4位\n2. 6位服务密码\n\n请稍等一下，我马上为您处理，一般1个问题即可。',
    '销户需要提前«+30天»申请，套餐外流量为«+5元»/GB。',
  ],
  'a train ticket, in Chinese': [
    [
      user('明天北京到上海，两个人'),
      call('search_trains', { from: '北京南', to: '上海虹桥', date: '2027-01-05' }, [
        { train_no: 'G101', depart: '06:43', arrive: '12:40', prices: { 二等座: 553, 一等座: 930 }, 余票: 21 },
        { train_no: 'G7', depart: '10:00', arrive: '14:28', prices: { 二等座: 662, 一等座: 1060 }, 余票: 0 },
      ]),
      call('create_order', { train_no: 'G101' }, { order_no: 'E88012345', status: '待支付', amount: 1106 }),
    ],
    '为您找到«+2»个车次（«+1月5日»）：\n\n1. **G101**：«+06:43»出发，«+12:40»到达，二等座«+553元»，一等座«+930元»\n2. **G7**：«+10:00»出发，«+14:28»到达，二等座«+662元»',
    'G101二等座«-930元»。',
    'G101二等座«-662元»。',
    'G101«-12:40»出发。',
    'G101«+上午6点43分»出发，全程«+5小时57分»。',
    'G7还有«-21»张余票。',
    '订单已«+创建»，订单号«+E88012345»，两位共«+1106元»，请尽快支付。',
    '订单号为«?E88012346»。',
    '您的订单已«-支付»成功。',
    '车票已«-取消»，退款«?1000元»将原路退回。',
  ],
  'a shop, in Chinese': [
    [
      system('满99元包邮，否则运费8元。支持7天无理由退货。'),
      user('想买个保温杯，预算100以内'),
      call(
        'search_goods',
        { keyword: '保温杯' },
        {
          items: [
            {
              sku: 'A1001',
              title: '山野 316不锈钢保温杯 500ml',
              price: 79.9,
              original_price: 129,
              stock: 35,
              rating: 4.8,
            },
            { sku: 'A1002', title: '小熊儿童吸管杯', price: 45, original_price: 59, stock: 0, rating: 4.6 },
          ],
        },
      ),
      call(
        'get_order',
        { id: 'DD2027010301' },
        {
          id: 'DD2027010301',
          status: 'shipped',
          carrier: '顺丰',
          tracking_no: 'SF1234987650',
          estimated_delivery: '2027-01-06',
          paid: 87.9,
        },
      ),
    ],
    '在您«=100»元的预算内，推荐**山野 316不锈钢保温杯 500ml**，现价«+79.9元»（原价«+129元»），评分«+4.8»分，库存«+35»件。',
    '山野保温杯售价«+¥79.90»，加上运费«+8元»，一共«+87.9元»。再买«+19.1元»即可包邮。',
    '山野保温杯售价«-129元»。',
    '山野保温杯售价«-45元»。',
    '小熊儿童吸管杯«+45元»，不过目前«+缺货»。',
    '吸管杯«-有货»。',
    '买两个山野保温杯共«+159.8元»。',
    '买两个山野保温杯共«?169.8元»。',
    '您的订单«+DD2027010301»已«+发货»，顺丰单号«+SF1234987650»，«+预计1月6日送达»。',
    '您的订单«-预计1月5日送达»。',
    '我们支持«+7天»无理由退货。',
    '我们支持«-15天»无理由退货。',
  ],
  'a bank': [
    [
      system('An overdraft costs $35. Wire transfers cost $25 within the country and $45 abroad.'),
      user('Move $500 to savings and freeze my card.'),
      call('get_accounts', {}, [
        { account_id: 'CHK-20981', type: 'checking', balance: 2340.18 },
        { account_id: 'SAV-55102', type: 'savings', balance: 10500, apy_percent: 4.1 },
      ]),
      call('get_transactions', { account_id: 'CHK-20981' }, [
        { date: '2027-01-02', merchant: 'Corner Market', amount: -64.2 },
        { date: '2026-12-30', merchant: 'Metro Transit', amount: -32 },
      ]),
      call(
        'transfer_funds',
        { from: 'CHK-20981', to: 'SAV-55102', amount: 500 },
        { confirmation: 'TX-771204', status: 'completed', amount: 500 },
      ),
    ],
    'I have «+transferred» «+$500» to savings. Your confirmation is «+TX-771204».',
    'Your checking balance is «+$2,340.18», and savings has «+$10,500.00» at «+4.1%» APY.',
    'Your checking balance is «-$10,500.00».',
    'After the transfer, checking will have «+$1,840.18».',
    'After the transfer, checking will have «?$1,850.18».',
    '- «+Jan 2»: Corner Market, «+$64.20»\n- «+Dec 30»: Metro Transit, «+$32.00»\n\nThat is «+$96.20» in total.',
    '- «+Jan 2»: Corner Market, «-$32.00»',
    'A wire abroad costs «+$45».',
    'A wire abroad costs «-$25».',
    'Your card has been «-frozen».',
    'I have «-blocked» your card.',
    'Never share your 4-digit PIN. We are open 24/7.',
  ],
  'a hotel': [
    [
      user('Two adults, March 3 to March 6.'),
      call(
        'search_rooms',
        { check_in: '2027-03-03', check_out: '2027-03-06' },
        {
          currency: 'EUR',
          rooms: [
            { name: 'Garden Double', price_per_night: 140, size_sqm: 24, rooms_left: 2 },
            { name: 'Harbour Suite', price_per_night: 265, size_sqm: 48, rooms_left: 0 },
          ],
        },
      ),
      call(
        'cancel_booking',
        { id: 'H-55310', confirm: false },
        { status: 'preview', id: 'H-55310', refund_amount: 180, cancellation_fee: 40 },
      ),
    ],
    'The Garden Double («+24 m²») is «+€140» per night, so «+€420» for «+3» nights. Only «+2» rooms are left.',
    'The Garden Double is «+€140» per night, so «?€560» for «+3» nights.',
    'The Garden Double is «-$140» per night.',
    'The Harbour Suite is the «+largest», at «+48 m²», but it is «+sold out».',
    'Cancelling H-55310 would cost «+$40», and you would get a «+$180» refund.',
    'The cancellation fee is «-$180».',
    'Booking H-55310 has been «-cancelled».',
    'Your refund has been «-issued».',
  ],
  'a phone line': [
    [
      call(
        'get_line',
        { id: 'L1002' },
        {
          line_id: 'L1002',
          phone_number: '555-123-2002',
          status: 'Active',
          roaming_enabled: false,
          data_used_gb: 15.1,
          data_limit_gb: 15,
        },
      ),
      call(
        'get_plan',
        { id: 'P1002' },
        { plan_id: 'P1002', name: 'Premium Plan', price_per_month: 65, data_refueling_price_per_gb: 2 },
      ),
      user('Add 2 GB please.'),
      call(
        'refuel_data',
        { line_id: 'L1002', gb_amount: 2 },
        { message: 'Successfully added 2.0 GB of data for line L1002 for $4.00', charge: 4 },
      ),
    ],
    'You have used «+15.1 GB» of your «+15 GB». Extra data is «+$2» per GB.',
    'I have «+added» «+2 GB» to «+(555) 123-2002» for «+$4.00».',
    'Roaming has been «-enabled» on your line.',
    'Please try this:\n\n1. Turn off Airplane Mode.\n2. Set the network mode to 4G/5G.\n3. Restart, and wait 30 seconds.\n\nStep 2 matters most.',
  ],
};

describe('checkSpans, on the services of', () => {
  for (const [name, [evidence, ...texts]] of Object.entries(CASES)) it(name, () => expectSpans(evidence, texts, now));
});
