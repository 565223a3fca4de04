import {
  checkLimit,
  type Data,
  fold,
  isBlank,
  isData,
  readCountry,
  readDate,
  type Reader,
  readInteger,
  readList,
  readMoney,
  readText,
  readTimeZone,
  refuse,
  toId,
} from '../../core/adapting.js';
import type { Money } from '../../core/index.js';
import { need, optional, readEntries, reject } from '../shared/options.js';
import { type Pattern, readPattern } from './patterns.js';
import { Postcodes } from './postcodes.js';
import type { ShippingMethod } from './types.js';

export const RULE_KEYS = [
  'timeZone',
  'country',
  'cutoff',
  'workingDays',
  'deliveryDays',
  'holidays',
  'handlingDays',
  'regions',
  'methods',
];

export interface Region {
  readonly match: readonly Pattern[];
  readonly exclude: readonly Pattern[];
  readonly min: number;
  readonly max: number;
}

/** What a result's option says of a method, beside its dates. */
type Method = Omit<ShippingMethod, 'cutoff' | 'handlingDays' | 'regions'>;

/** How orders leave and where they go. */
export interface Service {
  /** Absent for the one service of rules that have no `methods`. */
  readonly method?: Method;
  /** Minutes after midnight, by `getUTCDay()`. Only working days have one. */
  readonly cutoffs: ReadonlyMap<number, number>;
  readonly handlingDays: number;
  readonly regions: readonly Region[];
}

/** What all of a shop's services share. Days of the week are as `getUTCDay()` gives them. */
export interface Shop {
  readonly timeZone: string;
  readonly postcodes?: Postcodes;
  readonly workingDays: readonly number[];
  readonly deliveryDays: readonly number[];
  /** `YYYY-MM-DD` and `MM-DD`. */
  readonly holidays: ReadonlySet<string>;
}

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const DAY = 'a day such as "mon"';
const TIME = 'a time such as "16:00"';
const PRICE = '{ amount, currency } in minor units';
const MAX_DAYS = 365;
/** As many as a delivery result may have options. */
const MAX_METHODS = 100;
/** With more, a search for the next working day might never end. */
const MAX_YEARLY_HOLIDAYS = 200;
const METHOD_KEYS = ['id', 'label', 'kind', 'price', 'freeOver', 'place', 'cutoff', 'handlingDays', 'regions'];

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

/** `YYYY-MM-DD`, or `MM-DD` as some leap year has it. */
const readHoliday: Reader<string> = (value) =>
  /^\d\d?-\d\d?$/.test(fold(value)) ? readDate(`2000-${fold(value)}`)?.slice(5) : readDate(value);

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

const readWeek = (name: string, days: unknown): number[] =>
  readEach(name, days, (entry, day) => need(entry, day, readWeekday, DAY));

function readCutoffs(name: string, cutoff: unknown, { workingDays }: Shop): Map<number, number> {
  const times = new Map<number | 'default', number>();
  if (!isData(cutoff)) times.set('default', need(name, cutoff, readTime, TIME));
  else {
    for (const [key, time] of Object.entries(cutoff)) {
      const day = fold(key) === 'default' ? 'default' : need(name, key, readWeekday, DAY);
      times.set(day, need(`${name}.${key}`, time, readTime, TIME));
    }
  }
  const timeOn = (day: number): number =>
    times.get(day) ?? times.get('default') ?? reject(name, `a time for ${WEEKDAYS[day]!.slice(0, 3)}`, cutoff);
  return new Map(workingDays.map((day) => [day, timeOn(day)]));
}

function readHolidays(given: unknown): Set<string> {
  const read = (day: unknown, index: number): string =>
    need(`holidays[${index}]`, day, readHoliday, 'YYYY-MM-DD or MM-DD');
  const holidays = new Set(readList('holidays', given).map(read));
  checkLimit('holidays as MM-DD', [...holidays].filter((day) => day.length === 5).length, MAX_YEARLY_HOLIDAYS);
  return holidays;
}

