/** What an element of your own is made from. The kit's elements are made from the same. */
export { css, html, nothing } from 'lit';
export { GroundedElement } from '../base/grounded-element.js';
export { Localizer } from '../base/localizer.js';
export { QueryElement } from '../base/query-element.js';
export { type Stated, stateView, type StateViewOptions } from '../base/state-view.js';
export { theme } from '../base/theme.js';
export { isolate } from '../core/bidi.js';
export type { Texts } from '../base/wording/types.js';
export type { Wording } from '../base/wording/wording.js';
