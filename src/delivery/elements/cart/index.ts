/** What a check of a cart needs. It loads on use. */
export { cartQuery } from '../../rules/cart/query.js';
export { linesView, styles } from './view.js';
export { cartCauseWords, cartVerdictWords } from './words.js';
