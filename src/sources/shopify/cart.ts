import { dig, readBoolean, readNumber, readText, toId } from '../../core/adapting.js';
import { type Cart, type CartSigns, readLines } from '../shared/cart.js';
import { withoutBlanks } from '../shared/values.js';

/** The Ajax API's writes. */
export const CART_SIGNS: CartSigns = { isWrite: (url) => /\/cart\/(add|change|update|clear)\b/.test(url) };

/** Reads `/cart.js`. Shopify checks a cart's quantities and knows its address only at checkout, so it gives neither. */
export const readCart = (reply: unknown): Cart => ({
  items: readLines(dig(reply, 'items'), reply).map(({ handle, variant_id, id, quantity, title, requires_shipping }) => {
    const variantId = toId(variant_id ?? id);
    return withoutBlanks({
      productId: readText(handle) && variantId && `${handle}:${variantId}`,
      quantity: readNumber(quantity) ?? quantity,
      name: title,
      ships: readBoolean(requires_shipping) === false ? false : undefined,
    });
  }),
});
