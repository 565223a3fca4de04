// What comparisons and record lists share: fields, and cells in short words such as `known 104` or `unknown/stale`.
import fc from 'fast-check';
import { stateOf } from '../../helpers/core.js';

const DEFAULT_AGES = { price: 3_600_000, weightGrams: Infinity, stock: 300_000 };

export const fieldLists = fc.constantFrom(
  [{ key: 'price' }, { key: 'weightGrams' }, { key: 'stock' }],
  [{ key: 'stock' }],
  [{ key: 'stock', maxAge: 5000 }, { key: 'weightGrams' }],
  [{ key: 'weightGrams' }, { key: 'price', maxAge: 20_000 }],
);

export const maxAgeOf = ({ key, maxAge }) => maxAge ?? DEFAULT_AGES[key];

export const words = (...parts) => parts.filter((part) => part || part === 0).join(' ');

/** A snapshot's cell, with the figure that a page would show. */
export function cellWords(cell) {
  const { value } = cell;
  return words(stateOf(cell), typeof value === 'object' ? (value.amount ?? (value.quantity || '')) : value);
}
