import { CheckedText as Element } from '../define/checked-text.js';
import { wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type CheckedText = Element;

/** Shows a model's Markdown, with a mark in place of each figure that the evidence does not support. */
export const CheckedText = wrap<Element>('CheckedText', 'checked-text', Element, {});
