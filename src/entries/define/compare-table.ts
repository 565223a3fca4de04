import { CompareTable } from '../../comparison/elements/compare-table/compare-table.js';
import { define } from '../../base/define.js';

define('compare-table', CompareTable);

export { CompareTable };
export type { ProductBuyEvent } from '../../comparison/elements/compare-table/purchases.js';
export type { CompareTableEventMap } from '../../comparison/elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'compare-table': CompareTable;
  }
}

export type {} from '../bubbled-events.js';
