import { isBlank, isData } from '../data.js';
import type { Descriptor } from './field.js';
import { counting, formatNumber } from './intl.js';
import { readInteger, readNumber, tidy } from './scalars.js';

export interface Rating {
  /** From 0 to `max`. */
  readonly value: number;
  readonly max: number;
  /** How many reviews it rests on. */
  readonly count?: number;
}

const shareOf = ({ value, max }: Rating): number => tidy(value / max);

export const ratingType: Descriptor<Rating> = {
  carrier: 'value',
  read(raw) {
    const given = isData(raw) ? raw : { value: raw };
    const count = readInteger(given.count);
    // Shops send 0 stars for a product that nobody has reviewed.
    if (count === 0) return null;
    const value = readNumber(given.value);
    const max = isBlank(given.max) ? 5 : readNumber(given.max);
    if (value === undefined || !max || value < 0 || value > max) return;
    return count && count > 0 ? { value, max, count } : { value, max };
  },
  expected: () => 'a number from 0 to 5, or { value, max }',
  figure: ({ value }) => value,
  rank: shareOf,
  same: (a, b) => shareOf(a) === shareOf(b),
  aside: ({ count }) => count,
  format: ({ value, max }, { digits }, { t, locale }) =>
    t('value.rating', {
      // An average such as 4.666666 shows as 4.67.
      value: formatNumber(digits === undefined ? Number(value.toFixed(2)) : value, locale, digits),
      max: formatNumber(max, locale),
    }),
  part: () => 'rating',
  notes: ({ count }, _, { t, locale }) =>
    count ? [{ kind: 'count', text: t(count > 1 ? 'value.reviews' : 'value.review', counting(count, locale)) }] : [],
};
