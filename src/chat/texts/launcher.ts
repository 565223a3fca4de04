import type { Messages } from '../../base/wording/types.js';

export type LauncherKey = 'session.title';

export const launcherMessages: Messages<LauncherKey> = {
  en: { 'session.title': 'Chat with us' },
  zh: { 'session.title': '在线咨询' },
};
