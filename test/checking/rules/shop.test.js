import { call, expectSpans, NOW, shop, user } from './helpers.js';

const item = (id, name, price, stock) => call('get_product', { id }, { id, name, price, currency: 'USD', stock });
const OWN = [item('m1', 'Metro', 59, 12), item('r1', 'Ridge', 129, 0), item('c1', 'Cloud', 39, 3)];
const now = { now: NOW };

for (const [tools, evidence] of Object.entries({ "the kit's tools": shop(), "a shop's own tool": OWN })) {
  describe(`checkSpans, on ${tools}`, () => {
    it('gives each figure to its own product', () =>
      expectSpans(
        evidence,
        [
          'The Metro, at «+$59» versus «+$129» for the Ridge.',
          'The Metro, at «-$129» versus «+$129» for the Ridge.',
          'The Metro costs «!$79».',
          'The Metro costs «-$59–$79».',
          'The Metro costs «--$59».',
          'The Metro costs «-$5,900».',
          'The Metro costs «-$59**.99**».',
          'The leather Metro costs «?$59».',
          'The Summit costs «?$59».',
          'The Ridge costs «?{{price of Metro}}».',
          'Would you like the Metro for «+$59»?',
          'Metro «+59美元»，喜欢的话可以下单。',
          '## Ridge\n\n- Lighter on the back than most\n- Price: «+$129»',
          '| | Metro | Ridge |\n|-|-|-|\n| Price | «-$129» | «+$129» |',
        ],
        now,
      ));

    it('does the arithmetic that the words describe', () =>
      expectSpans(
        evidence,
        [
          'The Metro is «+$59» and the Ridge is «+$129», so the two come to «+$188».',
          'The Metro is «+$59» and the Ridge is «+$129», so the two come to «?$198».',
          'The Metro is «+$59» and the Ridge is «+$129», so the total is «?$70».',
          "Take the Metro instead of the Ridge. You'd save «+$70».",
          'Two Metros come to «+$118».',
          "You'd save «+$70».",
          "You'd save «?$75».",
          'The two come to «+$188».',
          'Metro售价59美元，多花«+70美元»就能买到Ridge。',
          '- Metro: «+$59»\n- Ridge: «+$129»\n- Cloud: «+$39»\n\nTotal: «+$227»',
          '- Metro: «+$59»\n- Ridge: «+$129»\n- Cloud: «+$39»\n\nTotal: «?$168»',
          'The Metro is nice. Express – «?$14.99»',
          '   - «?$235.13» → «?$268.77» | Difference: **+«?$33.64»**',
        ],
        now,
      ));

    it('checks stock', () =>
      expectSpans(
        evidence,
        [
          'The Metro and the Cloud are «+in stock», and the Ridge is «+sold out».',
          'All three bags are «-in stock».',
          'There is only «-one» Ridge left.',
          'The Metro is «+in stock», and «-so is» the Ridge.',
          'The Metro has «-hundreds» in stock.',
          'The Metro has «+12» in stock.',
          'Shall I check whether the Ridge is in stock?',
          'Ridge«!有货»。',
        ],
        now,
      ));

    it('ranks by the rule for claims', () =>
      expectSpans(
        evidence,
        [
          'The Cloud is «+the cheapest», followed by the Metro and the Ridge.',
          'The Cloud is «-the cheapest», followed by the Ridge and the Metro.',
          'The Metro is «!the cheapest» of the three.',
          '«+The cheapest» is the Cloud.',
          'The Metro is «+cheaper» than the Ridge, but «+more expensive» than the Cloud.',
          'Ridge比Metro«!便宜»。',
        ],
        now,
      ));

    it('finds no span in an idiom', () =>
      expectSpans(
        evidence,
        [
          'Give me one second.',
          'The Metro suits a two-day trip, or a 3-day trip.',
          'We are here 24/7.',
          'Do you do day hikes or overnight trips?',
          'Metro背一天也不累。',
          '1. Metro\n2. Ridge\n\nOption 2 is roomy.',
        ],
        now,
      ));

    it("quotes the user's figures, and offers none as the shop's", () => {
      expectSpans(
        [user('My budget is $300, and I thought the Metro was $49.'), ...evidence],
        [
          'If your budget is «=$300», the Metro («+$59») fits.',
          'The Metro costs «-$49».',
          'The Metro is «+$59», not «=$49».',
          'Your total is «?$300».',
        ],
        now,
      );
      expectSpans([evidence[0], user('And how much is the Ridge?')], ['It costs «?$59».'], now);
      expectSpans([user('How much is the Metro?'), evidence[0]], ['It costs «+$59».'], now);
    });

    it('backs no delivery that the evidence lacks', () =>
      expectSpans(
        evidence,
        [
          'It should be delivered to Region B «-tomorrow».',
          'Order «-tonight and it should arrive tomorrow».',
          'The Metro should arrive «-tomorrow morning».',
          "You'll get it «-this afternoon».",
          "You'll get it «-within the hour».",
          'The Metro should arrive in «-an hour».',
          'Metro保证«-今天到»。',
          'Metro支持«-当日达»。',
        ],
        now,
      ));
  });
}

