import { fieldMessages } from './fields.js';
import { loadMessages } from './loading.js';
import { stateMessages } from './states.js';
import { stockMessages } from './stock.js';

/** The words for states and for values of any type. An element that shows only some takes those tables alone. */
export const commonMessages = {
  en: {
    'value.yes': 'Yes',
    'value.no': 'No',
    'value.from': 'From {price}',
    'value.per': '{price}/{unit}',
    'value.was': 'Was {price}',
    'value.tax-included': 'incl. tax',
    'value.tax-excluded': 'excl. tax',
    'value.rating': '{value} out of {max}',
    'value.review': '{count} review',
    'value.reviews': '{count} reviews',
    justNow: 'just now',
    ...fieldMessages.en,
    ...stateMessages.en,
    ...stockMessages.en,
    ...loadMessages.en,
  },
  zh: {
    'value.yes': '是',
    'value.no': '否',
    'value.from': '{price} 起',
    'value.per': '{price}/{unit}',
    'value.was': '原价 {price}',
    'value.tax-included': '含税',
    'value.tax-excluded': '不含税',
    'value.rating': '{value}/{max} 分',
    'value.review': '{count} 条评价',
    'value.reviews': '{count} 条评价',
    justNow: '刚刚',
    ...fieldMessages.zh,
    ...stateMessages.zh,
    ...stockMessages.zh,
    ...loadMessages.zh,
  },
};

export type CommonKey = keyof typeof commonMessages.en;
