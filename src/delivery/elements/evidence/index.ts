/** What is behind a check's fold. It loads when that opens. */
export { styles } from './styles.js';
export { cardsView } from './view.js';
