import { deliveryMessages } from '../../delivery/texts/delivery-check.js';
import type { Messages } from '../../base/wording/types.js';

const en = {
  'span.figure': 'figure not confirmed',
  'span.ranking': 'comparison not confirmed',
  'span.stock': 'stock not confirmed',
  'span.delivery': 'delivery not confirmed',
  'span.sentence': 'left out: not confirmed',
  'span.reference': 'unknown',
  'span.checking': 'checking…',
  'span.corrected': 'corrected · {fact}',
  'span.fact': '{name}, {field}: {value}',
  'span.fact-alone': '{field}: {value}',
  'span.winner': '{names} ({value})',
  'span.too-large': 'This message is too long to check, so it is not shown.',
};

export type SpanKey = keyof typeof en | keyof typeof deliveryMessages.en;

const zh = {
  'span.figure': '数字未经证实',
  'span.ranking': '比较未经证实',
  'span.stock': '库存未经证实',
  'span.delivery': '配送未经证实',
  'span.sentence': '已略去未经证实的内容',
  'span.reference': '未知',
  'span.checking': '核验中…',
  'span.corrected': '已更正 · {fact}',
  'span.fact': '{name}的{field}：{value}',
  'span.fact-alone': '{field}：{value}',
  'span.winner': '{names}（{value}）',
  'span.too-large': '这条消息过长，无法核验，因此未予显示。',
};

/** With the delivery check's texts, in which a delivery is worded. A function, so that a bundler can drop it. */
export const textMessages = (): Messages<SpanKey> => ({
  en: { ...deliveryMessages.en, ...en },
  zh: { ...deliveryMessages.zh, ...zh },
});
