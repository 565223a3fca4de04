import { say } from '../language.js';

export const caseLabels = () => ({
  tents: say('A wrong price and ranking', '价格和比较有误'),
  table: say('A table with one slip', '表格里有一处写错'),
  order: say('An order that has not shipped', '订单尚未发货'),
  honest: say('All true, with a sum', '全部属实，含计算'),
});

const tents = () => ({
  tool: 'search_products',
  result: {
    currency: say('USD', 'CNY'),
    results: [
      { name: say('Larch Tent', '松林帐篷'), price: 249, weight_kg: 1.6, in_stock: true },
      { name: say('Harbour Tent', '海湾帐篷'), price: 189, weight_kg: 2.3, in_stock: false },
    ],
  },
});

/** What a made-up shop's tool returned, and what a scripted model made of it. */
export const cases = () => ({
  tents: {
    ...tents(),
    reply: say(
      `For a long walk I would take the **Larch Tent**. It weighs 1.6 kg, and it costs only $199.

The Harbour Tent costs $189. It is the lightest.`,
      `长途徒步的话，我推荐**松林帐篷**。它重1.6千克，售价199元。

海湾帐篷售价189元。它是最轻的。`,
    ),
  },
  table: {
    ...tents(),
    reply: say(
      `Here they are, side by side:

| Tent | Price | Weight |
|---|---|---|
| Larch Tent | $249 | 1.6 kg |
| Harbour Tent | $189 | 1.6 kg |`,
      `两款放在一起看：

| 帐篷 | 价格 | 重量 |
|---|---|---|
| 松林帐篷 | 249元 | 1.6千克 |
| 海湾帐篷 | 189元 | 1.6千克 |`,
    ),
  },
  order: {
    tool: 'get_order',
    result: { order_id: 'A-20417', status: 'processing', total: 264.5, currency: say('USD', 'CNY') },
    reply: say(
      'I found order A-20417, with a total of $264.50. It has shipped. It should arrive tomorrow.',
      '查到了订单 A-20417，总额264.50元。订单已发货。预计明天送达。',
    ),
  },
  honest: {
    ...tents(),
    reply: say(
      'The Larch Tent costs $249 and is in stock. The Harbour Tent is $60 cheaper, but it is sold out.',
      '松林帐篷售价249元，目前有货。海湾帐篷便宜60元，但已售罄。',
    ),
  },
});
