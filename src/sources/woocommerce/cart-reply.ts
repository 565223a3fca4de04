import { type Data, dig, isBlank, readBoolean, readInteger, readNumber, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { withTerms } from '../shared/prices.js';
import { readItems } from '../shared/shop.js';
import { common, joinText, objectsIn, onlyIfFalse, pluck, withoutBlanks } from '../shared/values.js';
import { moneyIn } from './price.js';

const sumOf = (figures: readonly unknown[]): number =>
  figures.reduce<number>((sum, figure) => sum + (readInteger(figure) ?? NaN), 0);

/** No field says whether the cart shows tax, but a line's price follows that setting, and its totals do not. */
function isShownNet({ prices, quantity, totals }: Data): boolean {
  const tax = readNumber(dig(totals, 'line_subtotal_tax'))!;
  const shown = readNumber(dig(prices, 'price'))! * readNumber(quantity)!;
  return tax > 0 && shown - readNumber(dig(totals, 'line_subtotal'))! < tax / 2;
}

/** One rate for the whole order, from its part in each package. */
function rateOf(parts: readonly Data[], tax: 'included' | 'excluded'): Data {
  const { rate_id: id, name, method_id } = parts[0]!;
  const prices = pluck(parts, 'price');
  const taxes = sumOf(parts.map(({ taxes }) => taxes ?? 0));
  const total = sumOf(prices) + (tax === 'included' ? taxes : 0);
  const price = withTerms(moneyIn(parts[0]!, isNaN(total) ? prices.join(' + ') : total), taxes ? { tax } : {});
  return withoutBlanks({ id, label: plainText(name), kind: /pickup/.exec(`${method_id}`)?.[0], price });
}

/** The rates that every package has, and the one that is chosen for all. */
function shippingOf(packages: readonly Data[], lines: unknown, region: unknown): Data {
  const lists = pluck(packages, 'shipping_rates').map(objectsIn);
  const rates = pluck(lists[0], 'rate_id')
    .map((id) => lists.flat().filter((rate) => rate.rate_id === id))
    .filter((parts) => parts.length === lists.length)
    .map((parts) => rateOf(parts, objectsIn(lines).some(isShownNet) ? 'excluded' : 'included'));
  const method = common(lists.map((list) => list.find(({ selected }) => readBoolean(selected))?.rate_id));
  // With no postcode, the shop has worked them out for the country at large, or is waiting for the address.
  if (isBlank(region)) return rates.length ? { rates, method, estimated: true } : {};
  // An empty list says that the shop sends nothing to this address.
  return { rates: rates.length || lists.some((list) => !list.length) ? rates : undefined, method };
}

/** Reads the Store API's `/cart`. */
export function readCart(reply: unknown): Data {
  const { items, errors, needs_shipping, shipping_address, shipping_rates }: Data = Object(reply);
  const [region, country] = [dig(shipping_address, 'postcode'), dig(shipping_address, 'country')];
  const packages = objectsIn(shipping_rates);
  // What is in no package is not sent. There are no packages until the shop has worked out shipping.
  const packed = packages.flatMap(({ items }) => pluck(items, 'key'));
  return {
    items: readItems(items, reply, ({ id, key, name, variation, show_backorder_badge }) => ({
      productId: toId(id),
      name: joinText([name, ...pluck(variation, 'value')].map(plainText)),
      ships: onlyIfFalse(needs_shipping) ?? onlyIfFalse(!packed.length || packed.includes(key)),
      backorder: readBoolean(show_backorder_badge) || undefined,
    })),
    accepted: Array.isArray(errors) ? !errors.length : undefined,
    note: pluck(errors, 'message').map(plainText).join(' '),
    region,
    country,
    ...shippingOf(packages, items, region),
  };
}
