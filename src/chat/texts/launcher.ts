import type { Messages } from '../../base/wording/types.js';

export const launcherMessages: Messages<'session.title'> = {
  en: { 'session.title': 'Chat with us' },
  zh: { 'session.title': '在线咨询' },
};
