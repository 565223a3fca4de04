import { CompareToggle as Element } from '../define/compare-toggle.js';
import { wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type CompareToggle = Element;

/** A checkbox that puts a product in the visitor's compare list. */
export const CompareToggle = wrap<Element>('CompareToggle', 'compare-toggle', Element, {});