function readRegion(name: string, region: unknown, { postcodes }: Shop): Region {
  const { match, exclude, transitDays } = readEntries(name, region, ['match', 'exclude', 'transitDays']);
  const transit = `${name}.transitDays`;
  const [min, max = min, extra] = [transitDays].flat().map((days) => readDays(transit, days));
  if (min === undefined || max! < min || extra !== undefined) reject(transit, 'days or [min, max]', transitDays);
  const excluded = readList(`${name}.exclude`, exclude);
  if (excluded.length && !postcodes) refuse(`${name}.exclude: to leave postcodes out, give the rules a country`);
  const pattern = (entry: string, text: unknown): Pattern => readPattern(entry, text, postcodes);
  return {
    match: readEach(`${name}.match`, match, pattern),
    exclude: excluded.map((text, index) => pattern(`${name}.exclude[${index}]`, text)),
    min: min!,
    max: max!,
  };
}

/** `prefix` names the entry that `own` is. What it leaves out is taken from `shared`. */
function readService(prefix: string, own: Data, shared: Partial<Service>, shop: Shop): Service {
  const { cutoff, handlingDays, regions } = own;
  return {
    cutoffs: (isBlank(cutoff) && shared.cutoffs) || readCutoffs(`${prefix}cutoff`, cutoff, shop),
    handlingDays:
      handlingDays === undefined ? (shared.handlingDays ?? 0) : readDays(`${prefix}handlingDays`, handlingDays),
    regions: readEach(`${prefix}regions`, regions, (name, region) => readRegion(name, region, shop)),
  };
}

const readPrice: Reader<Money> = (value) => {
  const price = readMoney(value);
  return price && price.amount >= 0 ? price : undefined;
};

const readKind: Reader<Method['kind']> = (value) =>
  (['shipping', 'pickup'] as const).find((kind) => kind === fold(value));

function readMethod(name: string, given: Data): Method {
  const price = optional(`${name}.price`, given.price, readPrice, PRICE);
  const freeOver = optional(`${name}.freeOver`, given.freeOver, readPrice, PRICE);
  const place = optional(`${name}.place`, given.place, readText, 'a text');
  if (price && freeOver && price.currency !== freeOver.currency) {
    reject(`${name}.freeOver`, `an amount in ${price.currency}`, given.freeOver);
  }
  return {
    id: need(`${name}.id`, given.id, toId, 'an id'),
    label: readText(given.label) || reject(`${name}.label`, 'a text', given.label),
    kind: optional(`${name}.kind`, given.kind, readKind, 'shipping or pickup') ?? 'shipping',
    ...(price && { price }),
    ...(freeOver && { freeOver }),
    ...(place && { place }),
  };
}

function readMethods({ methods, regions, cutoff, handlingDays }: Data, shop: Shop): Service[] {
  if (regions != null) refuse('regions: with methods, give each method its own regions');
  const shared = {
    cutoffs: isBlank(cutoff) ? undefined : readCutoffs('cutoff', cutoff, shop),
    handlingDays: handlingDays === undefined ? 0 : readDays('handlingDays', handlingDays),
  };
  const ids = new Set<string>();
  return readEach('methods', readList('methods', methods, MAX_METHODS), (name, given) => {
    const own = readEntries(name, given, METHOD_KEYS);
    const method = readMethod(name, own);
    if (ids.has(method.id)) reject(`${name}.id`, 'an id that no other method has', method.id);
    ids.add(method.id);
    return { method, ...readService(`${name}.`, own, shared, shop) };
  });
}

/** The rules for one country, or for the host's own regions. */
export interface RuleSet {
  readonly shop: Shop;
  readonly services: readonly Service[];
}

/** Checks the rules once, so that a mistake shows when the client is made and not when a shopper meets it. */
export function readRules(rules: Data): RuleSet {
  const timeZone = need('timeZone', rules.timeZone, readTimeZone, 'a zone such as "Europe/Paris"');
  const country = optional('country', rules.country, readCountry, 'a two-letter code such as "DE"');
  const workingDays = readWeek('workingDays', rules.workingDays ?? WEEKDAYS.slice(1, 6));
  const shop = {
    timeZone,
    postcodes: country ? new Postcodes(country) : undefined,
    workingDays,
    deliveryDays: rules.deliveryDays == null ? workingDays : readWeek('deliveryDays', rules.deliveryDays),
    holidays: readHolidays(rules.holidays),
  };
  return { shop, services: rules.methods == null ? [readService('', rules, {}, shop)] : readMethods(rules, shop) };
}
