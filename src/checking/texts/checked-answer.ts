import { deliveryMessages } from '../../delivery/texts/delivery-check.js';
import type { Messages } from '../../base/wording/types.js';

const en = {
  'answer.idle': 'No answer yet',
  'answer.waiting': 'Waiting for the data to check the answer',
  'answer.no-evidence': 'There is no data here to check the answer against',
  'answer.accepted': 'Checked against the data',
  'answer.empty': 'The answer has no checked facts to show',
  'answer.rejected': 'The assistant’s answer is not shown',
  'answer.too-large': 'It is too long to check.',
  'answer.malformed': 'It is not in a form that can be checked.',
  'answer.stale-query': 'It is about an earlier question, or data that is out of date.',
  'answer.wrong-evidence': 'It does not cite the sources that were checked.',
  'answer.wrong-verdict': 'Its verdict differs from the delivery check.',
  'answer.unsupported-claim': 'It makes a claim that the data cannot confirm.',
  'answer.false-claim': 'It makes a claim that the data contradicts.',
  'answer.contradicted-text': 'Its wording contradicts the data.',
  'answer.show': 'See the data',
  'answer.words': 'In the assistant’s words',
  'answer.withheld': 'Sentences left out for lack of evidence: {count}',
  'claim.value': '{field} for {name}: {value}',
  'claim.lowest': '{field} is lowest for {name}: {value}',
  'claim.highest': '{field} is highest for {name}: {value}',
  'claim.lower': '{field} is lower for {name} ({value}) than for {other} ({otherValue})',
  'claim.higher': '{field} is higher for {name} ({value}) than for {other} ({otherValue})',
  'claim.same': '{field} is the same for {name} and {other}: {value}',
  'claim.tied': '{claim} (tied)',
};

export type AnswerKey = keyof typeof en | keyof typeof deliveryMessages.en;

const zh = {
  'answer.idle': '暂无回答',
  'answer.waiting': '等待数据以核验回答',
  'answer.no-evidence': '此处没有可用于核验回答的数据',
  'answer.accepted': '已对照数据核验',
  'answer.empty': '回答中没有可显示的已核验内容',
  'answer.rejected': '助手的回答未予显示',
  'answer.too-large': '回答过长，无法核验。',
  'answer.malformed': '回答的格式无法核验。',
  'answer.stale-query': '回答针对的是之前的问题，或数据已过期。',
  'answer.wrong-evidence': '回答引用的来源与查询的来源不符。',
  'answer.wrong-verdict': '回答的结论与送达查询不符。',
  'answer.unsupported-claim': '回答中有数据无法证实的说法。',
  'answer.false-claim': '回答中有与数据不符的说法。',
  'answer.contradicted-text': '回答的文字与数据不符。',
  'answer.show': '查看数据',
  'answer.words': '助手的原话',
  'answer.withheld': '已略去 {count} 句缺少依据的话',
  'claim.value': '{name}的{field}：{value}',
  'claim.lowest': '{name}的{field}最低：{value}',
  'claim.highest': '{name}的{field}最高：{value}',
  'claim.lower': '{name}的{field}（{value}）低于{other}（{otherValue}）',
  'claim.higher': '{name}的{field}（{value}）高于{other}（{otherValue}）',
  'claim.same': '{name}与{other}的{field}相同：{value}',
  'claim.tied': '{claim}（并列）',
};

/** With the delivery check's texts, in which a delivery answer is worded. A function, so that a bundler can drop it. */
export const answerMessages = (): Messages<AnswerKey> => ({
  en: { ...deliveryMessages.en, ...en },
  zh: { ...deliveryMessages.zh, ...zh },
});
