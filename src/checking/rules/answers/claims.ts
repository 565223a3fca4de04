import { areEqual, comparableFigures } from '../../../comparison/rules/ranking.js';
import type { ComparedProduct, ComparisonSnapshot } from '../../../comparison/rules/types.js';
import { identity, toId } from '../../../core/data.js';
import { isKnown } from '../../../core/states.js';
import type { Field } from '../../../core/values/fields.js';
import type { Claim } from './types.js';

const isPairwise = ({ kind }: Claim): boolean => kind === 'lower' || kind === 'higher' || kind === 'same';

/** The cells that a claim rests on: one field of some products, the claim's own product first. */
export interface Grounds {
  readonly field: Field;
  readonly products: readonly ComparedProduct[];
}

/** `undefined` where the claim names a product or a field that the snapshot lacks. */
export function groundsOf(claim: Claim, { products, fields }: ComparisonSnapshot): Grounds | undefined {
  const [own, other] = [claim.productId, claim.otherProductId].map((id) =>
    products.find((product) => product.id === toId(id)),
  );
  const field = fields.find(({ key }) => key === toId(claim.field));
  if (!own || !field || (!other && (isPairwise(claim) || toId(claim.otherProductId)))) return;
  const isSuperlative = claim.kind === 'lowest' || claim.kind === 'highest';
  const others = isPairwise(claim) ? [other!] : products.filter((product) => isSuperlative && product !== own);
  return { field, products: [own, ...others] };
}

/** Whether a claim is true, or `undefined` where the evidence cannot say. */
export function judgeClaim(claim: Claim, snapshot: ComparisonSnapshot): boolean | undefined {
  const grounds = groundsOf(claim, snapshot);
  if (!grounds) return;
  const { kind } = claim;
  const { field, products } = grounds;
  const cell = products[0]!.cells[field.key]!;
  if (kind === 'value') return isKnown(cell) || undefined;
  if (kind === 'unknown') return cell.state === 'unknown' || cell.state === 'blocked';
  if (kind === 'same') return areEqual(products, field);

  const [own, ...others] = comparableFigures(products, field) ?? [];
  if (own === undefined) return;
  // A tie is still the lowest, and is not lower.
  const isLow = kind.startsWith('low');
  return others.every((other) => (own === other ? !isPairwise(claim) : own < other === isLow));
}

/** Each claim once, with its ids as strings and `otherProductId` only where it counts. */
export function distinctClaims(claims: readonly Claim[]): Claim[] {
  const clean = claims.map((claim) => ({
    kind: claim.kind,
    productId: `${claim.productId}`,
    field: `${claim.field}`,
    otherProductId: isPairwise(claim) ? `${claim.otherProductId}` : null,
  }));
  return [...new Map(clean.map((claim) => [identity(claim), claim])).values()];
}
