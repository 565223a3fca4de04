export const texts = {
  en: {
    'slots.none': 'No free slots',
    'slots.unknown': 'This does not mean that all slots are taken.',
    'slots.chosen': 'You chose {day}, {time}.',
    'slots.unconfirmed': 'You chose {day}, {time}. We cannot confirm that it is still free.',
    'slots.gone': '{day}, {time} is no longer free.',
  },
  zh: {
    'slots.none': '暂无可约时段',
    'slots.unknown': '这不代表已经约满。',
    'slots.chosen': '已选择 {day} {time}。',
    'slots.unconfirmed': '已选择 {day} {time}，暂时无法确认是否仍可预约。',
    'slots.gone': '{day} {time} 已不可预约。',
  },
};
