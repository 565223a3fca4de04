import { type Data, dig, isBlank, readBoolean, readInteger, readNumber, toId } from '../../core/adapting.js';
import { type Cart, type CartSigns, readLines } from '../shared/cart.js';
import { plainText } from '../shared/html.js';
import { withTerms } from '../shared/prices.js';
import { common, joinText, objectsIn, withoutBlanks } from '../shared/values.js';
import { moneyIn } from './price.js';

export const CART_SIGNS: CartSigns = {
  // Blocks write through the Store API, and classic themes through `wc-ajax`.
  isWrite: (url) =>
    /wc(\/|%2F)store(\/|%2F)v1(\/|%2F)(batch|cart(\/|%2F)\w)|wc-ajax=\w*(cart|coupon|shipping|order_review)/i.test(url),
  // The classic cart posts its form to its own page, so only jQuery's events tell of that.
  events: [
    ...['wc-blocks_added_to_cart', 'wc-blocks_removed_from_cart', 'added_to_cart', 'removed_from_cart'],
    ...['updated_wc_div', 'updated_cart_totals', 'updated_shipping_method', 'updated_checkout', 'wc_cart_emptied'],
  ],
};

const sumOf = (figures: readonly unknown[]): number =>
  figures.reduce<number>((sum, figure) => sum + (readInteger(figure) ?? NaN), 0);

/** No field says whether the cart shows tax, but a line's price follows that setting, and its totals do not. */
const showsNetPrices = (lines: readonly Data[]): boolean =>
  lines.some(({ prices, quantity, totals }) => {
    const tax = readNumber(dig(totals, 'line_subtotal_tax'))!;
    const shown = readNumber(dig(prices, 'price'))! * readNumber(quantity)!;
    return tax > 0 && shown - readNumber(dig(totals, 'line_subtotal'))! < tax / 2;
  });

/** One rate for the whole order, from its part in each package. */
function rateOf(parts: readonly Data[], isNet: boolean): Data {
  const { rate_id, name, method_id } = parts[0]!;
  const prices = parts.map(({ price }) => price);
  const taxes = parts.map(({ taxes }) => taxes ?? 0);
  const total = sumOf(isNet ? prices : [...prices, ...taxes]);
  const price = moneyIn(parts[0]!, isNaN(total) ? prices.join(' + ') : total);
  return withoutBlanks({
    id: rate_id,
    label: plainText(name),
    kind: /pickup/.test(`${method_id}`) ? 'pickup' : undefined,
    price: withTerms(price, { tax: sumOf(taxes) ? (isNet ? 'excluded' : 'included') : undefined }),
  });
}

/** The rates that every package has, and the one that is chosen for all. */
function shippingOf(
  packages: readonly Data[],
  lines: readonly Data[],
  region: unknown,
): Pick<Cart, 'rates' | 'method' | 'estimated'> {
  const lists = packages.map(({ shipping_rates }) => objectsIn(shipping_rates));
  const rates = (lists[0] ?? [])
    .map(({ rate_id }) => lists.flat().filter((rate) => rate.rate_id === rate_id))
    .filter((parts) => parts.length === lists.length)
    .map((parts) => rateOf(parts, showsNetPrices(lines)));
  const method = common(lists.map((list) => list.find(({ selected }) => readBoolean(selected))?.rate_id));
  if (!isBlank(region))
    return { rates: rates.length || lists.some((list) => !list.length) ? rates : undefined, method };
  // With no postcode, the shop has worked them out for the country at large, or is waiting for the address.
  return rates.length ? { rates, method, estimated: true } : {};
}

/** Reads the Store API's `/cart`. */
export function readCart(reply: unknown): Cart {
  const lines = readLines(dig(reply, 'items'), reply);
  const packages = objectsIn(dig(reply, 'shipping_rates'));
  // What is in no package is not sent. There are no packages until the shop has worked out shipping.
  const packed = packages.flatMap(({ items }) => objectsIn(items)).map(({ key }) => key);
  const isSent = (key: unknown): boolean =>
    readBoolean(dig(reply, 'needs_shipping')) !== false && (!packed.length || packed.includes(key));
  const region = dig(reply, 'shipping_address', 'postcode');
  const errors = dig(reply, 'errors');
  return {
    items: lines.map(({ id, key, name, variation, quantity, show_backorder_badge }) =>
      withoutBlanks({
        productId: toId(id),
        quantity: readNumber(quantity) ?? quantity,
        name: joinText([name, ...objectsIn(variation).map(({ value }) => value)].map(plainText)),
        ships: isSent(key) && undefined,
        backorder: readBoolean(show_backorder_badge) || undefined,
      }),
    ),
    accepted: Array.isArray(errors) ? !errors.length : undefined,
    note: objectsIn(errors)
      .map(({ message }) => plainText(message))
      .join(' '),
    region,
    country: dig(reply, 'shipping_address', 'country'),
    ...shippingOf(packages, lines, region),
  };
}
