import { checkLimit, type Data, fold, isData, readDate, readList, readTimeZone, toIso } from '../../core/adapting.js';
import { need, reject } from '../shared/options.js';

/** A calendar day, counted from 1970-01-01. It is in no zone, so a change of the clocks cannot skip or repeat one. */
type Day = number;

/** Minutes after midnight, by `getUTCDay()`. Only working days have one. */
export type Cutoffs = ReadonlyMap<number, number>;

const DAY_MS = 86_400_000;
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const DAY = 'a day such as "mon"';
/** With more, a search for the next working day might never end. */
const MAX_YEARLY_HOLIDAYS = 200;

const toDate = (day: Day): string => toIso(day * DAY_MS).slice(0, 10);
const weekdayOf = (day: Day): number => new Date(day * DAY_MS).getUTCDay();

/** Reads each item of a list, and tells `read` the item's name. */
export function readEach<T>(name: string, list: unknown, read: (name: string, item: unknown) => T, least = 1): T[] {
  const items = readList(name, list);
  if (items.length < least) reject(name, 'at least one entry', list);
  return items.map((item, index) => read(`${name}[${index}]`, item));
}

function readWeekday(value: unknown): number | undefined {
  const day = WEEKDAYS.findIndex((name) => fold(value).length > 2 && name.startsWith(fold(value)));
  return day < 0 ? undefined : day;
}

/** `16:00`, `16:00:00`, `16.00` or `4 pm`, as minutes after midnight. `24:00` is the end of the day. */
function readTime(value: unknown): number | undefined {
  const [, hour, minute, half] = /^(\d\d?)(?:[:.]([0-5]\d)(?::00)?)?([ap]m)?$/.exec(fold(value)) ?? [];
  const hours = Number(hour);
  if (typeof value !== 'string' || (half ? hours > 12 : !minute)) return;
  const minutes = (half ? (hours % 12) + (half === 'pm' ? 12 : 0) : hours) * 60 + Number(minute ?? 0);
  return minutes <= 24 * 60 ? minutes : undefined;
}

/** `YYYY-MM-DD`, or `MM-DD` as some leap year has it. */
function readHoliday(name: string, day: unknown): string {
  const yearly = /^\d\d?-\d\d?$/.test(fold(day)) && readDate(`2000-${fold(day)}`)?.slice(5);
  return yearly || need(name, day, readDate, 'YYYY-MM-DD or MM-DD');
}

const readWeek = (name: string, days: unknown): number[] =>
  readEach(name, days, (entry, day) => need(entry, day, readWeekday, DAY));

/** When a shop and its carrier work. */
export class Calendar {
  readonly timeZone: string;
  /** Writes a day, and then the zone's offset, such as `GMT+05:30`. */
  readonly #offsets: Intl.DateTimeFormat;
  readonly #workingDays: readonly number[];
  readonly #deliveryDays: readonly number[];
  readonly #holidays: ReadonlySet<string>;

  constructor({ timeZone, workingDays, deliveryDays, holidays }: Data) {
    this.timeZone = need('timeZone', timeZone, readTimeZone, 'a zone such as "Europe/Paris"');
    this.#offsets = new Intl.DateTimeFormat('en-US', { timeZone: this.timeZone, timeZoneName: 'longOffset' });
    this.#workingDays = readWeek('workingDays', workingDays ?? WEEKDAYS.slice(1, 6));
    this.#deliveryDays = deliveryDays == null ? this.#workingDays : readWeek('deliveryDays', deliveryDays);
    this.#holidays = new Set(readEach('holidays', holidays, readHoliday, 0));
    checkLimit('holidays as MM-DD', [...this.#holidays].filter((day) => day.length === 5).length, MAX_YEARLY_HOLIDAYS);
  }

  readCutoffs(name: string, cutoff: unknown): Cutoffs {
    const times = new Map<number | 'default', number>();
    for (const [key, time] of Object.entries(isData(cutoff) ? cutoff : { default: cutoff })) {
      const day = fold(key) === 'default' ? 'default' : need(name, key, readWeekday, DAY);
      times.set(day, need(isData(cutoff) ? `${name}.${key}` : name, time, readTime, 'a time such as "16:00"'));
    }
    const timeOn = (day: number): number =>
      times.get(day) ?? times.get('default') ?? reject(name, `a time for ${WEEKDAYS[day]!.slice(0, 3)}`, cutoff);
    return new Map(this.#workingDays.map((day) => [day, timeOn(day)]));
  }

  /** The first working day whose cutoff is still ahead. There is one: a week has a working day, and holidays end. */
  nextCutoff(now: number, cutoffs: Cutoffs): { day: Day; cutoffAt: string } {
    // No zone is a whole day behind UTC, so the shop's today is not before this day.
    for (let day = Math.floor(now / DAY_MS) - 1; ; day++) {
      if (!this.#isOpen(day, this.#workingDays)) continue;
      const cutoff = this.#instantOf(day * DAY_MS + cutoffs.get(weekdayOf(day))! * 60_000);
      if (cutoff > now) return { day, cutoffAt: toIso(cutoff) };
    }
  }

  /** When an order that is taken on `day` arrives: handling counts the warehouse's days, and transit the carrier's. */
  arrival(day: Day, handlingDays: number, transitDays: number, isPickup: boolean): string {
    while (handlingDays) if (this.#isOpen(++day, this.#workingDays)) handlingDays--;
    // Even with no day on the road, a parcel waits for a day on which the carrier works. A pickup does not.
    if (!isPickup && !this.#isOpen(day, this.#deliveryDays)) transitDays ||= 1;
    while (transitDays) if (this.#isOpen(++day, this.#deliveryDays)) transitDays--;
    return toDate(day);
  }

  #isOpen(day: Day, week: readonly number[]): boolean {
    const date = toDate(day);
    return week.includes(weekdayOf(day)) && !this.#holidays.has(date) && !this.#holidays.has(date.slice(5));
  }

  /** When the shop's clocks show `wall`: the first time if they show it twice, and moved forward if they skip it. */
  #instantOf(wall: number): number {
    const offsetAt = (time: number): number =>
      -Date.parse(`1970-01-01T00:00${this.#offsets.format(time).split('GMT')[1] || 'Z'}`);
    const [before, after] = [wall - offsetAt(wall - DAY_MS), wall - offsetAt(wall + DAY_MS)];
    const fits = (time: number): boolean => time + offsetAt(time) === wall;
    return !fits(before) && fits(after) ? after : before;
  }
}
