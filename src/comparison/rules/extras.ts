/** What a table loads only where it is used: `*`, a plan, and the rarer types of field. */
import { descriptors } from '../../core/values/field-types.js';
import { type Rating, ratingType } from '../../core/values/rating.js';
import '../../core/values/rare-types.js';

export { readPlan } from './plan.js';
export { readListedFields, wildcardIn } from './wildcard.js';

/** Five stars from one review may top 4.8 from hundreds. They do rank first, but the badge says how little they rest on. */
const restsOnFew = ({ count = Infinity }: Rating, ratings: readonly Rating[]): boolean =>
  count < 10 && ratings.some((other) => other.count! >= 10 * count);

const { boolean, choice, date, datetime } = descriptors;
// "No", or the first of some options, is not low to a reader.
boolean!.ranking = choice!.ranking = () => 'pick';
date!.ranking = datetime!.ranking = (_best, _all, isLower) => (isLower ? 'earliest' : 'latest');
ratingType.ranking = (best, ratings, isLower) => !isLower && (restsOnFew(best, ratings) ? 'rating-few' : 'rating');
