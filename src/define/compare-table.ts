import { CompareTable } from '../elements/compare-table/compare-table.js';
import { define } from '../elements/shared/define.js';

define('compare-table', CompareTable);

export { CompareTable };

declare global {
  interface HTMLElementTagNameMap {
    'compare-table': CompareTable;
  }
}
