import type { ValueNote, ValueWording } from './descriptor.js';
import { counting, formatDate } from './intl.js';
import type { Stock } from './stock.js';

export const isSoldOut = ({ availability }: Stock): boolean => availability === 'out_of_stock';

/** Goods that the shop has or expects, and yet does not sell, not even on their own page. */
export const isWithheld = (stock: Stock): boolean =>
  stock.purchasable === false && !stock.buyOnPage && !isSoldOut(stock);

/** Stock in a word or two, such as "Few left". */
export function stockWords(stock: Stock, { t }: ValueWording): string {
  if (isWithheld(stock)) return t('stock.not-for-sale');
  return t(stock.low && stock.availability === 'in_stock' ? 'stock.low' : `stock.${stock.availability}`);
}

/** What goes with those words: the count, the smallest order, and the day that goods are expected. */
export function stockNotes(stock: Stock, { t, locale }: ValueWording): ValueNote[] {
  const { availability, quantity, atLeast, minOrder = 1, availableFrom } = stock;
  const notes: ValueNote[] = [];
  const add = (kind: ValueNote['kind'], key: string, count: number): unknown =>
    notes.push({ kind, text: t(key, counting(count, locale)) });
  if (isWithheld(stock)) return notes;
  if (quantity) add('count', 'stock.count', quantity);
  if (atLeast) add('count', 'stock.at-least', atLeast);
  if (minOrder > 1 && !isSoldOut(stock)) add('order', 'stock.min-order', minOrder);
  if (availableFrom && availability !== 'in_stock') {
    notes.push({ kind: 'date', text: t('stock.available-from', { date: formatDate(availableFrom, locale) }) });
  }
  return notes;
}
