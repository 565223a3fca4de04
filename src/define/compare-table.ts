import { CompareTable } from '../elements/compare-table/compare-table.js';
import { define } from '../elements/shared/define.js';

define('compare-table', CompareTable);

export { CompareTable };
export type { CompareTableEventMap } from '../elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'compare-table': CompareTable;
  }
}
