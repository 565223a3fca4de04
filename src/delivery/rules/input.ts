import { fold, isBlank, toId } from '../../core/data.js';
import type { Problem } from '../../core/query/types.js';
import { readName } from '../../core/values/extras.js';
import { readCountry, readTimeZone } from '../../core/values/places.js';
import { readBoolean, readInteger, readNumber, readText, type Reader } from '../../core/values/scalars.js';
import { readDate } from '../../core/values/time.js';
import { Entry } from './readings.js';
import type { Asked, DeliveryInput } from './types.js';

/** What a shopper can choose in a check, and a shop's cart can know. */
export type Choices = Readonly<Partial<Record<'region' | 'country' | 'method', string>>>;

/** The inputs, and what only the element adds to them. */
export interface Question extends DeliveryInput {
  /** A fault in the element's other inputs, which stops the check too. */
  problem?: Problem;
  /** What holds where neither the inputs nor the shop's cart say. */
  fallback?: Choices;
  /** The shopper is typing a region, so the cart's may not stand in for it. */
  isTyping?: boolean;
}

/** The inputs in their clean form. */
export interface Order extends Asked {
  readonly preferredMethod?: string;
  readonly timeZone?: string;
  readonly maxAge?: number;
  readonly stockTool: string;
  readonly deliveryTool: string;
  readonly problem?: Problem;
}

const DEFAULT_MAX_AGE = 300_000;

const atLeast = (least: number, number?: number): number | undefined => (number! >= least ? number : undefined);
const readAge: Reader<number> = (value) =>
  value === Infinity || fold(readText(value)) === 'infinity' ? Infinity : atLeast(0, readNumber(value));
const readTarget: Reader<string> = (value) => /^(tomorrow|any)$/.exec(fold(readText(value)))?.[0] ?? readDate(value);

export const readQuantity = (entry: Entry): number | undefined =>
  entry.optional('quantity', (value) => atLeast(1, readInteger(value)), 'a whole number from 1', 1);

export const isShopCart = ({ cart }: DeliveryInput): boolean => !!cart && readBoolean(cart) !== false;

export const isCart = (input: DeliveryInput): boolean => isShopCart(input) || !isBlank(input.items);

/** Reads every input that it can, so that what the shopper chose stays on the page. `problem` names the first fault. */
export function readOrder(input: Question): Order {
  const entry = new Entry(input);
  const cart = isCart(input);
  const order = {
    productId: cart ? null : (entry.optional('productId', toId, 'an id') ?? null),
    productName: cart ? undefined : readName(input.productName),
    region: entry.optional('region', readText, 'text') ?? null,
    country: entry.optional('country', readCountry, 'a two-letter code such as "DE"'),
    method: entry.optional('method', toId, 'an id'),
    preferredMethod: toId(input.preferredMethod),
    deliverBy: entry.optional('deliverBy', readTarget, 'tomorrow, any or YYYY-MM-DD', 'tomorrow') ?? null,
    quantity: cart ? null : (readQuantity(entry) ?? null),
    timeZone: entry.optional('timeZone', readTimeZone, 'an IANA time zone'),
    maxAge: entry.optional('maxAge', readAge, 'milliseconds', DEFAULT_MAX_AGE),
    stockTool: readText(input.stockTool) || 'get_stock',
    deliveryTool: readText(input.deliveryTool) || 'get_delivery',
  };
  // The message has the input's name as an attribute.
  const message = entry.problems[0]?.replace(/(?<=^[a-z]+)[A-Z]/, (capital) => `-${fold(capital)}`);
  return { ...order, problem: input.problem ?? (message ? { reason: 'invalid-arguments', message } : undefined) };
}
