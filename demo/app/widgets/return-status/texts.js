export const texts = {
  en: {
    'return.name': 'Return {id}',
    'return.sent': 'Sent',
    'return.received': 'Received',
    'return.refunded': 'Refunded',
    'return.expected': 'Refund expected by {date}',
    'return.overdue': 'The refund is later than expected',
    'return.undated': 'There is no date for the refund yet',
    'return.done': 'Your refund has been paid',
  },
  zh: {
    'return.name': '退货单 {id}',
    'return.sent': '已寄出',
    'return.received': '已签收',
    'return.refunded': '已退款',
    'return.expected': '预计 {date}前退款',
    'return.overdue': '退款已超过预计时间',
    'return.undated': '退款时间尚未确定',
    'return.done': '退款已完成',
  },
};
