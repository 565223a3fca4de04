import { comparison } from './comparison.js';
import { delivery } from './delivery.js';
import { records } from './records.js';

/**
 * Each kind of query gives the campaign its `inputs` and `reply` to draw from, and the model its own rules: `calls`,
 * `answer` and `expected`. Only `query` and `viewOf`, which drive and read the kit, use any of the kit's code.
 */
export const kinds = [comparison, delivery, records];
