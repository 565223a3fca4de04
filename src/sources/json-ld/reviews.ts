import type { Data } from '../../core/adapting.js';
import type { Product } from '../shared/shop.js';
import { readFigure } from '../shared/values.js';
import { literalOf } from './vocabulary.js';

const figureOf = (given: unknown): unknown => readFigure(given) ?? given;

/** Microdata gives a count as the page shows it: `(12)`, or `1,204 reviews`. */
function countOf(given: unknown): unknown {
  const digits = /^\(?(\d+|\d{1,3}(?:[.,\s]\d{3})+)[\p{L}\s]*\)?$/u.exec(`${given}`)?.[1];
  return digits ? Number(digits.replace(/\D/g, '')) : figureOf(given);
}

/** Reads an `aggregateRating`. Its value may carry its scale, as `4.5/5` does. */
export function reviewsOf(rating: Data = {}): Product['specs']['reviews'] {
  const given = literalOf(rating, 'ratingValue');
  const [, share = given, scale = literalOf(rating, 'bestRating')] =
    /^([\d.,]+) ?(?:\/|out of) ?(\d+)(?: stars)?$/i.exec(`${given}`) ?? [];
  const [reviews, ratings] = ['reviewCount', 'ratingCount'].map((key) => countOf(literalOf(rating, key)));
  const [value, count] = [figureOf(share), reviews || (ratings ?? reviews)];
  // Shops send 0 stars for a product that nobody has reviewed.
  return count === 0 || (value === 0 && !count) ? undefined : { value, max: figureOf(scale), count };
}
