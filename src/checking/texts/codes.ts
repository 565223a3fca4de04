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
  },
};

/** The same with their English, for translators. */
export const codeMessages = {
  ...codeTexts,
  en: {
    'code.pending': 'pending',
    'code.processing': 'processing',
    'code.shipped': 'shipped',
    'code.in_transit': 'in transit',
    'code.delivered': 'delivered',
    'code.cancelled': 'cancelled',
    'code.refunded': 'refunded',
  },
};
