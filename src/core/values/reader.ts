export type { Reader } from './scalars.js';
