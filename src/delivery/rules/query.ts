import { type QueryOptions, runQuery } from '../../core/query/run-query.js';
import type { Query } from '../../core/query/types.js';
import { cartQuery, OPTION_RULES } from './cart/query.js';
import { isCart } from './input.js';
import { productQuery } from './product-query.js';
import type { DeliveryInput, DeliverySnapshot } from './types.js';

/** The question "can it get there in time?", with all the rules at hand. The element loads those that it needs. */
export const deliveryQuery = (input: DeliveryInput): Query<DeliverySnapshot> =>
  (isCart(input) ? cartQuery : productQuery(OPTION_RULES))(input);

/** Checks a delivery once, with no DOM. It resolves on a tool's failure and rejects only on abort. */
export const checkDelivery = (input: DeliveryInput, options: QueryOptions): Promise<DeliverySnapshot> =>
  runQuery(deliveryQuery, input, options);
