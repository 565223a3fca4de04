import type { Message } from '../core/registry.js';
import type { Messages } from './types.js';

const counted =
  (one: string, other: string): Message =>
  ({ count }) =>
    `${count} ${count === '1' ? one : other}`;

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
  'compare.highlight': 'Highlight differences',
  'compare.hide-empty': 'Hide empty details',
  'compare.differs': '(differs)',
  'compare.variant': 'Option for {name}',
  'compare.choose': 'Choose…',
  'compare.buy': 'Add to cart',
  'compare.buy-label': '{action}: {name}',
  'compare.previous': 'Previous column',
  'compare.next': 'Next column',
  'compare.known': 'All values checked',
  'compare.unknown': counted('value could not be checked', 'values could not be checked'),
  'compare.missing': counted('value is not provided', 'values are not provided'),
  'compare.blocked': counted('value was blocked', 'values were blocked'),
  'compare.hidden': counted('identical detail is hidden', 'identical details are hidden'),
  'compare.hidden-empty': counted('empty detail is hidden', 'empty details are hidden'),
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
    'compare.highlight': '高亮不同',
    'compare.hide-empty': '隐藏空白项',
    'compare.differs': '（有差异）',
    'compare.variant': '{name}的规格',
    'compare.choose': '请选择…',
    'compare.buy': '加入购物车',
    'compare.buy-label': '{action}：{name}',
    'compare.previous': '上一列',
    'compare.next': '下一列',
    'compare.known': '各项均已查询',
    'compare.unknown': '有 {count} 项未能查到',
    'compare.missing': '有 {count} 项未提供',
    'compare.blocked': '有 {count} 项被拦截',
    'compare.hidden': '已隐藏 {count} 个相同项',
    'compare.hidden-empty': '已隐藏 {count} 个空白项',
  },
};
