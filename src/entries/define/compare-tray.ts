import { CompareTray } from '../../comparison/elements/compare-tray/compare-tray.js';
import { define } from '../../base/define.js';

define('compare-tray', CompareTray);

export { CompareTray };
export type { CompareTrayEventMap } from '../../comparison/elements/event-map.js';

declare global {
  interface HTMLElementTagNameMap {
    'compare-tray': CompareTray;
  }
}

export type {} from '../bubbled-events.js';
