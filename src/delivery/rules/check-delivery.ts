export { checkDelivery } from './query.js';
