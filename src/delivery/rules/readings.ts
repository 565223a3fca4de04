import { type Data, isBlank, quote } from '../../core/data.js';
import { readTimeZone } from '../../core/values/places.js';
import { readBoolean, readInteger } from '../../core/values/scalars.js';
import { expectedStock, readStock, type Stock } from '../../core/values/stock.js';
import type { QuotedOption, readOptions } from './options.js';
import { Entry, readTerms } from './terms.js';
import type { Delivery } from './types.js';

/** A stock result. A shop can say that it does not sell or ship something without telling its stock. */
export interface StockReading {
  /** Absent where a field is lacking or malformed. */
  readonly stock?: Stock;
  readonly notForSale: boolean;
  readonly ships: boolean;
  readonly problems: readonly string[];
}

/** Stricter than a table's stock cell: a junk count voids a good availability, as a promise will rest on it. */
export function readStockResult(result: Data): StockReading {
  const { quantity, availability } = result;
  const stock = isBlank(quantity) || readInteger(quantity) !== undefined ? readStock(result) : undefined;
  const notForSale = readBoolean(result.purchasable) === false;
  const ships = readBoolean(result.ships) !== false;
  const isSilent = (notForSale || !ships) && isBlank(quantity) && isBlank(availability);
  const problems = stock || isSilent ? [] : [`stock: expected ${expectedStock(result)}, got ${quote(result)}`];
  return { stock, notForSale, ships, problems };
}

/** A delivery result. */
export interface DeliveryReading {
  /** Absent where a field is lacking or malformed. Beside `options`, it has only what they share. */
  readonly delivery?: Delivery;
  readonly options?: readonly QuotedOption[];
  readonly problems: readonly string[];
}

export const hasOptions = ({ options }: Data): boolean =>
  Array.isArray(options) ? !!options.length : !isBlank(options);

/** Reads a result by its options if it has any, and else by its own dates. Only the first needs `optionReader`. */
export function readDeliveryResult(result: Data, optionReader?: typeof readOptions): DeliveryReading {
  const entry = new Entry(result);
  const { problems } = entry;
  const covered = entry.need('covered', readBoolean, 'true, false, 0 or 1');
  const terms = readTerms(entry, !!covered && !hasOptions(result));
  const timeZone = entry.optional('timeZone', readTimeZone, 'an IANA time zone');
  const notCovered = { delivery: { covered: false, timeZone }, problems };
  if (problems.length) return { problems };
  if (!covered) return notCovered;
  if (!hasOptions(result)) return { delivery: { covered, ...terms, timeZone }, problems };

  const delivery = { covered, timeZone, canPromise: terms.canPromise, note: terms.note };
  const options = optionReader!(entry, delivery);
  if (!options) return { problems };
  return options.length ? { delivery, options, problems } : notCovered;
}
