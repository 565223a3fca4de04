import { fold } from '../../core/data.js';
import { formatter } from '../../core/values/intl.js';
import type { Reader } from '../../core/values/reader.js';
import { DAY_MS } from '../../core/values/time.js';

/** Today and tomorrow in one zone, as `YYYY-MM-DD`, and the instant at which one becomes the other. */
export interface Calendar {
  readonly today: string;
  readonly tomorrow: string;
  readonly midnight: number;
}

/** Longer than any day, whatever the clocks do in it. */
const TWO_DAYS = 2 * DAY_MS;

const dayFormat = (timeZone?: string): Intl.DateTimeFormat =>
  formatter(Intl.DateTimeFormat, 'en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });

/** The day of an instant as `YYYY-MM-DD`, in `timeZone` or else the reader's. */
export const dayAt = (time: number, timeZone?: string): string =>
  dayFormat(timeZone)
    .format(time)
    .replace(/(\d+)\D+(\d+)\D+(\d+)/, '$3-$1-$2');

/**
 * An IANA zone in any letter case. `CST` and its like are refused: engines take it for Chicago, Chinese shops do not.
 * So is an offset such as `+08:00`, which browsers take and Node 20 does not: page and checkout must agree.
 */
export const readTimeZone: Reader<string> = (value) => {
  if (typeof value !== 'string' || /^.st$|^[^a-z]/.test(fold(value))) return;
  try {
    const { timeZone } = dayFormat(value.trim()).resolvedOptions();
    // Engines disagree on which of a zone's names is the main one, so only the letter case is taken from them.
    return fold(timeZone) === fold(value) ? timeZone : value.trim();
  } catch {
    return undefined;
  }
};

let last: (Calendar & { from: number; timeZone: string }) | undefined;

/** Searches for the instant at which the date changes, as a day may have 23 or 25 hours, or start at 01:00. */
export function calendarAt(now: number, timeZone: string): Calendar {
  // Every check on a page asks the same, at each reply.
  if (last?.timeZone === timeZone && now >= last.from && now < last.midnight) return last;
  const today = dayAt(now, timeZone);
  let before = Math.floor(now);
  let midnight = before + TWO_DAYS;
  while (midnight - before > 1) {
    const middle = Math.floor((before + midnight) / 2);
    if (dayAt(middle, timeZone) === today) before = middle;
    else midnight = middle;
  }
  last = { today, tomorrow: dayAt(midnight, timeZone), midnight, from: now, timeZone };
  return last;
}
