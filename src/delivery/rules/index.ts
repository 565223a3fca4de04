export { checkDelivery } from './check-delivery.js';
export type {
  CartItem,
  Delivery,
  DeliveryInput,
  DeliveryLine,
  DeliveryOption,
  DeliveryReason,
  DeliverySnapshot,
  DeliveryVerdict,
  EvidenceCard,
  RegionOption,
} from './types.js';
