import { CompareTray as Element, type CompareTrayEventMap } from '../define/compare-tray.js';
import { wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type CompareTray = Element;

/** A bar with the products in the visitor's compare list, which opens their comparison. */
export const CompareTray = wrap<Element, CompareTrayEventMap>('CompareTray', 'compare-tray', Element, {
  onProductBuy: 'product-buy',
  onProductOpen: 'product-open',
});
