/** What the server says in the conversation. A transcript outlasts the evidence, so none of this states a fact from it. */
export const NOTES = {
  en: {
    comparison: 'My answer is with the comparison, checked against it.',
    delivery: 'My answer is with the delivery check, checked against it.',
    records: 'See the ticket list for what came back.',
    withheld: 'My answer did not pass the check against the shop’s data, so it was not sent.',
    help: 'I can compare the bags you have ticked, check delivery to the postcode you have entered, or find your company’s tickets.',
    failed: 'The model gave no answer. Please ask again.',
  },
  zh: {
    comparison: '回答在对比表旁，已对照表中数据核验。',
    delivery: '回答在送达查询旁，已对照查询结果核验。',
    records: '查询结果见工单列表。',
    withheld: '我的回答未通过店铺数据的核验，因此没有发出。',
    help: '我可以对比你勾选的包、按你填写的邮编查询送达时间，或查找贵公司的工单。',
    failed: '模型没有给出回答，请再问一次。',
  },
};
