import { fold, identity, quote, readCountry, readThrown, refuse, toId } from '../../core/adapting.js';
import { createToolClient, type ToolArgs, type ToolClient, type ToolHandler } from '../../core/index.js';
import { need, optional, readSettings, reject } from '../shared/options.js';
import { arrival, nextDispatch } from './calendar.js';
import type { Postcode } from './postcodes.js';
import { readRules, RULE_KEYS, type RuleSet, type Service, type Shop } from './rules.js';
import type { ShippingMethodRules, ShippingRules } from './types.js';

export type { ShippingMethod, ShippingMethodRules, ShippingRegion, ShippingRules } from './types.js';

type Rules = ShippingRules | ShippingMethodRules;

/** Reads a list of rule sets, each of which must be for a country of its own. */
function readCountries(list: readonly Rules[]): RuleSet[] {
  if (!list.length) reject('options', 'at least one set of rules', list);
  const countries = new Set<string>();
  return list.map((rules, index) => {
    try {
      const country = need('country', rules.country, readCountry, 'a two-letter code such as "DE"');
      if (countries.has(country)) reject('country', 'one that no other set has', country);
      countries.add(country);
      return readRules({ ...rules });
    } catch (error) {
      const { message, reason } = readThrown(error);
      return refuse(`options[${index}].${message}`, reason);
    }
  });
}

const countryOf = ({ shop }: RuleSet): string | undefined => shop.postcodes?.country;

/** The rules for a call's country, if there are any. Countries share postcodes, so none is guessed from several. */
function rulesFor({ country }: ToolArgs, sets: readonly RuleSet[]): RuleSet | undefined {
  if (!countryOf(sets[0]!)) return sets[0];
  const code = optional('country', country, readCountry, 'a two-letter code');
  if (code) return sets.find((set) => countryOf(set) === code);
  return sets.length > 1 ? reject('country', `one of ${sets.map(countryOf).join(', ')}`, country) : sets[0];
}

function readDestination(region: string, { postcodes }: Shop): Postcode {
  if (!postcodes) return { code: fold(region) };
  const { country, example } = postcodes;
  const expected = `a postcode of ${country}${example ? ` such as "${example}"` : ''}`;
  return postcodes.read(region) ?? refuse(`region: ${quote(region)} is not ${expected}`, 'invalid-region');
}

/** What one service offers for a destination, if it goes there. */
function offerOf(service: Service, postcode: Postcode, now: number, shop: Shop): object | undefined {
  const region = service.regions.find(
    ({ match, exclude }) => match.some((fits) => fits(postcode)) && !exclude.some((fits) => fits(postcode)),
  );
  if (!region) return;
  const { day, cutoffAt } = nextDispatch(now, service, shop);
  return {
    ...structuredClone(service.method),
    earliestDate: arrival(day, region.min, service, shop),
    latestDate: arrival(day, region.max, service, shop),
    cutoffAt: cutoffAt.toISOString(),
  };
}

/**
 * Gives `get_delivery` from a shop's cutoffs, working days, holidays and regions. A list has one set of rules for each
 * country, and also gives `get_countries`. Throws if a rule is unreadable.
 */
export function createShippingRulesClient(rules: Rules | readonly Rules[]): ToolClient {
  const list = [rules].flat();
  const settings = list.map((own) => readSettings(own, ...RULE_KEYS)).reduce((all, own) => ({ ...own, ...all }), {});
  const sets = Array.isArray(rules) ? readCountries(list) : [readRules({ ...rules })];
  const tools: Record<string, ToolHandler> = {
    get_delivery(args, context) {
      const region = need('region', args.region, toId, 'a code or postcode');
      const { shop, services } = rulesFor(args, sets) ?? { ...sets[0]!, services: [] };
      const { timeZone } = shop;
      const postcode = services.length ? readDestination(region, shop) : undefined;
      const now = (context?.clock ?? settings.clock ?? Date.now)();
      const offers = postcode ? services.flatMap((service) => offerOf(service, postcode, now, shop) ?? []) : [];
      if (!offers.length) return { covered: false, cutoffAt: null, timeZone };
      return { covered: true, ...(services[0]!.method ? { options: offers } : offers[0]), timeZone };
    },
  };
  if (sets.length > 1) tools.get_countries = () => ({ countries: sets.map(countryOf) });
  return createToolClient(tools, { key: identity(['shipping-rules', rules]), ...settings });
}
