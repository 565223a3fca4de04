import { DeliveryCheck } from '../elements/delivery-check/delivery-check.js';
import { define } from '../elements/shared/define.js';

define('delivery-check', DeliveryCheck);

export { DeliveryCheck };
export type { DeliveryCheckEventMap } from '../elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'delivery-check': DeliveryCheck;
  }
}
