import { type Data, isBlank, isData, quote, toId } from '../../../core/data.js';
import { MAX_DELIVERY_OPTIONS, MAX_PRODUCTS } from '../../../core/limits.js';
import { checkLimit, readList, refuse } from '../../../core/query/input.js';
import type { Reason } from '../../../core/states.js';
import { readName } from '../../../core/values/extras.js';
import { readCountry } from '../../../core/values/places.js';
import type { Reader } from '../../../core/values/scalars.js';
import { type Choices, readQuantity } from '../input.js';
import { readPrice } from '../options.js';
import { Entry } from '../readings.js';
import type { Rate } from '../types.js';
import type { Demand } from '../verdict.js';

/** One product of a cart, with its lines summed. */
export interface Item extends Demand {
  readonly productId: string;
  readonly name?: string;
}

/** The result of `get_cart`. Its `method` is the id of a rate. */
export interface ShopCart extends Choices {
  readonly items: readonly Item[];
  readonly accepted?: boolean;
  readonly note?: string;
  readonly rates?: readonly Rate[];
}

/** A cart's products in order, each once, as two lines of one draw on the same stock. It throws at an unreadable line. */
export function readItems(input: unknown, reason?: Reason): Item[] {
  const items = new Map<string, Item>();
  const lines = readList('items', input);
  for (const [index, line] of lines.entries()) {
    const entry = new Entry(isData(line) ? line : { productId: line });
    const { given, problems } = entry;
    // To pass over a misnamed quantity would check one item in place of many.
    const misnamed = Object.keys(given).find((key) => /^(qty|quantity|count)$/i.test(key) && !isBlank(given[key]));
    if (misnamed && isBlank(given.quantity)) problems.push(`${misnamed}: expected the key quantity`);
    const productId = entry.need('productId', toId, 'an id')!;
    const earlier = items.get(productId);
    items.set(productId, {
      productId,
      quantity: readQuantity(entry)! + (earlier?.quantity ?? 0),
      name: earlier?.name ?? readName(given.name),
      ships: entry.flag('ships') !== false || !!earlier?.ships,
      backorder: entry.flag('backorder') || earlier?.backorder,
    });
    if (problems.length) refuse(`items[${index}].${problems[0]}`, reason);
    if (items.size > MAX_PRODUCTS) checkLimit('items', lines.length, MAX_PRODUCTS);
  }
  return [...items.values()];
}

const readRates: Reader<Rate[]> = (rates) =>
  Array.isArray(rates) && rates.length <= MAX_DELIVERY_OPTIONS && rates.every((rate) => isData(rate) && toId(rate.id))
    ? rates.map(({ id, label, price }: Data) => ({ id: toId(id)!, label: readName(label), price: readPrice(price) }))
    : undefined;

/** Throws where the result is unreadable, as a check of part of a cart would pass for a check of all of it. */
export function readShopCart(result: Data): ShopCart {
  if (!Array.isArray(result.items)) refuse(`items: expected a list, got ${quote(result.items)}`, 'invalid-result');
  const entry = new Entry(result);
  const cart = {
    items: readItems(result.items, 'invalid-result'),
    accepted: entry.flag('accepted'),
    note: readName(result.note),
    region: entry.optional('region', readName, 'a postcode'),
    country: entry.optional('country', readCountry, 'a two-letter code'),
    method: entry.optional('method', toId, 'an id'),
    rates: entry.optional('rates', readRates, `a list of at most ${MAX_DELIVERY_OPTIONS} { id, label, price }`),
  };
  // Rates for a country at large tell which methods there are, but a postcode may change their prices.
  if (entry.flag('estimated')) cart.rates = cart.rates?.map(({ id, label }) => ({ id, label }));
  return entry.problems.length ? refuse(entry.problems.join('; '), 'invalid-result') : cart;
}
