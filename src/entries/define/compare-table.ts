import { define } from '../../base/define.js';
import { CompareTable, type CompareTableEventMap } from '../../comparison/elements/compare-table/compare-table.js';

define('compare-table', CompareTable);

export { CompareTable, type CompareTableEventMap };
export type { ProductBuyEvent } from '../../comparison/elements/compare-table/purchases.js';
export type {} from '../globals.js';
