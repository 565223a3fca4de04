import { tzOffset } from '@date-fns/tz/tzOffset';
import { toIso } from '../../core/adapting.js';
import type { Service, Shop } from './rules.js';

/** A calendar day, counted from 1970-01-01. It is in no zone, so a change of the clocks cannot skip or repeat one. */
type Day = number;

const DAY_MS = 86_400_000;

const toDate = (day: Day): string => toIso(day * DAY_MS).slice(0, 10);

/** When the zone's clocks show `wall`: the first time if they show it twice, and moved forward if they skip it. */
function instantOf(wall: number, timeZone: string): number {
  const offsetAt = (time: number): number => tzOffset(timeZone, new Date(time)) * 60_000;
  const [before, after] = [wall - offsetAt(wall - DAY_MS), wall - offsetAt(wall + DAY_MS)];
  const fits = (time: number): boolean => time + offsetAt(time) === wall;
  return !fits(before) && fits(after) ? after : before;
}

const weekdayOf = (day: Day): number => new Date(day * DAY_MS).getUTCDay();

function isOpen(day: Day, week: readonly number[], { holidays }: Shop): boolean {
  const date = toDate(day);
  return week.includes(weekdayOf(day)) && !holidays.has(date) && !holidays.has(date.slice(5));
}

/** The first working day whose cutoff is still ahead. There is one: a week has a working day, and holidays end. */
export function nextDispatch(now: number, { cutoffs }: Service, shop: Shop): { day: Day; cutoffAt: Date } {
  // No zone is a whole day behind UTC, so the shop's today is not before this day.
  for (let day = Math.floor(now / DAY_MS) - 1; ; day++) {
    if (!isOpen(day, shop.workingDays, shop)) continue;
    const cutoffAt = new Date(instantOf(day * DAY_MS + cutoffs.get(weekdayOf(day))! * 60_000, shop.timeZone));
    if (cutoffAt.getTime() > now) return { day, cutoffAt };
  }
}

function addDays(day: Day, count: number, week: readonly number[], shop: Shop): Day {
  while (count > 0) if (isOpen(++day, week, shop)) count--;
  return day;
}

/** When an order that is taken on `day` arrives: handling counts the warehouse's days, and transit the carrier's. */
export function arrival(day: Day, transitDays: number, { handlingDays, method }: Service, shop: Shop): string {
  const ready = addDays(day, handlingDays, shop.workingDays, shop);
  // Even with no day on the road, a parcel waits for a day on which the carrier works. A pickup does not.
  const waitsForCarrier = method?.kind !== 'pickup' && !isOpen(ready, shop.deliveryDays, shop);
  return toDate(addDays(ready, transitDays || Number(waitsForCarrier), shop.deliveryDays, shop));
}
