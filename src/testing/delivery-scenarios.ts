import type { ToolHandler } from '../core/tools/client.js';
import type { Clock } from '../core/tools/types.js';
import { DAY_MS } from '../core/values/time.js';
import type { Fault } from './mock-client.js';

/** The instant at which every delivery scenario starts: 10:00 on 8 November 2026 in Shanghai. */
export const DELIVERY_START = 1_794_103_200_000;

/** Shanghai is eight hours ahead of UTC all year, so its days can be counted in milliseconds. */
const SHANGHAI_OFFSET = 28_800_000;
const CUTOFF = '16:00:00+08:00';
const TRANSIT_DAYS = new Map([
  ['A', 1],
  ['B', 3],
]);

/**
 * A made-up shop in Shanghai with twelve of `SKU-01`. It ships every day at 16:00, in one day to region `A`, in three
 * to `B`, and nowhere else. Give the same `clock` to `createMockClient`.
 */
export function createDeliveryTools(clock: Clock = () => DELIVERY_START): Record<string, ToolHandler> {
  const dayAfter = (days: number): string =>
    new Date(clock() + SHANGHAI_OFFSET + days * DAY_MS).toISOString().slice(0, 10);
  return {
    get_stock: ({ productId }) => (productId === 'SKU-01' ? { quantity: 12, sourceId: 'warehouse:SKU-01' } : null),
    get_delivery({ region }) {
      const name = String(region).toUpperCase();
      const transit = TRANSIT_DAYS.get(name);
      const stamp = { timeZone: 'Asia/Shanghai', sourceId: `carrier:${name}` };
      if (!transit) return { covered: false, ...stamp };
      const wait = clock() < Date.parse(`${dayAfter(0)}T${CUTOFF}`) ? 0 : 1;
      return {
        covered: true,
        earliestDate: dayAfter(wait + transit),
        cutoffAt: `${dayAfter(wait)}T${CUTOFF}`,
        ...stamp,
      };
    },
  };
}

/** A way in which a check of `SKU-01` can go. Give `faults` to `createMockClient`, and `region` to the element. */
export interface DeliveryScenario {
  readonly faults: readonly Fault[];
  readonly region: string;
  /** Move the clock to this instant once the first verdict shows. */
  readonly laterTime?: string;
  /** Change to this region while the first delivery call is on its way. */
  readonly laterRegion?: string;
}

const scenarios = {
  normal: { region: 'A', faults: [] },
  'zero-stock': { region: 'A', faults: [{ tool: 'get_stock', result: { quantity: 0, sourceId: 'warehouse:SKU-01' } }] },
  'not-covered': { region: 'B', faults: [{ tool: 'get_delivery', args: { region: 'B' }, result: { covered: false } }] },
  'stock-timeout': { region: 'A', faults: [{ tool: 'get_stock', hang: true, times: 1 }] },
  'delivery-timeout': { region: 'A', faults: [{ tool: 'get_delivery', hang: true, times: 1 }] },
  stale: {
    region: 'A',
    faults: [{ tool: 'get_stock', result: { quantity: 12, checkedAt: '2026-11-08T09:20:00+08:00' }, times: 1 }],
  },
  // The carrier goes on quoting the cutoff that has passed, so asking again does not help.
  'cutoff-passes': {
    region: 'A',
    laterTime: '2026-11-08T10:03:00+08:00',
    faults: [
      {
        tool: 'get_delivery',
        args: { region: 'A' },
        result: { covered: true, earliestDate: '2026-11-09', cutoffAt: '2026-11-08T10:03:00+08:00' },
      },
    ],
  },
  'later-date': { region: 'B', faults: [] },
  'region-changes': {
    region: 'A',
    laterRegion: 'B',
    faults: [{ tool: 'get_delivery', args: { region: 'A' }, delay: 2000, times: 1 }],
  },
} as const;

/** Some results name no zone, so give the element `time-zone="Asia/Shanghai"`. */
export const deliveryScenarios: Readonly<Record<keyof typeof scenarios, DeliveryScenario>> = scenarios;
