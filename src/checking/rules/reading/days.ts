import type { Day } from '../shapes.js';

export const DAY_SECONDS = 86_400;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_SECONDS * 1000).toISOString().slice(0, 10);

export const weekdayOf = (date = ''): number => new Date(date).getUTCDay();

/** The date that a text means, as `YYYY-MM-DD`: the next such day from `today`, where it leaves something open. */
export function dateOf({ year, month, day, weekday, offset }: Day, today = ''): string | undefined {
  if (year && month && day) return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
  if (!today) return;
  if (offset !== undefined) return addDays(today, offset);
  if (!month) return weekday === undefined ? undefined : addDays(today, (weekday - weekdayOf(today) + 7) % 7);
  const inYear = (more: number): string | undefined => dateOf({ year: parseInt(today) + more, month, day });
  return inYear(0)! < addDays(today, -180) ? inYear(1) : inYear(0);
}

/** Whether a day in a text is a day in the evidence. The text may leave out parts, and may add only the year. */
export function isSameDay(said: Day, known: Day, today = ''): boolean {
  const date = dateOf(known, today);
  if (said.offset !== undefined) return said.offset === known.offset || (!!date && dateOf(said, today) === date);
  const weekday = known.year && known.day ? weekdayOf(date) : (known.weekday ?? (said.month && said.weekday));
  const own = { ...known, weekday, year: known.year ?? (said.month && said.year) };
  return (['year', 'month', 'day', 'weekday'] as const).every((part) => (said[part] ?? own[part]) === own[part]);
}
