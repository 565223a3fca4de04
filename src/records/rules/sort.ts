import { isData } from '../../core/data.js';
import { descriptorOf } from '../../core/values/field-types.js';
import type { Field } from '../../core/values/field.js';
import { cellOf } from './read.js';
import type { RecordRow, RecordSort } from './types.js';

type Direction = RecordSort['direction'];
type Order<Item> = (a: Item, b: Item) => number;

/** A row, and what it is sorted by. Sizes compare only within one basis, such as one currency. */
type Keyed = { row: RecordRow; tier: number; size: number; basis: string; words: string };

/** Values that have a size come first, then those that have only words, and last the cells with no value. */
const [SIZED, WORDED, LACKING] = [0, 1, 2];

function keyed(row: RecordRow, field: Field): Keyed {
  const { value } = cellOf(row, field);
  if (value === undefined) return { row, tier: LACKING, size: 0, basis: '', words: '' };
  const type = descriptorOf(field);
  const size = type.rank?.(value, field) ?? type.figure?.(value);
  const words = isData(value) ? '' : `${value}`;
  return { row, tier: size === undefined ? WORDED : SIZED, size: size ?? 0, basis: type.basis?.(value) ?? '', words };
}

const byCode: Order<string> = (a, b) => +(a > b) - +(a < b);

/** Sorts by one field. Unknown values come last in both directions, and equal ones keep their order. */
export function sortRows(rows: readonly RecordRow[], field: Field, direction: Direction, locale?: string): RecordRow[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const sign = direction === 'desc' ? -1 : 1;
  const byValue: Order<Keyed> = (a, b) => (a.tier === SIZED ? a.size - b.size : compare(a.words, b.words));
  return rows
    .map((row) => keyed(row, field))
    .sort((a, b) => a.tier - b.tier || byCode(a.basis, b.basis) || sign * byValue(a, b))
    .map(({ row }) => row);
}

/**
 * Whether a tool's rows can be in the order that it was asked for. Rows with no value may be anywhere, and words may be
 * in a reader's order or in a database's.
 */
export function isInOrder(rows: readonly RecordRow[], field: Field, direction: Direction, locale?: string): boolean {
  const ascending = direction === 'desc' ? [...rows].reverse() : rows;
  const follows = <Item>(items: readonly Item[], order: Order<Item>): boolean =>
    items.every((item, index) => !index || order(items[index - 1]!, item) <= 0);
  const sized = ascending.map((row) => keyed(row, field)).filter(({ tier }) => tier === SIZED);
  if (sized.length && follows(sized, (a, b) => (a.basis === b.basis ? a.size - b.size : 0))) return true;
  const words = ascending.map((row) => cellOf(row, field).value).filter((value) => typeof value === 'string');
  if (!words.length) return !sized.length;
  const collators = [{}, { numeric: true }, { ignorePunctuation: true }].map(
    (options) => new Intl.Collator(locale, { sensitivity: 'base', ...options }).compare,
  );
  const byLowerCase: Order<string> = (a, b) => byCode(a.toLowerCase(), b.toLowerCase());
  return [byCode, byLowerCase, ...collators].some((order) => follows(words, order));
}
