import { isBlank, isData } from '../data.js';
import { readInteger, readText } from './scalars.js';
import type { Reader } from './reader.js';

const AVAILABILITIES = ['in_stock', 'out_of_stock', 'backorder', 'preorder'] as const;

export type Availability = (typeof AVAILABILITIES)[number];

export interface Stock {
  /** Absent where the shop does not count, or where its count disagrees with `availability`. */
  readonly quantity?: number;
  readonly availability: Availability;
}

const letters = (text = ''): string => text.replace(/[\s_-]/g, '').toLowerCase();

/** `in_stock`, `In Stock` and `InStock` are the same word. */
export const readAvailability: Reader<Availability> = (value) =>
  AVAILABILITIES.find((known) => letters(known) === letters(readText(value)));

/** Reads `{ quantity?, availability? }` or a bare quantity. */
export const readStock: Reader<Stock> = (value) => {
  const given = isData(value) ? value : { quantity: value };
  const quantity = readInteger(given.quantity);
  // A negative count means oversold in one shop and unlimited in the next.
  const counted = quantity !== undefined && quantity >= 0;
  if (isBlank(given.availability)) {
    return counted ? { quantity, availability: quantity ? 'in_stock' : 'out_of_stock' } : undefined;
  }
  const availability = readAvailability(given.availability);
  if (!availability) return;
  return counted && quantity > 0 === (availability === 'in_stock') ? { quantity, availability } : { availability };
};
