import { type Data, dig, readNumber, readText, toId } from '../../core/adapting.js';
import { type Cart, readLines } from '../shared/cart.js';
import { objectsIn, withoutBlanks } from '../shared/values.js';
import type { Storefront } from './options.js';
import { priceOf, stockOf } from './product.js';
import { fieldOf, type Send } from './shop-api.js';

const CART = `query Cart {
  activeOrder {
    currencyCode
    lines { quantity productVariant { id name stockLevel product { slug } } }
    shippingAddress { postalCode countryCode }
    shippingLines { shippingMethod { code } price: discountedPrice priceWithTax: discountedPriceWithTax }
  }
  eligibleShippingMethods { code name price priceWithTax }
}`;

/** The most that `LOW_STOCK` stands for, unless the shop has its own `StockDisplayStrategy`. */
const LOW_STOCK = 2;

/**
 * Vendure takes into a cart only what it has for sale, and looks again only at checkout. So a line counts as confirmed
 * unless its stock level may since have fallen below it. The line's own stock then decides.
 */
function isConfirmed({ quantity, productVariant }: Data): boolean {
  const { availability, low, quantity: count } = stockOf({ stockLevel: dig(productVariant, 'stockLevel') });
  return availability === 'in_stock' && Number(quantity) <= Number(count ?? (low ? LOW_STOCK : Infinity));
}

/** Reads the session's active order. */
export async function readCart(send: Send, storefront: Storefront): Promise<Cart> {
  const reply = await send({ query: CART, variables: {} });
  const order = fieldOf(reply, 'activeOrder');
  if (!order) return { items: [] };
  const lines = readLines(order.lines, order);
  const [chosen, second] = objectsIn(order.shippingLines);
  const method = second ? undefined : dig(chosen, 'shippingMethod', 'code');
  const region = readText(dig(order, 'shippingAddress', 'postalCode'));
  const rates = objectsIn(dig(reply, 'data', 'eligibleShippingMethods')).map((quote) => ({
    id: quote.code,
    label: quote.name,
    // Only the chosen method's price has a promotion taken off.
    price: priceOf({ ...quote, ...(quote.code === method && chosen), currencyCode: order.currencyCode }, storefront),
  }));
  return {
    items: lines.map(({ quantity, productVariant: variant }) => {
      const [slug, id] = [readText(dig(variant, 'product', 'slug')), toId(dig(variant, 'id'))];
      const productId = slug && id && `${slug}:${id}`;
      return withoutBlanks({ productId, quantity: readNumber(quantity) ?? quantity, name: dig(variant, 'name') });
    }),
    accepted: lines.every(isConfirmed) || undefined,
    region,
    country: dig(order, 'shippingAddress', 'countryCode'),
    method,
    rates: rates.length || region ? rates : undefined,
  };
}
