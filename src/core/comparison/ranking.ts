import { isKnown } from '../states.js';
import { type Cell, magnitude } from '../values/cell.js';
import type { Field } from '../values/fields.js';
import type { Money } from '../values/money.js';
import type { ComparedProduct } from './types.js';

const cellsOf = (products: readonly ComparedProduct[], field: Field): Cell[] | undefined =>
  products.every(({ cells }) => isKnown(cells[field.key]!))
    ? products.map(({ cells }) => cells[field.key]!)
    : undefined;

/** One figure for each product, if they can be compared: all known, all with a size, all in one currency. */
export function comparableFigures(products: readonly ComparedProduct[], field: Field): number[] | undefined {
  const cells = cellsOf(products, field);
  if (!cells || new Set(cells.map(({ value }) => (value as Money).currency)).size > 1) return;
  const figures = cells.map(({ value }) => magnitude(value, field.type));
  return figures.every((figure) => figure !== undefined) ? figures : undefined;
}

/** The ids of the products that are best in a field. Ties all win; where all are equal, nobody does. */
export function bestProducts(products: readonly ComparedProduct[], field: Field): string[] {
  const figures = field.better && comparableFigures(products, field);
  if (!figures) return [];
  const best = (field.better === 'lower' ? Math.min : Math.max)(...figures);
  const winners = products.filter((_, index) => figures[index] === best);
  return winners.length < products.length ? winners.map(({ id }) => id) : [];
}

/** Whether several products are known to be equal in a field. Unknowns are not, nor are two "from" prices. */
export function isSameForAll(products: readonly ComparedProduct[], field: Field): boolean {
  const cells = products.length > 1 && cellsOf(products, field);
  if (!cells || cells.some(({ value }) => (value as Money).from)) return false;
  return new Set(cells.map(({ value }) => JSON.stringify(value))).size === 1;
}

/** How many cells there are in each state, with `zero` counted as known. */
export function countCells(products: readonly ComparedProduct[]): Record<'known' | 'unknown' | 'blocked', number> {
  const counts = { known: 0, unknown: 0, blocked: 0 };
  for (const product of products) {
    for (const cell of Object.values(product.cells)) {
      if (isKnown(cell)) counts.known++;
      else if (cell.state === 'unknown' || cell.state === 'blocked') counts[cell.state]++;
    }
  }
  return counts;
}
