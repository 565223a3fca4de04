import { toggleMessages } from './compare-toggle.js';

export const listMessages = {
  en: {
    ...toggleMessages.en,
    'list.label': 'Your comparison',
    'list.remove': 'Remove {name}',
    'list.clear': 'Clear all',
    'list.open': 'Compare',
    'list.close': 'Close',
    'list.share': 'Share',
    'list.copied': 'Link copied',
    'list.copy': 'Copy this link',
    'list.partial': 'Some products in this link may not be shown.',
    'list.shared': 'This comparison was shared with you.',
    'list.refused': 'Some products in this link cannot be shown.',
    'list.keep': 'Add to my list',
    'list.replace': 'Replace my list',
    'list.mine': 'Show my list',
  },
  zh: {
    ...toggleMessages.zh,
    'list.label': '我的对比',
    'list.remove': '移除{name}',
    'list.clear': '清空',
    'list.open': '开始对比',
    'list.close': '关闭',
    'list.share': '分享',
    'list.copied': '链接已复制',
    'list.copy': '请复制此链接',
    'list.partial': '此链接中的部分商品可能无法显示。',
    'list.shared': '这是别人分享给你的对比。',
    'list.refused': '此链接中的部分商品无法显示。',
    'list.keep': '加入我的对比',
    'list.replace': '替换我的对比',
    'list.mine': '查看我的对比',
  },
};

export type ListKey = keyof typeof listMessages.en;
