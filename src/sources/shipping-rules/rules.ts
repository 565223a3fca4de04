import { fold, isData, toId } from '../../core/data.js';
import { readTimeZone } from '../../core/delivery/calendar.js';
import { readList } from '../../core/query/input.js';
import type { ClientSettings } from '../../core/tools/types.js';
import { readInteger, readText } from '../../core/values/scalars.js';
import type { Reader } from '../../core/values/reader.js';
import { readDate } from '../../core/values/time.js';
import { need, readEntries, reject } from '../shared/options.js';

export type Weekday = 'mon' | 'tue' | 'wed' | 'thu' | 'fri' | 'sat' | 'sun';

export interface ShippingRegion {
  /** Region codes or postcodes. `"10*"` matches a prefix, and `"*"` everything. */
  match: readonly string[];
  /** Working days on the road, or `[min, max]`. */
  transitDays: number | readonly number[];
}

export interface ShippingRules extends ClientSettings {
  /** The shop's IANA time zone, in which cutoffs and days are counted. */
  timeZone: string;
  /** `"16:00"`, or a time for each day with a `default` for the rest. */
  cutoff: string | Partial<Record<Weekday | 'default', string>>;
  /** Defaults to Monday to Friday. */
  workingDays?: readonly string[];
  /** `YYYY-MM-DD`. */
  holidays?: readonly string[];
  /** Working days before an order leaves. Defaults to 0. */
  handlingDays?: number;
  /** The first match wins. A region that matches none is not covered. */
  regions: readonly ShippingRegion[];
}

export interface Rules {
  readonly timeZone: string;
  /** Minutes after midnight, by `getUTCDay()`. Only working days have one. */
  readonly cutoffs: ReadonlyMap<number, number>;
  readonly holidays: ReadonlySet<string>;
  readonly handlingDays: number;
  readonly regions: readonly { match: string[]; min: number; max: number }[];
}

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const DAY = 'a day such as "mon"';
const TIME = 'a time such as "16:00"';
const MAX_DAYS = 365;

const readWeekday: Reader<number> = (value) => {
  const word = fold(value);
  const day = WEEKDAYS.findIndex((name) => word.length > 2 && name.startsWith(word));
  return day < 0 ? undefined : day;
};

/** `16:00`, `16:00:00`, `16.00` or `4 pm`, as minutes after midnight. `24:00` is the end of the day. */
const readTime: Reader<number> = (value) => {
  const [, hour, minute, half] = /^(\d\d?)(?:[:.]([0-5]\d)(?::00)?)?([ap]m)?$/.exec(fold(readText(value))) ?? [];
  const hours = Number(hour);
  if (half ? hours > 12 : !minute || typeof value !== 'string') return;
  const minutes = (half ? (hours % 12) + (half === 'pm' ? 12 : 0) : hours) * 60 + Number(minute ?? 0);
  return minutes <= 24 * 60 ? minutes : undefined;
};

const readPattern: Reader<string> = (value) =>
  toId(value) && /^[^*]*\*?$/.test(fold(value)) ? fold(value) : undefined;

function readDays(name: string, value: unknown): number {
  const days = readInteger(value) ?? -1;
  return days >= 0 && days <= MAX_DAYS ? days : reject(name, `whole days from 0 to ${MAX_DAYS}`, value);
}

/** Reads each item of a list that must have one, and tells `read` the item's name. */
function readEach<T>(name: string, value: unknown, read: (name: string, item: unknown) => T): T[] {
  const items = readList(name, value);
  if (!items.length) reject(name, 'at least one entry', value);
  return items.map((item, index) => read(`${name}[${index}]`, item));
}

function readCutoffs({ cutoff, workingDays }: ShippingRules): Map<number, number> {
  const times = new Map<number | 'default', number>();
  if (!isData(cutoff)) times.set('default', need('cutoff', cutoff, readTime, TIME));
  else {
    for (const [key, time] of Object.entries(cutoff)) {
      const day = fold(key) === 'default' ? 'default' : need('cutoff', key, readWeekday, DAY);
      times.set(day, need(`cutoff.${key}`, time, readTime, TIME));
    }
  }
  return new Map(
    readEach('workingDays', workingDays ?? WEEKDAYS.slice(1, 6), (name, item) => {
      const day = need(name, item, readWeekday, DAY);
      return [day, times.get(day) ?? times.get('default') ?? reject('cutoff', `a time for ${item}`, cutoff)];
    }),
  );
}

function readRegion(name: string, region: unknown): Rules['regions'][number] {
  const { match, transitDays } = readEntries(name, region, ['match', 'transitDays']);
  const transit = `${name}.transitDays`;
  const [min, max = min, extra] = [transitDays].flat().map((days) => readDays(transit, days));
  if (min === undefined || max! < min || extra !== undefined) reject(transit, 'days or [min, max]', transitDays);
  return {
    match: readEach(`${name}.match`, match, (entry, code) => need(entry, code, readPattern, 'a code or "prefix*"')),
    min: min!,
    max: max!,
  };
}

/** Checks the rules once, so that a mistake shows when the client is made and not when a shopper meets it. */
export const readRules = (rules: ShippingRules): Rules => ({
  timeZone: need('timeZone', rules.timeZone, readTimeZone, 'a zone such as "Europe/Paris"'),
  cutoffs: readCutoffs(rules),
  holidays: new Set(
    readList('holidays', rules.holidays).map((day, index) => need(`holidays[${index}]`, day, readDate, 'YYYY-MM-DD')),
  ),
  handlingDays: readDays('handlingDays', rules.handlingDays === undefined ? 0 : rules.handlingDays),
  regions: readEach('regions', rules.regions, readRegion),
});
