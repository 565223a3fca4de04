export { checkDelivery } from './query.js';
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
