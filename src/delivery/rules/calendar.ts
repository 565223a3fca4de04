import { formatter } from '../../core/values/intl.js';
import { DAY_MS } from '../../core/values/time.js';
import type { DeliveryOutcome } from './types.js';

/** Today and tomorrow in one zone, as `YYYY-MM-DD`, and the instant at which one becomes the other. */
export interface Calendar {
  readonly today: string;
  readonly tomorrow: string;
  readonly midnight: number;
}

/** The day of an instant as `YYYY-MM-DD`, in `timeZone` or else the reader's. */
export const dayAt = (time: number, timeZone?: string): string =>
  formatter(Intl.DateTimeFormat, 'en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' })
    .format(time)
    .replace(/(\d+)\D+(\d+)\D+(\d+)/, '$3-$1-$2');

let last: (Calendar & { from: number; timeZone: string }) | undefined;

/** Searches for the instant at which the date changes, as a day may have 23 or 25 hours, or start at 01:00. */
export function calendarAt(now: number, timeZone: string): Calendar {
  // Every check on a page asks the same, at each reply.
  if (last?.timeZone === timeZone && now >= last.from && now < last.midnight) return last;
  const today = dayAt(now, timeZone);
  let before = Math.floor(now);
  // Two days are longer than any one, whatever the clocks do in it.
  let midnight = before + 2 * DAY_MS;
  while (midnight - before > 1) {
    const middle = Math.floor((before + midnight) / 2);
    if (dayAt(middle, timeZone) === today) before = middle;
    else midnight = middle;
  }
  last = { today, tomorrow: dayAt(midnight, timeZone), midnight, from: now, timeZone };
  return last;
}

type Dates = Omit<DeliveryOutcome, 'verdict'>;

/** The first and the last day of an estimate, conditional or not. */
export const firstDay = (dates: Dates): string | undefined => dates.earliestDate ?? dates.conditionalDate;
export const lastDay = (dates: Dates): string | undefined =>
  dates.latestDate ?? dates.conditionalLatestDate ?? firstDay(dates);
