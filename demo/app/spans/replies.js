import { say } from '../language.js';

export const replyLabels = () => ({
  mistakes: say('Five things to check', '五处待核验'),
  table: say('A table with one slip', '表格里有一处写错'),
  honest: say('All true', '全部属实'),
});

/** What the scripted model writes about the three bags. */
export const replies = () => ({
  mistakes: say(
    `For a daily commute, I would pick the **City Commuter**. It holds 18 L and is in stock.

- It costs only ¥249.
- It weighs 450 g.
- It is the lightest of the three.
- It will arrive tomorrow.

For more room, the Overnight Pro is {{price of bag-02}}.`,
    `日常通勤的话，我推荐**城市通勤包**。它的容量是18升，目前有货。

- 它只要249元。
- 它重450克。
- 它是三款中最轻的。
- 它明天送达。

想多装一些，可以看看商务差旅包，售价 {{price of bag-02}}。`,
  ),
  table: say(
    `Here they are, side by side:

| Bag | Price | Weight |
|---|---|---|
| City Commuter | ¥299 | 620 g |
| Overnight Pro | ¥399 | 620 g |
| Featherlight | ¥199 | 450 g |

The lightest: {{lowest weightGrams}}.`,
    `三款放在一起看：

| 商品 | 价格 | 重量 |
|---|---|---|
| 城市通勤包 | 299元 | 620克 |
| 商务差旅包 | 399元 | 620克 |
| 轻便日用包 | 199元 | 450克 |

最轻的是 {{lowest weightGrams}}。`,
  ),
  honest: say(
    `Good question! The Featherlight is the lightest, at 450 g, and it costs ¥199.

If you carry a laptop, take the **City Commuter**. It is in stock and should arrive tomorrow.`,
    `好问题！轻便日用包最轻，重450克，售价199元。

要带电脑的话，建议选**城市通勤包**。它有货，预计明天送达。`,
  ),
});
