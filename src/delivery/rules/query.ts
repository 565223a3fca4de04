import type { Query } from '../../core/query/types.js';
import { cartQuery } from './cart/query.js';
import { isCart } from './input.js';
import { readOptions } from './options.js';
import { productQuery } from './product-query.js';
import type { DeliveryInput, DeliverySnapshot } from './types.js';

const oneProduct = /* @__PURE__ */ productQuery({ module: { readOptions } });

/** The question "can it get there in time?", with all the rules at hand. The element loads those that it needs. */
export const deliveryQuery = (input: DeliveryInput): Query<DeliverySnapshot> =>
  (isCart(input) ? cartQuery : oneProduct)(input);
