/** What an element of your own is made from. The kit's elements are made from the same. */
export { css, html, nothing } from 'lit';
export { GroundedElement } from '../elements/shared/grounded-element.js';
export { Localizer } from '../elements/shared/localizer.js';
export { QueryElement } from '../elements/shared/query-element.js';
export { type Stated, stateView, type StateViewOptions } from '../elements/shared/state-view.js';
export { theme } from '../elements/shared/theme.js';
export { isolate } from '../core/bidi.js';
export type { Texts } from '../locales/types.js';
export type { Wording } from '../locales/wording.js';
