import { fold, identity, isBlank, quote, toId } from '../../core/data.js';
import { readCountry } from '../../delivery/rules/country.js';
import { refuse } from '../../core/query/input.js';
import { createToolClient } from '../../core/tools/client.js';
import type { ToolArgs, ToolClient } from '../../core/tools/types.js';
import { need, readSettings } from '../shared/options.js';
import { arrival, nextDispatch } from './calendar.js';
import type { Postcode } from './postcodes.js';
import { readRules, RULE_KEYS, type Service, type Shop } from './rules.js';
import type { ShippingMethodRules, ShippingRules } from './types.js';

export type { ShippingMethod, ShippingMethodRules, ShippingRegion, ShippingRules } from './types.js';

/** Where a call asks to deliver to, or `undefined` for another country than the shop's. */
function destinationOf({ region, country }: ToolArgs, { postcodes }: Shop): Postcode | undefined {
  const text = need('region', region, toId, 'a code or postcode');
  if (!postcodes) return { code: fold(text) };
  if (!isBlank(country) && need('country', country, readCountry, 'a two-letter code') !== postcodes.country) return;
  return (
    postcodes.read(text) ?? refuse(`region: ${quote(text)} is no postcode of ${postcodes.country}`, 'invalid-region')
  );
}

/** What one service offers for a destination, if it goes there. */
function offerOf(service: Service, postcode: Postcode, now: number, shop: Shop): object | undefined {
  const region = service.regions.find(
    ({ match, exclude }) => match.some((fits) => fits(postcode)) && !exclude.some((fits) => fits(postcode)),
  );
  if (!region) return;
  const { day, cutoffAt } = nextDispatch(now, service, shop);
  return {
    ...service.method,
    earliestDate: arrival(day, region.min, service, shop),
    latestDate: arrival(day, region.max, service, shop),
    cutoffAt: cutoffAt.toISOString(),
  };
}

/** Gives `get_delivery` from a shop's cutoffs, working days, holidays and regions. Throws if a rule is unreadable. */
export function createShippingRulesClient(rules: ShippingRules | ShippingMethodRules): ToolClient {
  const settings = readSettings(rules, ...RULE_KEYS);
  const { shop, services } = readRules({ ...rules });
  const { timeZone } = shop;
  return createToolClient(
    {
      get_delivery(args, context) {
        const postcode = destinationOf(args, shop);
        const now = (context?.clock ?? settings.clock ?? Date.now)();
        const offers = postcode ? services.flatMap((service) => offerOf(service, postcode, now, shop) ?? []) : [];
        if (!offers.length) return { covered: false, cutoffAt: null, timeZone };
        return { covered: true, ...(services[0]!.method ? { options: offers } : offers[0]), timeZone };
      },
    },
    { key: identity(['shipping-rules', rules]), ...settings },
  );
}
