import { identity, readCountry, readThrown, refuse, toId } from '../../core/adapting.js';
import { createToolClient, type ToolClient, type ToolHandler } from '../../core/index.js';
import { need, optional, readSettings, reject } from '../shared/options.js';
import { readRules, RULE_KEYS, type RuleSet } from './rules.js';
import type { ShippingMethodRules, ShippingRules } from './types.js';

export type { ShippingMethod, ShippingMethodRules, ShippingRegion, ShippingRules } from './types.js';

type Rules = ShippingRules | ShippingMethodRules;

/** Reads one of a list of rule sets, each of which must be for a country of its own. */
function readListed(rules: Rules, index: number, list: readonly Rules[]): RuleSet {
  try {
    const country = need('country', rules.country, readCountry, 'a two-letter code such as "DE"');
    const isFirst = list.findIndex((other) => readCountry(other.country) === country) === index;
    return isFirst ? readRules({ ...rules }) : reject('country', 'one that no other set has', country);
  } catch (error) {
    const { message, reason } = readThrown(error);
    return refuse(`options[${index}].${message}`, reason);
  }
}

/**
 * Gives `get_delivery` from a shop's cutoffs, working days, holidays and regions. A list has one set of rules for each
 * country, and also gives `get_countries`. Throws if a rule is unreadable.
 */
export function createShippingRulesClient(rules: Rules | readonly Rules[]): ToolClient {
  const list = [rules].flat();
  const settings = list.map((own) => readSettings(own, ...RULE_KEYS)).reduce((all, own) => ({ ...own, ...all }), {});
  const sets = Array.isArray(rules) ? list.map(readListed) : [readRules({ ...rules })];
  const first = sets[0] ?? reject('options', 'at least one set of rules', list);
  const countries = sets.map(({ country }) => country);
  const tools: Record<string, ToolHandler> = {
    get_delivery(args, context) {
      const region = need('region', args.region, toId, 'a code or postcode');
      const country = first.country && optional('country', args.country, readCountry, 'a two-letter code');
      // Countries share postcodes, so none is guessed from several.
      if (!country && sets.length > 1) reject('country', `one of ${countries.join(', ')}`, args.country);
      const set = country ? sets[countries.indexOf(country)] : first;
      const offer = set?.offer(region, (context?.clock ?? settings.clock ?? Date.now)());
      return { covered: !!offer, ...(offer ?? { cutoffAt: null }), timeZone: (set ?? first).timeZone };
    },
  };
  if (sets.length > 1) tools.get_countries = () => ({ countries: [...countries] });
  return createToolClient(tools, { key: identity(['shipping-rules', rules]), ...settings });
}
