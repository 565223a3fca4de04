export const linkMessages = {
  en: { 'link.removed': '(link removed)' },
  zh: { 'link.removed': '（链接已移除）' },
};
