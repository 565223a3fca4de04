import { dig, fold, isBlank, quote, toId } from '../../core/data.js';
import { readList, refuse } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import { readName } from '../../core/values/extras.js';
import { readBoolean, readInteger, readNumber, readText } from '../../core/values/scalars.js';
import type { Reader } from '../../core/values/reader.js';
import { readDate } from '../../core/values/time.js';
import { readCountry, readTimeZone } from '../../core/values/places.js';
import type { DeliveryInput, RegionOption } from './types.js';

/** What a shopper can choose in a check, and a shop's cart can know. */
export interface Choices {
  readonly region?: string;
  readonly country?: string;
  readonly method?: string;
}

/** The inputs, and what only the element adds to them. */
export interface Question extends DeliveryInput {
  /** A fault in the element's other inputs, which stops the check too. */
  problem?: Problem;
  /** What holds where neither the inputs nor the shop's cart say. */
  fallback?: Choices;
  /** The shopper is typing a region, so no other may stand in for it. */
  isTyping?: boolean;
}

/** A host's inputs in their clean form. */
export interface Order {
  readonly productId: string | null;
  readonly productName?: string;
  readonly region: string | null;
  readonly country?: string;
  readonly method?: string;
  readonly preferredMethod?: string;
  readonly quantity: number | null;
  readonly deliverBy: string | null;
  readonly timeZone?: string;
  readonly maxAge?: number;
  readonly stockTool: string;
  readonly deliveryTool: string;
  readonly problem?: Problem;
}

const DEFAULT_MAX_AGE = 300_000;
export const QUANTITY = 'a whole number from 1';

const atLeast = (least: number, number?: number): number | undefined => (number! >= least ? number : undefined);
export const readQuantity: Reader<number> = (value) => atLeast(1, readInteger(value));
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

export const isShopCart = ({ cart }: DeliveryInput): boolean => !!cart && readBoolean(cart) !== false;

export const isCart = (input: DeliveryInput): boolean => isShopCart(input) || !isBlank(input.items);

/**
 * Reads every input that it can, so that what the shopper chose stays on the page. `problem` names the first that it
 * cannot. A cart's lines are read with the rules for carts.
 */
export function readOrder(input: Question): Order {
  let { problem } = input;
  const read = <T>(name: string, given: unknown, reader: Reader<T>, expected: string, fallback?: T): T | undefined => {
    if (isBlank(given)) return fallback;
    const value = reader(given);
    if (value === undefined) {
      problem ??= { reason: 'invalid-arguments', message: `${name}: expected ${expected}, got ${quote(given)}` };
    }
    return value;
  };
  const cart = isCart(input);
  return {
    productId: cart ? null : (read('product-id', input.productId, toId, 'an id') ?? null),
    productName: cart ? undefined : readName(input.productName),
    region: read('region', input.isTyping ? null : input.region, readText, 'text') ?? null,
    country: read('country', input.country, readCountry, 'a two-letter code such as "DE"'),
    method: read('method', input.method, toId, 'an id'),
    preferredMethod: toId(input.preferredMethod),
    deliverBy: read('deliver-by', input.deliverBy, readTarget, 'tomorrow, any or YYYY-MM-DD', 'tomorrow') ?? null,
    quantity: cart ? null : (read('quantity', input.quantity, readQuantity, QUANTITY, 1) ?? null),
    timeZone: read('time-zone', input.timeZone, readTimeZone, 'an IANA time zone'),
    maxAge: read('max-age', input.maxAge, readAge, 'milliseconds', DEFAULT_MAX_AGE),
    stockTool: readText(input.stockTool) || 'get_stock',
    deliveryTool: readText(input.deliveryTool) || 'get_delivery',
    problem,
  };
}
