import type { Messages } from '../../base/wording/types.js';

const en = {
  'compare.remove': 'Remove {name}',
  'compare.variant': 'Option for {name}',
  'compare.choose': 'Choose…',
  'compare.buy': 'Add to cart',
  'compare.buy-label': '{action}: {name}',
  'buy.adding': 'Adding…',
  'buy.added': 'Added',
  'buy.refused': 'Not added',
  'buy.unknown': 'Not confirmed. Please check your cart.',
  'buy.page': 'View product',
  'buy.unchosen': 'Choose an option first',
};

export type ControlKey = keyof typeof en;

export const controlMessages: Messages<ControlKey> = {
  en,
  zh: {
    'compare.remove': '移除{name}',
    'compare.variant': '{name}的规格',
    'compare.choose': '请选择…',
    'compare.buy': '加入购物车',
    'compare.buy-label': '{action}：{name}',
    'buy.adding': '正在加入…',
    'buy.added': '已加入',
    'buy.refused': '未能加入',
    'buy.unknown': '未能确认，请查看购物车。',
    'buy.page': '查看商品',
    'buy.unchosen': '请先选择规格',
  },
};
