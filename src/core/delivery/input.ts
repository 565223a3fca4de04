import { dig, fold, isBlank, quote, toId } from '../data.js';
import { readList, refuse } from '../query/input.js';
import type { Problem } from '../query/types.js';
import { readInteger, readNumber, readText } from '../values/scalars.js';
import type { Reader } from '../values/reader.js';
import { readDate } from '../values/time.js';
import { readTimeZone } from './calendar.js';
import type { DeliveryInput, RegionOption } from './types.js';

/** A host's inputs in their clean form. */
export interface Order {
  readonly productId: string | null;
  readonly region: string | null;
  readonly quantity: number | null;
  readonly deliverBy: string | null;
  readonly timeZone?: string;
  readonly maxAge?: number;
  readonly stockTool: string;
  readonly deliveryTool: string;
  readonly problem?: Problem;
}

const DEFAULT_MAX_AGE = 300_000;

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
  return {
    productId: read('product-id', input.productId, toId, 'an id') ?? null,
    region: read('region', input.region, readText, 'text') ?? null,
    deliverBy: read('deliver-by', input.deliverBy, readTarget, 'tomorrow, any or YYYY-MM-DD', 'tomorrow') ?? null,
    quantity: read('quantity', input.quantity, readQuantity, 'a whole number from 1', 1) ?? null,
    timeZone: read('time-zone', input.timeZone, readTimeZone, 'an IANA time zone'),
    maxAge: read('max-age', input.maxAge, readAge, 'milliseconds', DEFAULT_MAX_AGE),
    stockTool: readText(input.stockTool) || 'get_stock',
    deliveryTool: readText(input.deliveryTool) || 'get_delivery',
    problem,
  };
}
