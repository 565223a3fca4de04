import { isData } from '../../core/data.js';
import { descriptorOf } from '../../core/values/field-types.js';
import type { Field } from '../../core/values/fields.js';
import { cellOf } from './rows.js';
import type { RecordRow, RecordSort } from './types.js';

/** Values that have a size come first, then those that have only words, and last the cells with no value. */
const [SIZED, WORDED, LACKING] = [0, 1, 2];

interface SortKey {
  readonly tier: number;
  /** Sizes compare only within one basis, such as one currency. */
  readonly basis?: string;
  readonly size?: number;
  readonly words?: string;
}

function sortKey(row: RecordRow, field: Field): SortKey {
  const { value } = cellOf(row, field);
  if (value === undefined) return { tier: LACKING };
  const type = descriptorOf(field);
  const size = type.rank?.(value, field) ?? type.figure?.(value);
  if (size !== undefined) return { tier: SIZED, basis: type.basis?.(value), size };
  return { tier: WORDED, words: isData(value) ? undefined : `${value}` };
}

/** Sorts by one field. Unknown values come last in both directions, and equal ones keep their order. */
export function sortRows(
  rows: readonly RecordRow[],
  field: Field,
  direction: RecordSort['direction'],
  locale?: string,
): RecordRow[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const sign = direction === 'desc' ? -1 : 1;
  const byValue = (a: SortKey, b: SortKey): number =>
    a.tier === SIZED ? a.size! - b.size! : compare(a.words ?? '', b.words ?? '');
  return rows
    .map((row) => ({ row, ...sortKey(row, field) }))
    .sort(
      (a, b) =>
        a.tier - b.tier || (a.basis === b.basis ? 0 : compare(a.basis ?? '', b.basis ?? '')) || sign * byValue(a, b),
    )
    .map(({ row }) => row);
}

/**
 * Whether a tool's rows can be in the order that it was asked for. Rows with no value may be anywhere, and words may be
 * in a reader's order or in a database's.
 */
export function isInOrder(
  rows: readonly RecordRow[],
  field: Field,
  direction: RecordSort['direction'],
  locale?: string,
): boolean {
  const sized = rows.map((row) => sortKey(row, field)).filter(({ tier }) => tier === SIZED);
  const words = rows.map((row) => cellOf(row, field).value).filter((value) => typeof value === 'string');
  const sign = direction === 'desc' ? -1 : 1;
  const follows = <Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): boolean =>
    items.every((item, index) => !index || sign * compare(items[index - 1]!, item) <= 0);
  const byCode = (a: string, b: string): number => +(a > b) - +(a < b);
  const orders = [
    byCode,
    (a: string, b: string) => byCode(a.toLowerCase(), b.toLowerCase()),
    ...[{}, { numeric: true }, { ignorePunctuation: true }].map(
      (options) => new Intl.Collator(locale, { sensitivity: 'base', ...options }).compare,
    ),
  ];
  if (sized.length && follows(sized, (a, b) => (a.basis === b.basis ? a.size! - b.size! : 0))) return true;
  return words.length ? orders.some((order) => follows(words, order)) : !sized.length;
}
