import { define } from '../../base/define.js';
import { DeliveryCheck, type DeliveryCheckEventMap } from '../../delivery/elements/delivery-check.js';

define('delivery-check', DeliveryCheck);

export { DeliveryCheck, type DeliveryCheckEventMap };
export type {} from '../globals.js';
