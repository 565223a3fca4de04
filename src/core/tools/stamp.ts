import { readInstant } from '../values/time.js';

/** The `checkedAt` of a result whose age is not known. It is too old for any age limit, and no snapshot lists it. */
export const UNDATED = '0000-01-01T00:00:00Z';

/** As seconds, this is the year 5138, and as milliseconds 1973. No result is from either side of those. */
const SECONDS_BELOW = 1e11;

/** A `checkedAt` as milliseconds: an instant, or seconds or milliseconds since 1970. */
export function readStamp(value: unknown): number | undefined {
  // As text, only ten or thirteen digits are a count. Eight or fourteen are more likely a date.
  const count = typeof value === 'string' && /^\s*\d{10}(\d{3})?(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  if (typeof count !== 'number') return readInstant(value);
  if (count >= 0 && count < SECONDS_BELOW * 1000) return Math.round(count < SECONDS_BELOW ? count * 1000 : count);
}
