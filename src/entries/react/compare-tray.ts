import { createElement, forwardRef } from 'react';
import { CompareTray as Element, type CompareTrayEventMap } from '../define/compare-tray.js';
import { wrap, type Wrapper } from './wrap.js';

const Wrapped = wrap<Element, CompareTrayEventMap>('CompareTray', 'compare-tray', Element, {
  onProductBuy: 'product-buy',
  onProductOpen: 'product-open',
});

/**
 * A server renders none of the properties, and a tray without them would show the wrong list, or open a share link
 * that is the page's to show. @lit/react removes this attribute once it has set them.
 */
const WAIT_FOR_PROPERTIES = { 'defer-hydration': '' };

/** The element that the component's `ref` holds. */
export type CompareTray = Element;

/** A bar with the products in the visitor's compare list, which opens their comparison. */
export const CompareTray: Wrapper<Element, CompareTrayEventMap> = forwardRef(function CompareTray(props, ref) {
  return createElement(Wrapped, { ...props, ...WAIT_FOR_PROPERTIES, ref });
});
