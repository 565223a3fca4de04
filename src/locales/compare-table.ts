import type { Messages } from './types.js';

const en = {
  'compare.caption': 'Product comparison',
  'compare.empty': 'Choose products to compare.',
  'compare.refused': 'These products cannot be compared',
  'compare.product': 'Product',
  'compare.differences': 'Differences only',
  'compare.sources': 'Sources',
  'compare.best': 'Best',
  'compare.remove': 'Remove {name}',
  'compare.retry': 'Ask again about {name}',
  'compare.known': '{count} known',
  'compare.unknown': '{count} unknown',
  'compare.blocked': '{count} blocked',
  'compare.hidden': '{count} identical hidden',
};

export type CompareKey = keyof typeof en;

export const compareMessages: Messages<CompareKey> = {
  en,
  zh: {
    'compare.caption': '商品对比',
    'compare.empty': '请选择要对比的商品。',
    'compare.refused': '无法对比这些商品',
    'compare.product': '商品',
    'compare.differences': '只看不同',
    'compare.sources': '数据来源',
    'compare.best': '最优',
    'compare.remove': '移除{name}',
    'compare.retry': '重新查询{name}',
    'compare.known': '{count} 项已知',
    'compare.unknown': '{count} 项未知',
    'compare.blocked': '{count} 项已拦截',
    'compare.hidden': '已隐藏 {count} 个相同项',
  },
};
