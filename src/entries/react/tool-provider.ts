import { ToolProvider as Element, type ToolProviderEventMap } from '../define/tool-provider.js';
import { wrap } from './wrap.js';

/** The element that the component's `ref` holds. */
export type ToolProvider = Element;

/** Gives tools to the elements inside it. */
export const ToolProvider = wrap<Element, ToolProviderEventMap>('ToolProvider', 'tool-provider', Element, {
  onToolCall: 'tool-call',
  onAccountChange: 'account-change',
});
