import { fold, identity, toId } from '../../core/data.js';
import { createToolClient } from '../../core/tools/client.js';
import type { ToolClient } from '../../core/tools/types.js';
import { need, readSettings } from '../shared/options.js';
import { addWorkingDays, nextDispatch, toDate } from './calendar.js';
import { readRules, type ShippingRules } from './rules.js';

export type { ShippingRegion, ShippingRules } from './rules.js';

const matches = (pattern: string, region: string): boolean =>
  pattern.endsWith('*') ? region.startsWith(pattern.slice(0, -1)) : region === pattern;

/** Gives `get_delivery` from a shop's cutoffs, working days, holidays and regions. Throws if a rule is unreadable. */
export function createShippingRulesClient(options: ShippingRules): ToolClient {
  const settings = readSettings(options, 'timeZone', 'cutoff', 'workingDays', 'holidays', 'handlingDays', 'regions');
  const rules = readRules(options);
  const { timeZone } = rules;
  return createToolClient(
    {
      get_delivery(args, context) {
        const region = fold(need('region', args.region, toId, 'a code or postcode'));
        const transit = rules.regions.find(({ match }) => match.some((pattern) => matches(pattern, region)));
        if (!transit) return { covered: false, cutoffAt: null, timeZone };
        const { day, cutoffAt } = nextDispatch((context?.clock ?? settings.clock ?? Date.now)(), rules);
        const arrival = (days: number): string => toDate(addWorkingDays(day, rules.handlingDays + days, rules));
        return {
          covered: true,
          earliestDate: arrival(transit.min),
          latestDate: arrival(transit.max),
          cutoffAt: cutoffAt.toISOString(),
          timeZone,
        };
      },
    },
    { key: identity(['shipping-rules', options]), ...settings },
  );
}
