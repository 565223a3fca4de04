import type { Listen, QueryEventMap } from '../../base/event-map.js';
import type { DeliverySnapshot } from '../rules/types.js';

export interface DeliveryCheckEventMap extends QueryEventMap<DeliverySnapshot> {
  'region-change': CustomEvent<{ region: string }>;
  'country-change': CustomEvent<{ country: string }>;
  'method-change': CustomEvent<{ method: string }>;
}

declare module './delivery-check.js' {
  interface DeliveryCheck {
    addEventListener: Listen<DeliveryCheckEventMap>;
    removeEventListener: Listen<DeliveryCheckEventMap>;
  }
}
