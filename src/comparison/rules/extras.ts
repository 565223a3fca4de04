/** What a table loads only where it is used: `*`, a plan, and the rarer types of field. */
import '../../core/values/rare-types.js';

export { readAttributes } from './attributes.js';
export { gatePlan, readPlan } from './plan.js';
export { attributeCell, readListedFields, takenLabels, WildcardExpander } from './wildcard.js';
