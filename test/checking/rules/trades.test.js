import { call, expectSpans, user } from './helpers.js';

const system = (text) => ({ role: 'system', text });
const flight = (flight_number, departure, economy, business, seats) => ({
  flight_number,
  origin: 'JFK',
  destination: 'SEA',
  scheduled_departure_time: departure,
  available_seats: { economy: seats, business: 2 },
  prices: { economy, business },
});

describe('checkSpans, in other trades', () => {
  it('airline', () =>
    expectSpans(
      [
        system(
          'Each extra bag costs 50 dollars. Travel insurance is 30 dollars per passenger. Refunds take 5 to 7 business days.',
        ),
        user('Two passengers, May 20. My reservation is ZFA04Y.'),
        call(
          'get_reservation',
          { reservation_id: 'ZFA04Y' },
          {
            reservation_id: 'ZFA04Y',
            cabin: 'economy',
            total_baggages: 3,
            flights: [{ flight_number: 'HAT001', date: '2024-05-18', price: 143 }],
            passengers: [{ first_name: 'Mia' }, { first_name: 'Li' }],
          },
        ),
        call('search_flights', { date: '2024-05-20' }, [
          flight('HAT069', '06:00:00', 121, 239, 12),
          flight('HAT083', '13:30:00', 100, 276, 7),
        ]),
      ],
      [
        '1. **HAT069** departs at «+6:00 AM» on «+May 20»\n   - Economy: «+$121» («+12» seats)\n   - Business: «+$239»\n2. **HAT083** departs at «+1:30 PM»\n   - Economy: «+$100»',
        '**HAT069**\n- Economy: «-$100»',
        'Flight HAT069 is «-$239» in economy.',
        'Flight HAT069 departs at «-1:30 PM».',
        'Flight «?HAT070» is full.',
        '| Flight | Economy | Business |\n|-|-|-|\n| HAT069 | «+$121» | «-$276» |\n| HAT083 | «-$276» | «+$276» |',
        'HAT083 is «+$100» per person, so «+$200» in total for «+2» passengers.',
        'HAT083 is «+$100» per person, so «?$210» in total for «+2» passengers.',
        'Your flight HAT001 on «+May 18» was «+$143». HAT069 is «+$121», a difference of «+$22».',
        'Your flight HAT001 is on «-May 19».',
        'An extra bag is «+$50», and insurance is «+$30».',
        'An extra bag is «-$30».',
        'Your refund should arrive in «+5–7 business days».',
        'Reservation ZFA04Y has been «-cancelled».',
        'I have «-upgraded» you to business.',
      ],
    ));

  it('telecom', () =>
    expectSpans(
      [
        call(
          'get_line',
          { line_id: 'L1002' },
          {
            line_id: 'L1002',
            phone_number: '555-123-2002',
            status: 'Suspended',
            data_used_gb: 8.7,
            data_limit_gb: 15,
            contract_end_date: '2026-12-31',
          },
        ),
        call('get_bills', {}, [
          { bill_id: 'B1001', total_due: 160.5, status: 'Paid' },
          { bill_id: 'B1002', total_due: 150, status: 'Overdue', due_date: '2025-02-19' },
        ]),
        call('get_plans', {}, [
          { name: 'Basic Plan', price_per_month: 40, refuel_price_per_gb: 5 },
          { name: 'Premium Plan', price_per_month: 65, refuel_price_per_gb: 2 },
        ]),
      ],
      [
        'Line «+555-123-2002» has used «+8.7 GB» of its «+15 GB» limit, so «+6.3 GB» is remaining.',
        'You have used «-15 GB».',
        'Bill B1002 for «+$150.00» was due on «+February 19, 2025».',
        'Bill B1002 is for «-$160.50».',
        'Bill B1002 has been «-paid».',
        'The Premium Plan is «+$65» per month, «+$25» more than the Basic Plan.',
        'The Premium Plan is «-$40» per month.',
        'I have «?resumed» your line.',
      ],
    ));

  it('banking', () =>
    expectSpans(
      [
        call(
          'accounts',
          {},
          {
            accounts: [
              { name: 'Everyday Checking', number: '4400123456', balance: '1520.75' },
              { name: 'Holiday Savings', number: '4400987654', balance: 8200, interest_rate_percent: 3.5 },
            ],
          },
        ),
        call(
          'transfer_funds',
          { from: '4400123456', amount: 500 },
          { status: 'failed', reason: 'Daily limit reached' },
        ),
      ],
      [
        'Your Everyday Checking (ending in «+3456») has «+$1,520.75», and Holiday Savings has «+$8,200.00» at «+3.5%».',
        'Your Everyday Checking has a balance of «-$8,200.00».',
        'Together that is «+$9,720.75» in Everyday Checking and Holiday Savings.',
        'The account ending in «?3457» is yours.',
        'I have «?transferred» «?$500».',
      ],
    ));

  it('hotels, in Chinese', () =>
    expectSpans(
      [
        system('入住前24小时可免费取消。早餐每位68元。'),
        user('预算1500元，住3晚。'),
        call(
          'search_rooms',
          { 城市: '杭州' },
          {
            房型: [
              { 名称: '湖景大床房', 价格: 688, 面积: '42平方米', 库存: 2 },
              { 名称: '标准双床房', 价格: 458, 面积: '30平方米', 库存: 0 },
            ],
          },
        ),
        call(
          'get_booking',
          { booking_id: 'HZ20270105' },
          { booking_id: 'HZ20270105', status: '待支付', check_in: '2027-01-05', check_out: '2027-01-08' },
        ),
      ],
      [
        '1. **湖景大床房**：«+688元»/晚，«+42平方米»，还剩«+2»间\n2. **标准双床房**：«+¥458»/晚，目前«+售罄»',
        '湖景大床房每晚«-458元»。',
        '标准双床房每晚«+458元»，3晚共«+1374元»，在您«=1500元»的预算内。',
        '标准双床房每晚«+458元»，3晚共«?1384元»。',
        '湖景大床房比标准双床房«+贵230元»。',
        '湖景大床房的价格是«-1500元»。',
        '早餐每位«+68元»，入住前«+24小时»可免费取消。',
        '订单«+HZ20270105»：«+1月5日»入住，«+1月8日»退房。',
        '订单HZ20270105的入住日期是«-1月8日»。',
        '订单HZ20270105已«-支付»。',
        '您的订单«-取消»成功。',
        '如果您已支付，请告诉我。',
      ],
    ));

  it('a Chinese reply to English keys', () =>
    expectSpans(
      [
        call(
          'get_order',
          { order_id: '2027010288' },
          {
            order_id: '2027010288',
            status: 'shipped',
            items: [
              { name: '无线降噪耳机', price: 899, quantity: 1 },
              { name: '机械键盘', price: 329.5, quantity: 2 },
            ],
            shipping_fee: 12,
            total: 1570,
          },
        ),
      ],
      [
        '订单«+2027010288»已«+发货»：\n- 无线降噪耳机 ×1：«+899元»\n- 机械键盘 ×«+2»：«+659元»\n- 运费：«+12元»\n\n合计«+1570元»。',
        '耳机的价格是«-329.5元»。',
        '运费是«-899元»。',
        '订单已«-签收»。',
        '订单«?2027010289»不存在。',
      ],
    ));
});
