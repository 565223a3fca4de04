import type { Messages } from '../wording/types.js';

/** What an element says when code that it needs does not come. */
export const loadMessages: Messages<'load.failed' | 'load.retry'> = {
  en: { 'load.failed': 'This could not be loaded.', 'load.retry': 'Try again' },
  zh: { 'load.failed': '加载失败。', 'load.retry': '重试' },
};
