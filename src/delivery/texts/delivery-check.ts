import type { Messages } from '../../base/wording/types.js';
import { cartTexts } from './cart.js';
import { optionTexts } from './options.js';
import { productTexts } from './product.js';

const en = { ...productTexts.en, ...optionTexts.en, ...cartTexts.en };
const zh = { ...productTexts.zh, ...optionTexts.zh, ...cartTexts.zh };

export type DeliveryKey = keyof typeof en;

/** All the texts. The element takes each table with the code that uses it. */
export const deliveryMessages: Messages<DeliveryKey> = { en, zh };
