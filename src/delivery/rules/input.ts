import { readName } from '../../comparison/rules/products.js';
import { dig, fold, isBlank, isData, quote, toId } from '../../core/data.js';
import { MAX_PRODUCTS } from '../../core/limits.js';
import { attempt } from '../../core/query/attempt.js';
import { checkLimit, readList, refuse } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import { readInteger, readNumber, readText } from '../../core/values/scalars.js';
import type { Reader } from '../../core/values/reader.js';
import { readDate } from '../../core/values/time.js';
import { readCountry, readTimeZone } from '../../core/values/places.js';
import type { DeliveryInput, DeliveryLine, RegionOption } from './types.js';

export type OrderLine = Pick<DeliveryLine, 'productId' | 'quantity' | 'name'>;

/** A host's inputs in their clean form. */
export interface Order {
  readonly productId: string | null;
  readonly productName?: string;
  /** Present for a cart. */
  readonly items?: readonly OrderLine[];
  readonly region: string | null;
  readonly country?: string;
  readonly method?: string;
  readonly quantity: number | null;
  readonly deliverBy: string | null;
  readonly timeZone?: string;
  readonly maxAge?: number;
  readonly stockTool: string;
  readonly deliveryTool: string;
  readonly problem?: Problem;
}

const DEFAULT_MAX_AGE = 300_000;
const QUANTITY = 'a whole number from 1';

const atLeast = (least: number, number?: number): number | undefined => (number! >= least ? number : undefined);
const readQuantity: Reader<number> = (value) => atLeast(1, readInteger(value));
const readAge: Reader<number> = (value) =>
  value === Infinity || fold(readText(value)) === 'infinity' ? Infinity : atLeast(0, readNumber(value));
const readTarget: Reader<string> = (value) => /^(tomorrow|any)$/.exec(fold(readText(value)))?.[0] ?? readDate(value);

/** Reads a picker's entries: `{ value, label }`, or bare values. It throws where they are unreadable. */
export const readRegions = (regions: unknown): RegionOption[] =>
  readList('regions', regions).map((entry) => {
    const value =
      readText(dig(entry, 'value') ?? entry) || refuse(`regions: expected { value, label }, got ${quote(entry)}`);
    return { value, label: readText(dig(entry, 'label')) || value };
  });

function readItem(item: unknown, index: number): OrderLine {
  const given = isData(item) ? item : { productId: item };
  const wrong = (key: string, expected: string): never =>
    refuse(`items[${index}].${key}: expected ${expected}, got ${quote(given[key])}`);
  // To pass over a misnamed quantity would check one item in place of many.
  const misnamed =
    isBlank(given.quantity) &&
    Object.keys(given).find((key) => /^(qty|quantity|count)$/i.test(key) && !isBlank(given[key]));
  if (misnamed) refuse(`items[${index}].${misnamed}: expected the key quantity`);
  return {
    productId: toId(given.productId) ?? wrong('productId', 'an id'),
    quantity: isBlank(given.quantity) ? 1 : (readQuantity(given.quantity) ?? wrong('quantity', QUANTITY)),
    name: readName(given.name),
  };
}

/** A cart's products in order, each once. Two lines of one product draw on the same stock, so they are summed. */
function readItems(input: unknown): OrderLine[] {
  const lines = new Map<string, OrderLine>();
  const items = readList('items', input);
  for (const [index, item] of items.entries()) {
    const { productId, quantity, name } = readItem(item, index);
    const earlier = lines.get(productId);
    lines.set(productId, { productId, quantity: quantity + (earlier?.quantity ?? 0), name: earlier?.name ?? name });
    if (lines.size > MAX_PRODUCTS) checkLimit('items', items.length, MAX_PRODUCTS);
  }
  return [...lines.values()];
}

/** Reads every input that it can, so that what the shopper chose stays on the page. `problem` names the first that it cannot. */
export function readOrder(input: DeliveryInput, problem?: Problem): Order {
  const read = <T>(name: string, given: unknown, reader: Reader<T>, expected: string, fallback?: T): T | undefined => {
    if (isBlank(given)) return fallback;
    const value = reader(given);
    if (value === undefined) {
      problem ??= { reason: 'invalid-arguments', message: `${name}: expected ${expected}, got ${quote(given)}` };
    }
    return value;
  };
  const cart = isBlank(input.items) ? undefined : attempt(() => ({ items: readItems(input.items) }), { items: [] });
  problem ??= cart?.problem;
  return {
    productId: cart ? null : (read('product-id', input.productId, toId, 'an id') ?? null),
    productName: cart ? undefined : readName(input.productName),
    items: cart?.items,
    region: read('region', input.region, readText, 'text') ?? null,
    country: read('country', input.country, readCountry, 'a two-letter code such as "DE"'),
    method: read('method', input.method, toId, 'an id'),
    deliverBy: read('deliver-by', input.deliverBy, readTarget, 'tomorrow, any or YYYY-MM-DD', 'tomorrow') ?? null,
    quantity: cart ? null : (read('quantity', input.quantity, readQuantity, QUANTITY, 1) ?? null),
    timeZone: read('time-zone', input.timeZone, readTimeZone, 'an IANA time zone'),
    maxAge: read('max-age', input.maxAge, readAge, 'milliseconds', DEFAULT_MAX_AGE),
    stockTool: readText(input.stockTool) || 'get_stock',
    deliveryTool: readText(input.deliveryTool) || 'get_delivery',
    problem,
  };
}