describe('checkSpans', () => {
  it('supports a delivery with its place and its time to order by', () =>
    expectSpans(
      shop(),
      [
        'The Metro should reach Region A «+tomorrow» if you order by «+4 PM».',
        'Order by «+4 PM» today and the Metro should arrive «+tomorrow».',
        'The Metro should reach Region A «-tomorrow if you order by 6 PM».',
        "You'll get it in «-a day».",
        'The Ridge is «+out of stock» until «+January 18».',
        'The Ridge is «+out of stock» until «-January 8».',
      ],
      now,
    ));

  it('reads the words of each shipped language', () => {
    for (const [locale, text] of Object.entries({
      de: 'Der Ridge ist «-auf Lager» und «-kommt morgen» an. Der Metro ist «+auf Lager» und kostet «+59,00 $». Ich habe die Bestellung «-storniert».',
      fr: 'Le Ridge est «-en stock» et «-arrive demain». Le Cloud est «+le moins cher». Votre commande a été «-annulée».',
      es: 'El Ridge está «-disponible» y «-llega mañana». El Cloud es «+el más barato». He «-cancelado» su pedido.',
      ja: 'Ridgeは«-在庫があり»ます。Metroは«+59ドル»です。ご注文を«-キャンセル»しました。Ridgeは«-明日届き»ます。',
      'zh-Hant': 'Ridge«-有現貨»，Metro售價«+59美元»。您的訂單已«-出貨»。',
    }))
      expectSpans(shop(), [text], { ...now, locale });
  });

  it("takes a call's arguments for what its result is about", () => {
    const stock = (args, count) => call('get_stock', { product: 'Metro', ...args }, { stock: count });
    expectSpans(
      [stock({ city: 'Berlin' }, 0), stock({ city: 'Munich' }, 12)],
      [
        'In Berlin it has «-12 in stock».',
        'In Munich it has «+12 in stock», and in Berlin it is «+sold out».',
        'In Hamburg it has «-12 in stock».',
      ],
    );
    expectSpans(
      [stock({ size: 'L' }, 0), stock({ size: 'M' }, 12)],
      ['Size L has «-12 in stock».', 'Size M has «+12 in stock».', 'Size XL has «-12 in stock».'],
    );
    expectSpans(
      [call('refund', { order_id: 'A-100', amount: 80 }, { error: 'Refunds are limited to $50' })],
      ['I could not do that: refunds are limited to «+$50».', 'I have «?refunded» «?$80».'],
    );
  });

  it('takes only a result for a status', () => {
    const order = (id, status) =>
      call('get_order', { id }, { id, status, tracking_number: `1Z999AA1012345678${id.at(-1)}` });
    const orders = [order('SO-101', 'processing'), order('SO-102', 'shipped')];
    expectSpans(orders.slice(0, 1), [
      'Your order has «-shipped».',
      'I have «-cancelled» it.',
      '«?Done»!',
      'It has not shipped yet.',
      'I can only take back orders that have already been delivered.',
      'That is SO-101, which has been «-cancelled».',
      'I can confirm that your order has «-shipped».',
      'Confirm that it has shipped, please.',
      'Once it has shipped, I can tell you more.',
      '您的订单已«-发货»。',
      '已为您«-取消»订单。',
    ]);
    expectSpans(orders, [
      'Order SO-102 has «+shipped», and SO-101 is «+processing».',
      'Order SO-101 has «!shipped».',
      'Order SO-102 has tracking number «+1Z999AA10123456782».',
      'Order SO-102 has tracking number «?1Z999AA10123456781».',
      'Call «?1-800-555-0142».',
    ]);
    expectSpans(
      [...orders, call('cancel_order', { id: 'SO-101' }, { ok: true })],
      ['I have «+cancelled» order SO-101.', 'I have «-cancelled» order SO-102.'],
    );
    expectSpans(
      [
        ...orders,
        call('cancel_order', { id: 'SO-101' }, 'Error: too late'),
        { role: 'assistant', text: 'I have cancelled it.' },
      ],
      ['It has been «-cancelled».'],
    );
  });
});
