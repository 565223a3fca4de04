import { DeliveryCheck } from '../../delivery/elements/delivery-check.js';
import { define } from '../../base/define.js';

define('delivery-check', DeliveryCheck);

export { DeliveryCheck };
export type { DeliveryCheckEventMap } from '../../delivery/elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'delivery-check': DeliveryCheck;
  }
}

export type {} from '../bubbled-events.js';
