import { type Data, isBlank, quote } from '../../core/data.js';
import { readName } from '../../core/values/extras.js';
import { readTimeZone } from '../../core/values/places.js';
import { readBoolean, type Reader, readInteger } from '../../core/values/scalars.js';
import { expectedStock, readStock, type Stock } from '../../core/values/stock.js';
import { readDate, readInstant, toIso } from '../../core/values/time.js';
import type { Delivery, DeliveryMethod } from './types.js';

/** Reads the keys of a result or of a host's inputs, and lists those that are lacking or malformed. */
export class Entry {
  readonly problems: string[] = [];
  readonly given: Data;

  constructor(given: object) {
    this.given = given as Data;
  }

  need<T>(key: string, read: Reader<T>, expected: string): T | undefined {
    const value = read(this.given[key]);
    if (value === undefined) this.problems.push(`${key}: expected ${expected}, got ${quote(this.given[key])}`);
    return value;
  }

  optional<T>(key: string, read: Reader<T>, expected: string, fallback?: T): T | undefined {
    return isBlank(this.given[key]) ? fallback : this.need(key, read, expected);
  }

  flag(key: string): boolean | undefined {
    return this.optional(key, readBoolean, 'true or false');
  }
}

/** What a result and an option both say: the dates, the cutoff and the veto. */
type Terms = Omit<Delivery, 'covered' | 'timeZone'>;

/** A service that will not promise need not give dates, whatever `needsDates` says. */
export function readTerms(entry: Entry, needsDates: boolean): Terms {
  const isVetoed = entry.flag('canPromise') === false;
  const dates = needsDates && !isVetoed ? 'need' : 'optional';
  const earliestDate = entry[dates]('earliestDate', readDate, 'YYYY-MM-DD');
  const latestDate = entry.optional('latestDate', readDate, 'YYYY-MM-DD');
  // Only `null` says that there is no cutoff. An absent one may just have been forgotten.
  const cutoff =
    entry.given.cutoffAt === null ? null : entry[dates]('cutoffAt', readInstant, 'an ISO 8601 instant with an offset');
  const veto = isVetoed && { canPromise: false as const, note: readName(entry.given.note) };
  return { earliestDate, latestDate, cutoffAt: cutoff == null ? null : toIso(cutoff), ...veto };
}

export const deadlineOf = (terms?: Terms): number => (terms?.cutoffAt ? Date.parse(terms.cutoffAt) : Infinity);

export const isPastCutoff = (terms: Terms | undefined, now: number): boolean => now >= deadlineOf(terms);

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

/** One of a result's options. */
export interface QuotedOption {
  /** Its `id` is empty where the entry has none. Such an option cannot be shown, but may have been the only shipping. */
  readonly method: DeliveryMethod;
  /** The result as if this were its only option. Absent where the entry is malformed. */
  readonly delivery?: Delivery;
}

/** A delivery result. */
export interface DeliveryReading {
  /** Absent where a field is lacking or malformed. Beside `options`, it has only what they share. */
  readonly delivery?: Delivery;
  readonly options?: readonly QuotedOption[];
  readonly problems: readonly string[];
}

/** The first of a result's cutoffs that is still ahead. */
export const nextCutoff = (reading: DeliveryReading | undefined, now: number): number =>
  Math.min(...(reading?.options ?? [reading]).map((one) => deadlineOf(one?.delivery)).filter((time) => time > now));

export const hasOptions = ({ options }: Data): boolean =>
  Array.isArray(options) ? !!options.length : !isBlank(options);

type OptionReader = (result: Entry, whole: Delivery) => QuotedOption[] | undefined;

/** Reads a result by its options if it has any, and else by its own dates. Only the first needs `optionReader`. */
export function readDeliveryResult(result: Data, optionReader?: OptionReader): DeliveryReading {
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
