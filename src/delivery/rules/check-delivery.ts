import { type QueryOptions, runOnce } from '../../core/query/run-query.js';
import { deliveryQuery } from './query.js';
import type { DeliveryInput, DeliverySnapshot } from './types.js';

/** Checks a delivery once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export const checkDelivery = (input: DeliveryInput, options: QueryOptions): Promise<DeliverySnapshot> =>
  runOnce(deliveryQuery(input), options);
