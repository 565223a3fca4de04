import type { Listen, QueryEventMap } from '../../base/event-map.js';
import type { ComparisonSnapshot } from '../rules/types.js';
import type { ProductBuyEvent } from './compare-table/purchases.js';

export interface CompareTableEventMap extends QueryEventMap<ComparisonSnapshot> {
  'product-remove': CustomEvent<{ productId: string }>;
  'product-change': CustomEvent<{ productId: string; nextProductId: string }>;
  'product-buy': ProductBuyEvent;
  'product-open': CustomEvent<{ productId: string; href: string }>;
  'differences-change': CustomEvent<{ differencesOnly: boolean }>;
}

/** Heard from the table in the tray's dialog. */
export type CompareTrayEventMap = Pick<CompareTableEventMap, 'product-buy' | 'product-open'>;

declare module './compare-table/compare-table.js' {
  interface CompareTable {
    addEventListener: Listen<CompareTableEventMap>;
    removeEventListener: Listen<CompareTableEventMap>;
  }
}
