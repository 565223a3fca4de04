/** What an element says when code that it needs does not come. */
export const loadMessages = {
  en: {
    'load.failed': '{name} could not be loaded.',
    'load.compare': 'The comparison',
    'load.delivery': 'The delivery check',
    'load.agent': 'The chat',
    'load.other': 'Part of this page',
    'load.retry': 'Try again',
  },
  zh: {
    'load.failed': '{name}加载失败。',
    'load.compare': '商品对比',
    'load.delivery': '配送查询',
    'load.agent': '对话',
    'load.other': '部分内容',
    'load.retry': '重试',
  },
};
