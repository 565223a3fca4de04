/** What a table loads only where it is used: `*`, a plan, and the rarer types of field. */
import '../../core/values/rare-types.js';

export { readPlan } from './plan.js';
export { readListedFields, wildcardIn } from './wildcard.js';
