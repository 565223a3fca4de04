import { CompareTable as Element, type CompareTableEventMap } from '../define/compare-table.js';
import { queryEvents, wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type CompareTable = Element;

/** Compares the products that a user chose, on values that tools give. */
export const CompareTable = wrap<Element, CompareTableEventMap>('CompareTable', 'compare-table', Element, {
  ...queryEvents,
  onProductRemove: 'product-remove',
  onProductChange: 'product-change',
  onProductBuy: 'product-buy',
  onProductOpen: 'product-open',
  onDifferencesChange: 'differences-change',
});
