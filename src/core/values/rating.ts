import { isBlank, isData } from '../data.js';
import type { TextFact } from '../../checking/rules/types.js';
import type { Descriptor } from './descriptor.js';
import type { Field } from './field.js';
import { counting, formatNumber } from './intl.js';
import { readInteger, readNumber, tidy } from './scalars.js';

export interface Rating {
  /** From 0 to `max`. */
  readonly value: number;
  readonly max: number;
  /** How many reviews it rests on. */
  readonly count?: number;
}

const DEFAULT_MAX = 5;

const shareOf = ({ value, max }: Rating): number => tidy(value / max);

function ratingFacts({ value, max, count }: Rating, { key, label = key }: Field): TextFact[] {
  // In a text, reviews are what is counted, so that word must not name the rating itself.
  const isOverall = /review|评[价论]|^(rating|评分)$/i.test(label);
  const names = isOverall
    ? ['rating', 'customer rating', '评分', '用户评分']
    : [label, `${label} rating`, `${label}评分`];
  const aliases = names.flatMap((name) => [name, `${name} per ${max}`]);
  const rating = { label: names[0]!, aliases, value, basis: `out of ${max}` };
  // "The highest reviews" may mean the rating, so counts are not compared.
  const reviews = { label: 'reviews', aliases: ['评价', '评论'], value: count!, basis: `${count}` };
  return count && isOverall ? [rating, reviews] : [rating];
}

export const ratingType: Descriptor<Rating> = {
  carrier: 'value',
  // Shops send 0 stars for a product that nobody has reviewed.
  isMissing: (raw) => isData(raw) && readNumber(raw.count) === 0,
  read(raw) {
    const given = isData(raw) ? raw : { value: raw };
    const value = readNumber(given.value);
    const max = isBlank(given.max) ? DEFAULT_MAX : readNumber(given.max);
    if (value === undefined || !max || value < 0 || value > max) return;
    const count = readInteger(given.count) ?? 0;
    return count > 0 ? { value, max, count } : { value, max };
  },
  expected: () => `a number from 0 to ${DEFAULT_MAX}, or { value, max }`,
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
  notes: ({ count }, _, { t, locale }) =>
    count
      ? [
          {
            kind: 'count',
            text: t(count > 1 ? 'value.reviews' : 'value.review', counting(count, locale)),
          },
        ]
      : [],
  facts: ratingFacts,
};
