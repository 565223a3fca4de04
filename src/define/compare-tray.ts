import { CompareTray } from '../elements/compare-tray/compare-tray.js';
import { define } from '../elements/shared/define.js';

CompareTray.loadTable = () => import('./compare-table.js');
define('compare-tray', CompareTray);

export { CompareTray };
export type { CompareTrayEventMap } from '../elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'compare-tray': CompareTray;
  }
}
