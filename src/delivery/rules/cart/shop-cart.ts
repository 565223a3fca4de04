import { type Data, fold, isData, quote, toId } from '../../../core/data.js';
import { MAX_DELIVERY_OPTIONS } from '../../../core/limits.js';
import { attempt } from '../../../core/query/attempt.js';
import { refuse } from '../../../core/query/input.js';
import { readName } from '../../../core/values/extras.js';
import type { Money } from '../../../core/values/money.js';
import { readCountry } from '../../../core/values/places.js';
import type { Reader } from '../../../core/values/reader.js';
import type { Choices, Order, Question } from '../input.js';
import { readPrice } from '../options.js';
import { Entry } from '../terms.js';
import type { DeliveryMethod } from '../types.js';
import { type Item, readItems } from './items.js';

export const CART_TOOL = 'get_cart';

/** What the checkout charges for the whole order by one method. An unreadable price is left out. */
export interface Rate {
  readonly id: string;
  readonly label?: string;
  readonly price?: Money;
}

/** The result of `get_cart`. Its `method` is the id of a rate. */
export interface ShopCart extends Choices {
  readonly items: readonly Item[];
  readonly accepted?: boolean;
  readonly note?: string;
  readonly rates?: readonly Rate[];
}

const readRates: Reader<Rate[]> = (rates) =>
  Array.isArray(rates) && rates.length <= MAX_DELIVERY_OPTIONS && rates.every((rate) => isData(rate) && toId(rate.id))
    ? rates.map(({ id, label, price }: Data) => ({ id: toId(id)!, label: readName(label), price: readPrice(price) }))
    : undefined;

/** Throws where the result is unreadable, as a check of part of a cart would pass for a check of all of it. */
export function readShopCart(result: Data): ShopCart {
  if (!Array.isArray(result.items)) refuse(`items: expected a list, got ${quote(result.items)}`, 'invalid-result');
  const { items, problem } = attempt(() => ({ items: readItems(result.items) }), { items: [] });
  if (problem) refuse(problem.message, problem.reason === 'too-large' ? 'too-large' : 'invalid-result');
  const entry = new Entry(result);
  const cart = {
    items,
    accepted: entry.flag('accepted'),
    note: readName(result.note),
    region: entry.optional('region', readName, 'a postcode'),
    country: entry.optional('country', readCountry, 'a two-letter code'),
    method: entry.optional('method', toId, 'an id'),
    rates: entry.optional('rates', readRates, `a list of at most ${MAX_DELIVERY_OPTIONS} { id, label, price }`),
  };
  const isEstimated = entry.flag('estimated');
  if (entry.problems.length) refuse(entry.problems.join('; '), 'invalid-result');
  // Rates for a country at large tell which methods there are, but a postcode may change their prices.
  return isEstimated ? { ...cart, rates: cart.rates?.map(({ id, label }) => ({ id, label })) } : cart;
}

const mayBeSame = (a?: string | null, b?: string | null): boolean =>
  !a || !b || fold(a).replaceAll('-', '') === fold(b).replaceAll('-', '');

/** The order with its place filled in. A postcode is never taken into another country. */
export function withPlace(order: Order, cart: ShopCart, { fallback = {}, isTyping }: Question): Order {
  const usable = order.region || isTyping ? [] : [cart, fallback];
  const place = usable.find(({ region, country }) => region && mayBeSame(country, order.country));
  return {
    ...order,
    region: order.region ?? place?.region ?? null,
    country: order.country ?? place?.country ?? cart.country ?? fallback.country,
  };
}

/** The cart's rates, unless they are for another place than the order's, or the shop has no address to work them out for. */
export function ratesFor({ region, country }: Order, cart: ShopCart): readonly Rate[] | undefined {
  const isWorkedOut = cart.rates?.length || cart.region;
  return isWorkedOut && mayBeSame(cart.region, region) && mayBeSame(cart.country, country) ? cart.rates : undefined;
}

/** The ways in which a rate may be a method, surest first. WooCommerce's ids are such as `flat_rate:3`. */
const LIKENESSES: readonly [(rate: Rate) => string | undefined, keyof Rate & keyof DeliveryMethod][] = [
  [({ id }) => id, 'id'],
  [({ label }) => label, 'label'],
  [({ id }) => id.split(':')[0], 'id'],
];

/** The rate of each method that has one, by the method's id. A method that several rates fit equally has none. */
export function joinRates(methods: readonly DeliveryMethod[], rates: readonly Rate[]): Map<string, Rate> {
  const joined = new Map<string, Rate>();
  const free = new Set(rates);
  for (const [nameOf, key] of LIKENESSES) {
    const byName = new Map<string, Rate | undefined>();
    for (const rate of free) byName.set(fold(nameOf(rate)), byName.has(fold(nameOf(rate))) ? undefined : rate);
    for (const method of methods) {
      const rate = byName.get(fold(method[key]));
      if (rate && !joined.has(method.id) && free.delete(rate)) joined.set(method.id, rate);
    }
  }
  return joined;
}
