import { type Data, isBlank, quote } from '../data.js';
import type { Read } from '../query/types.js';
import { readBoolean, readInteger } from '../values/scalars.js';
import type { Reader } from '../values/reader.js';
import { readStock, type Stock } from '../values/stock.js';
import { readDate, readInstant, toIso } from '../values/time.js';
import { readTimeZone } from './calendar.js';
import type { Delivery } from './types.js';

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

export function readDeliveryResult(result: Data): Read<Checked<Delivery>> {
  const problems: string[] = [];
  const field = <T>(key: string, reader: Reader<T>, expected: string, required?: boolean): T | undefined => {
    const given = result[key];
    const value = reader(given);
    if (value === undefined && (required || !isBlank(given))) {
      problems.push(`${key}: expected ${expected}, got ${quote(given)}`);
    }
    return value;
  };
  const covered = field('covered', readBoolean, 'true, false, 0 or 1', true);
  const earliestDate = field('earliestDate', readDate, 'YYYY-MM-DD', covered);
  const latestDate = field('latestDate', readDate, 'YYYY-MM-DD');
  // Only `null` says that there is no cutoff. An absent one may just have been forgotten.
  const needsCutoff = covered && result.cutoffAt !== null;
  const deadline = field('cutoffAt', readInstant, 'an ISO 8601 instant with an offset', needsCutoff);
  const timeZone = field('timeZone', readTimeZone, 'an IANA time zone');

  if (problems.length) return { reading: {}, problems };
  if (!covered) return { reading: { value: { covered: false, timeZone } } };
  const cutoffAt = deadline === undefined ? null : toIso(deadline);
  return { reading: { value: { covered, earliestDate, latestDate, cutoffAt, timeZone } }, deadline };
}
