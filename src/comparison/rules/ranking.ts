import { identity } from '../../core/data.js';
import { isKnown } from '../../core/states.js';
import { type CellValue, descriptorOf } from '../../core/values/field-types.js';
import type { Ranking } from '../../core/values/field.js';
import type { Field } from '../../core/values/fields.js';
import type { ComparedProduct } from './types.js';

/** One value for each product, if all are known. */
const valuesOf = (products: readonly ComparedProduct[], { key }: Field): CellValue[] | undefined =>
  products.every(({ cells }) => isKnown(cells[key]!)) ? products.map(({ cells }) => cells[key]!.value!) : undefined;

/** One figure for each product, if they can be ranked: all known, all with a size, and all on one basis. */
export function comparableFigures(products: readonly ComparedProduct[], field: Field): number[] | undefined {
  const type = descriptorOf(field);
  const known = !field.attribute && valuesOf(products, field);
  const values = known && (type.toRank?.(known) ?? known);
  if (!values || new Set(values.map((value) => type.basis?.(value))).size > 1) return;
  const figures = values.map((value) => type.rank?.(value, field));
  return figures.every((figure) => figure !== undefined) ? figures : undefined;
}

/** What can be said of a product's value that is best in its field. */
export function rankingOf(best: CellValue, products: readonly ComparedProduct[], field: Field): Ranking {
  const { key, type, better } = field;
  const own = descriptorOf(field).ranking?.(best, valuesOf(products, field)!, better === 'lower');
  if (own) return own;
  if (better !== 'lower') return /^(capacity|volume)/i.test(key) ? 'largest' : 'highest';
  if (type === 'money') return /price/i.test(key) ? 'price' : 'lowest';
  return /^weight_?(in_?)?(grams|g|kg|lbs?|oz)?$/i.test(key) ? 'lightest' : 'lowest';
}

/** The ids of the products that are best in a field. Ties all win; where all are equal, nobody does. */
export function bestProducts(products: readonly ComparedProduct[], field: Field): string[] {
  const figures = field.better && comparableFigures(products, field);
  if (!figures) return [];
  const best = (field.better === 'lower' ? Math.min : Math.max)(...figures);
  const winners = products.filter((_, index) => figures[index] === best);
  return winners.length < products.length ? winners.map(({ id }) => id) : [];
}

/** Whether products are equal in a field. That cannot be told of unknowns, nor of two "from" prices. */
export function areEqual(products: readonly ComparedProduct[], field: Field): boolean | undefined {
  const { same = (a, b) => a === b } = descriptorOf(field);
  const [first, ...others] = valuesOf(products, field) ?? [];
  if (first === undefined) return;
  const truths = others.map((other) => same(first, other));
  return truths.includes(false) ? false : truths.every(Boolean) || undefined;
}

/** Whether a field shows no difference between several products, so that it can be hidden. */
export function isSameForAll(products: readonly ComparedProduct[], field: Field): boolean {
  if (products.length < 2 || !areEqual(products, field)) return false;
  const asides = valuesOf(products, field)!.map((value) => identity(descriptorOf(field).aside?.(value)));
  return new Set(asides).size === 1;
}

/** Whether every product has answered, and none has the field. A failed call leaves that open. */
export const isEmptyForAll = (products: readonly ComparedProduct[], { key }: Field): boolean =>
  products.every(({ cells }) => cells[key]!.reason === 'missing' || cells[key]!.state === 'not-applicable');
