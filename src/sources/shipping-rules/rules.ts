import {
  type Data,
  fold,
  isBlank,
  quote,
  readCountry,
  type Reader,
  readInteger,
  readList,
  readMoney,
  readText,
  refuse,
  toId,
} from '../../core/adapting.js';
import type { Money } from '../../core/index.js';
import { need, optional, readEntries, reject } from '../shared/options.js';
import { withoutBlanks } from '../shared/values.js';
import { Calendar, readEach } from './calendar.js';
import { type Pattern, readPattern } from './patterns.js';
import * as postcodes from './postcodes.js';

const PRICE = '{ amount, currency } in minor units';

const readPrice: Reader<Money> = (value) => [readMoney(value)].find((price) => price && price.amount >= 0);

const readKind: Reader<string> = (value) => /^(shipping|pickup)$/.exec(fold(value))?.[0];

/** What a result's option says of a method, beside its dates. */
function readMethod(name: string, given: Data): Data {
  const price = optional(`${name}.price`, given.price, readPrice, PRICE);
  const freeOver = optional(`${name}.freeOver`, given.freeOver, readPrice, PRICE);
  const place = optional(`${name}.place`, given.place, readText, 'a text');
  if (price && freeOver && price.currency !== freeOver.currency) {
    reject(`${name}.freeOver`, `an amount in ${price.currency}`, given.freeOver);
  }
  const id = need(`${name}.id`, given.id, toId, 'an id');
  const label = readText(given.label) || reject(`${name}.label`, 'a text', given.label);
  const kind = optional(`${name}.kind`, given.kind, readKind, 'shipping or pickup') ?? 'shipping';
  return withoutBlanks({ id, label, kind, price, freeOver, place });
}

const SERVICE_KEYS = ['cutoff', 'handlingDays', 'regions'];
const METHOD_KEYS = ['id', 'label', 'kind', 'price', 'freeOver', 'place', ...SERVICE_KEYS];
export const RULE_KEYS = ['timeZone', 'country', 'workingDays', 'deliveryDays', 'holidays', 'methods', ...SERVICE_KEYS];

const MAX_DAYS = 365;
/** As many as a delivery result may have options. */
const MAX_METHODS = 100;

/** The dates of one way to deliver, if it goes to this postcode. */
type Service = (code: postcodes.Postcode, now: number) => object | undefined;

function readDays(name: string, value: unknown): number {
  const days = readInteger(value) ?? -1;
  return days >= 0 && days <= MAX_DAYS ? days : reject(name, `whole days from 0 to ${MAX_DAYS}`, value);
}

function readRegion(name: string, region: unknown, country?: string): { has: Pattern; days: number[] } {
  const { match, exclude, transitDays } = readEntries(name, region, ['match', 'exclude', 'transitDays']);
  const transit = `${name}.transitDays`;
  const [min = -1, max = min, extra] = [transitDays].flat().map((days) => readDays(transit, days));
  if (min < 0 || max < min || extra !== undefined) reject(transit, 'days or [min, max]', transitDays);
  const pattern = (entry: string, text: unknown): Pattern => readPattern(entry, text, country);
  const [inside, outside] = [
    readEach(`${name}.match`, match, pattern),
    readEach(`${name}.exclude`, exclude, pattern, 0),
  ];
  if (outside.length && !country) refuse(`${name}.exclude: to leave postcodes out, give the rules a country`);
  return { has: (code) => inside.some((fits) => fits(code)) && !outside.some((fits) => fits(code)), days: [min, max] };
}

/** The rules for one country, or for the host's own regions. */
export interface RuleSet {
  readonly country?: string;
  readonly timeZone: string;
  /** The dates or the options of a delivery result, if anything goes to `region`. */
  offer(region: string, now: number): object | undefined;
}

/** Checks the rules once, so that a mistake shows when the client is made and not when a shopper meets it. */
export function readRules(rules: Data): RuleSet {
  const calendar = new Calendar(rules);
  const country = optional('country', rules.country, readCountry, 'a two-letter code such as "DE"');
  const hasMethods = rules.methods != null;
  if (hasMethods && rules.regions != null) refuse('regions: with methods, give each method its own regions');
  const usualCutoffs = !isBlank(rules.cutoff) && calendar.readCutoffs('cutoff', rules.cutoff);
  const usualHandling = rules.handlingDays === undefined ? 0 : readDays('handlingDays', rules.handlingDays);

  /** One way for orders to leave: a method, or the shop's only one. `prefix` names the entry that `own` is. */
  function readService(prefix: string, own: Data, method?: Data): Service {
    const { cutoff, handlingDays = usualHandling } = own;
    const cutoffs = (isBlank(cutoff) && usualCutoffs) || calendar.readCutoffs(`${prefix}cutoff`, cutoff);
    const handling = readDays(`${prefix}handlingDays`, handlingDays);
    const regions = readEach(`${prefix}regions`, own.regions, (name, region) => readRegion(name, region, country));
    return (code, now) => {
      const transit = regions.find(({ has }) => has(code))?.days;
      if (!transit) return;
      const { day, cutoffAt } = calendar.nextCutoff(now, cutoffs);
      const [first, last] = transit.map((days) => calendar.arrival(day, handling, days, method?.kind === 'pickup'));
      return { ...structuredClone(method), earliestDate: first, latestDate: last, cutoffAt };
    };
  }

  const ids = new Set();
  const services = !hasMethods
    ? [readService('', rules)]
    : readEach('methods', readList('methods', rules.methods, MAX_METHODS), (name, given) => {
        const own = readEntries(name, given, METHOD_KEYS);
        const method = readMethod(name, own);
        if (ids.has(method.id)) reject(`${name}.id`, 'an id that no other method has', method.id);
        ids.add(method.id);
        return readService(`${name}.`, own, method);
      });

  const example = country && postcodes.example(country);
  const hint = example ? ` such as "${example}"` : '';

  function offer(region: string, now: number): object | undefined {
    const code = country ? postcodes.read(country, region) : { code: fold(region) };
    if (!code) refuse(`region: ${quote(region)} is not a postcode of ${country}${hint}`, 'invalid-region');
    const options = services.flatMap((service) => service(code, now) ?? []);
    return hasMethods && options.length ? { options } : options[0];
  }

  return { country, timeZone: calendar.timeZone, offer };
}
