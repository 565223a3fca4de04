/** All that a listing says until its tray shows. */
export const toggleMessages = {
  en: {
    'list.toggle': 'Compare',
    'list.full': 'You can compare up to {max}. Remove one first.',
    'list.unsaved': 'This browser cannot save your list, so your changes will be lost when you leave this page.',
    'list.count': '{count} of {max} chosen',
  },
  zh: {
    'list.toggle': '对比',
    'list.full': '最多可对比 {max} 件商品，请先移除一件。',
    'list.unsaved': '此浏览器无法保存对比列表，离开本页后改动会丢失。',
    'list.count': '已选 {count}/{max} 件',
  },
};
