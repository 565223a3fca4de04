/** Values that many tools give. In English they read as they are, so the elements carry no texts for that. */
export const codeTexts = {
  en: {},
  zh: {
    'code.pending': '待处理',
    'code.processing': '处理中',
    'code.shipped': '已发货',
    'code.in_transit': '运输中',
    'code.delivered': '已送达',
    'code.cancelled': '已取消',
    'code.refunded': '已退款',
    'code.on_hold': '已暂停',
    'code.paid': '已付款',
    'code.completed': '已完成',
    'code.returned': '已退货',
    'code.failed': '失败',
  },
};

/** The same with their English, for translators. */
export const codeMessages = {
  ...codeTexts,
  get en() {
    const texts = Object.keys(codeTexts.zh).map((key) => [key, key.replace('code.', '').replace('_', ' ')]);
    return Object.fromEntries(texts) as typeof codeTexts.zh;
  },
};
