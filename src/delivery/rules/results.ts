import { type Data, isBlank, quote } from '../../core/data.js';
import { readBoolean, readInteger } from '../../core/values/scalars.js';
import { readStock, type Stock } from '../../core/values/stock.js';
import { readTimeZone } from '../../core/values/places.js';
import { OPTION_LIST, type QuotedOption, readOptionList, readOptions } from './options.js';
import { deadlineOf, Entry, readTerms } from './terms.js';
import type { Delivery } from './types.js';

/** A result after its fields have been read. */
export interface Read<Reading> {
  readonly reading: Reading;
  readonly problems?: readonly string[];
  /** When the result expires whatever its age, or when each of its options does. */
  readonly deadline?: number;
  readonly deadlines?: readonly number[];
}

/** What one of the two tools gave. It has no `value` if any field was lacking or malformed. */
export interface Checked<Value> {
  readonly value?: Value;
  /** The shop does not sell it. It can say so without telling its stock. */
  readonly notForSale?: boolean;
}

/** Stricter than a table's stock cell: a junk count voids a good availability, as a promise will rest on it. */
export function readStockResult(result: Data): Read<Checked<Stock>> {
  const { quantity, availability } = result;
  const isJunk = !isBlank(quantity) && readInteger(quantity) === undefined;
  const value = isJunk ? undefined : readStock(result);
  const problem = `stock: expected an availability, or a whole quantity from 0, got ${quote({ quantity, availability })}`;
  const notForSale = result.purchasable === false;
  const isSilent = notForSale && isBlank(quantity) && isBlank(availability);
  return { reading: { value, notForSale }, problems: value || isSilent ? [] : [problem] };
}

/** A delivery result. Where it is read by its `options`, `value` has no dates of its own. */
export interface Quoted extends Checked<Delivery> {
  readonly options?: readonly QuotedOption[];
}

/** Reads a result by its options where it has no date of its own, or where the host names a method. */
export function readDeliveryResult(result: Data, hasMethod = false): Read<Quoted> {
  const entry = new Entry(result);
  const covered = entry.need('covered', readBoolean, 'true, false, 0 or 1');
  const isByOptions = covered && (hasMethod || (isBlank(result.earliestDate) && offersOptions(result)));
  const terms = readTerms(entry, !!covered && !isByOptions);
  const timeZone = entry.optional('timeZone', readTimeZone, 'an IANA time zone');
  const listed = isByOptions ? entry.optional('options', readOptionList, OPTION_LIST) : undefined;

  const { problems } = entry;
  if (problems.length) return { reading: {}, problems };
  if (!covered) return { reading: { value: { covered: false, timeZone } } };
  if (!isByOptions) return { reading: { value: { covered, ...terms, timeZone } }, deadline: deadlineOf(terms) };

  const value = { covered, timeZone, canPromise: terms.canPromise, note: terms.note };
  const options = readOptions(listed ?? [], value, problems);
  const deadlines = options.flatMap(({ delivery }) => deadlineOf(delivery) ?? []);
  return { reading: { value, options }, problems, deadlines };
}

const offersOptions = ({ options }: Data): boolean => (Array.isArray(options) ? !!options.length : !isBlank(options));
