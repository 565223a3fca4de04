import type { Messages } from '../../base/wording/types.js';
import { optionTexts } from './options.js';
import { productTexts } from './product.js';

/** For an answer that names a check's goods. */
const answerTexts = {
  en: { 'delivery.about': '{goods} to {region}', 'delivery.about-pickup': '{goods} at {place}' },
  zh: { 'delivery.about': '{goods}，配送至 {region}', 'delivery.about-pickup': '{goods}，在{place}自提' },
};

const en = { ...productTexts.en, ...optionTexts.en, ...answerTexts.en };
const zh = { ...productTexts.zh, ...optionTexts.zh, ...answerTexts.zh };

export type DeliveryKey = keyof typeof en;

/** All the texts. The element takes each table with the code that uses it. */
export const deliveryMessages: Messages<DeliveryKey> = { en, zh };
