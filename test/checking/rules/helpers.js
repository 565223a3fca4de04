import { expect } from 'chai';
import { checkSpans } from '../../../src/checking/rules/check.ts';

const SIGNS = { supported: '+', quoted: '=', unsupported: '?', contradicted: '!' };

export const plain = (annotated) => annotated.replace(/«.|»/g, '');

/**
 * Holds a text against its notes: `«+supported»`, `«=quoted»`, `«?unsupported»`, `«!contradicted»`, or `«-refused»`
 * in either way. A note has to meet a span with its verdict. Nothing outside the notes may be refused.
 */
export function faultOf(annotated, evidence, options) {
  const text = plain(annotated);
  const spans = checkSpans(text, evidence, options);
  const notes = Array.from(annotated.matchAll(/«(.)([^»]*)»/g), ({ 1: sign, 2: words, index }, count) => ({
    sign,
    own: spans.filter(({ start, end }) => start < index - 3 * count + words.length && index - 3 * count < end),
  }));
  const fits = ({ sign, own }) =>
    '+='.includes(sign)
      ? own.length && own.every(({ verdict }) => SIGNS[verdict] === sign)
      : own.some(({ verdict }) => (sign === '-' ? '?!' : sign).includes(SIGNS[verdict]));
  const isStray = (span) => '?!'.includes(SIGNS[span.verdict]) && !notes.some(({ own }) => own.includes(span));
  if (notes.every(fits) && !spans.some(isStray)) return;
  return `${annotated} gave ${spans.map(({ start, end, verdict }) => SIGNS[verdict] + text.slice(start, end)).join(' | ')}`;
}

/** Checks each annotated text, and names all that fail. */
export const expectSpans = (evidence, texts, options) =>
  expect(texts.flatMap((text) => faultOf(text, evidence, options) ?? [])).to.eql([]);

export const call = (name, args, result, checkedAt) => ({ name, args, result, checkedAt });
export const user = (text) => ({ role: 'user', text });

/** Noon on Monday, 9 November 2026, in Shanghai. */
export const NOW = Date.parse('2026-11-09T04:00:00Z');

const bag = (productId, name, dollars, weightGrams, quantity, checkedAt) => [
  call(
    'get_product_specs',
    { productId },
    { name, price: { amount: dollars * 100, currency: 'USD' }, weightGrams },
    checkedAt,
  ),
  call('get_stock', { productId }, { quantity, ...(!quantity && { availableFrom: '2027-01-18' }) }, checkedAt),
];

/** Three bags and a delivery, from the kit's own tools. */
export const shop = (checkedAt) => [
  ...bag('metro', 'Metro', 59, 780, 12, checkedAt),
  ...bag('ridge', 'Ridge', 129, 1110, 0, checkedAt),
  ...bag('cloud', 'Cloud', 39, 450, 3, checkedAt),
  call(
    'get_delivery',
    { productId: 'metro', region: 'A' },
    { covered: true, earliestDate: '2026-11-10', cutoffAt: '2026-11-09T16:00:00+08:00', timeZone: 'Asia/Shanghai' },
    checkedAt,
  ),
];
