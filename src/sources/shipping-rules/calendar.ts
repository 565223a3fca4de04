import { tzOffset } from '@date-fns/tz/tzOffset';
import { DAY_MS, toIso } from '../../core/values/time.js';
import type { Rules } from './rules.js';

/** A calendar day, counted from 1970-01-01. It is in no zone, so a change of the clocks cannot skip or repeat one. */
type Day = number;

export const toDate = (day: Day): string => toIso(day * DAY_MS).slice(0, 10);

/** When the zone's clocks show `wall`: the first time if they show it twice, and moved forward if they skip it. */
function instantOf(wall: number, timeZone: string): number {
  const offsetAt = (time: number): number => tzOffset(timeZone, new Date(time)) * 60_000;
  const [before, after] = [wall - offsetAt(wall - DAY_MS), wall - offsetAt(wall + DAY_MS)];
  const fits = (time: number): boolean => time + offsetAt(time) === wall;
  return !fits(before) && fits(after) ? after : before;
}

/** The day's cutoff in minutes after midnight, if it is a working day. */
const cutoffOn = (day: Day, { cutoffs, holidays }: Rules): number | undefined =>
  holidays.has(toDate(day)) ? undefined : cutoffs.get(new Date(day * DAY_MS).getUTCDay());

/** The first working day whose cutoff is still ahead. There is one: a week has a working day, and holidays end. */
export function nextDispatch(now: number, rules: Rules): { day: Day; cutoffAt: Date } {
  // No zone is a whole day behind UTC, so the shop's today is not before this day.
  for (let day = Math.floor(now / DAY_MS) - 1; ; day++) {
    const minutes = cutoffOn(day, rules);
    if (minutes === undefined) continue;
    const cutoffAt = new Date(instantOf(day * DAY_MS + minutes * 60_000, rules.timeZone));
    if (cutoffAt.getTime() > now) return { day, cutoffAt };
  }
}

export function addWorkingDays(day: Day, count: number, rules: Rules): Day {
  while (count > 0) if (cutoffOn(++day, rules) !== undefined) count--;
  return day;
}
