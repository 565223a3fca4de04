import { ToolActivity as Element } from '../define/tool-activity.js';
import { wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type ToolActivity = Element;

/** A trace of tool calls. */
export const ToolActivity = wrap<Element>('ToolActivity', 'tool-activity', Element, {});
