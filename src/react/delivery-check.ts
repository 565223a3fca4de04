import { DeliveryCheck as Element, type DeliveryCheckEventMap } from '../define/delivery-check.js';
import { queryEvents, wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type DeliveryCheck = Element;

/** Says whether a product is expected to reach a region in time. */
export const DeliveryCheck = wrap<Element, DeliveryCheckEventMap>('DeliveryCheck', 'delivery-check', Element, {
  ...queryEvents,
  onRegionChange: 'region-change',
});
