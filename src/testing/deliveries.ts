import type { Clock, ToolHandler } from '../core/index.js';
import type { Fault } from './clients.js';

/** The instant at which every delivery scenario starts: 10:00 on 8 November 2026 in Shanghai. */
export const DELIVERY_START = 1_794_103_200_000;

/** Shanghai is eight hours ahead of UTC all year, so its days can be counted in milliseconds. */
const SHANGHAI_OFFSET = 28_800_000;
const DAY_MS = 86_400_000;
const CUTOFF = '16:00:00+08:00';
const TRANSIT_DAYS: Partial<Record<string, number>> = { A: 1, B: 3 };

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
      const transit = TRANSIT_DAYS[name];
      const stamp = { timeZone: 'Asia/Shanghai', sourceId: `carrier:${name}` };
      if (!transit) return { covered: false, ...stamp };
      const wait = clock() < Date.parse(`${dayAfter(0)}T${CUTOFF}`) ? 0 : 1;
      const cutoffAt = `${dayAfter(wait)}T${CUTOFF}`;
      return { covered: true, earliestDate: dayAfter(wait + transit), cutoffAt, ...stamp };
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

const stock = (fault: Fault): Fault[] => [{ tool: 'get_stock', ...fault }];
const delivery = (region: string, fault: Fault): Fault[] => [{ tool: 'get_delivery', args: { region }, ...fault }];

/** The carrier goes on quoting this cutoff once it has passed, so asking again does not help. */
const LAST_CALL = { covered: true, earliestDate: '2026-11-09', cutoffAt: '2026-11-08T10:03:00+08:00' };

const scenarios = {
  normal: { region: 'A', faults: [] },
  'zero-stock': { region: 'A', faults: stock({ result: { quantity: 0, sourceId: 'warehouse:SKU-01' } }) },
  'not-covered': { region: 'B', faults: delivery('B', { result: { covered: false } }) },
  'stock-timeout': { region: 'A', faults: stock({ hang: true, times: 1 }) },
  'delivery-timeout': { region: 'A', faults: [{ tool: 'get_delivery', hang: true, times: 1 }] },
  stale: { region: 'A', faults: stock({ result: { quantity: 12, checkedAt: '2026-11-08T09:20:00+08:00' }, times: 1 }) },
  'cutoff-passes': { region: 'A', laterTime: LAST_CALL.cutoffAt, faults: delivery('A', { result: LAST_CALL }) },
  'later-date': { region: 'B', faults: [] },
  'region-changes': { region: 'A', laterRegion: 'B', faults: delivery('A', { delay: 2000, times: 1 }) },
} as const;

/** Apply a scenario's `laterRegion` before the verdict, and its `laterTime` after. Set `time-zone="Asia/Shanghai"`. */
export const deliveryScenarios: Readonly<Record<keyof typeof scenarios, DeliveryScenario>> = scenarios;
