import { type Data, dig, isBlank, readBoolean, readNumber, readText, toId } from '../../core/adapting.js';
import { lowestPrice, toPrice, withTerms } from '../shared/prices.js';
import { listOf } from '../shared/options.js';
import { measureName } from '../shared/units.js';
import { objectsIn } from '../shared/values.js';

/** Shopify counts 100 to the unit in every currency, yen included. */
const PRICE_DIGITS = 2;

/** Whether a variant is sold only by subscription, or on some other selling plan. */
export const needsPlan = (product: Data, variant: Data): boolean =>
  !!(readBoolean(variant.requires_selling_plan) || readBoolean(product.requires_selling_plan));

/** The price in an offer, which is a variant or its allocation to a selling plan. */
function priceIn(offer: Data, variant: Data, currency: unknown, per?: string): unknown {
  const read = (price: unknown): unknown => toPrice(price, currency, PRICE_DIGITS);
  const measure = (key: string): unknown => dig(variant, 'unit_price_measurement', `reference_${key}`);
  const unitPrice = isBlank(offer.unit_price)
    ? undefined
    : {
        amount: dig(toPrice(offer.unit_price, currency, PRICE_DIGITS, 'rounded'), 'amount'),
        per: measureName(measure('value'), readText(measure('unit'))),
      };
  return withTerms(read(offer.price), { was: read(offer.compare_at_price), per, unitPrice });
}

/** Nobody can pay a variant's own price where it needs a plan. The plan's name is then what its price buys. */
function pricesOf(product: Data, variant: Data, currency: unknown): unknown[] {
  if (!needsPlan(product, variant)) return [priceIn(variant, variant, currency)];
  const plans = objectsIn(product.selling_plan_groups).flatMap(({ selling_plans }) => objectsIn(selling_plans));
  const prices = objectsIn(variant.selling_plan_allocations).flatMap((offer) => {
    const name = readText(plans.find(({ id }) => toId(id) === toId(offer.selling_plan_id))?.name);
    if (!name) return { selling_plan_id: offer.selling_plan_id ?? null, name: null };
    // A plan may charge another price after its first orders.
    const later = objectsIn(offer.price_adjustments).slice(1);
    return [offer, ...later].map((each) => priceIn(each, variant, currency, name));
  });
  return prices.length ? prices : [{ requires_selling_plan: true, selling_plan_allocations: [] }];
}

/** The price of these variants. For a whole product, its range also covers those that the reply leaves out. */
export function priceOf(product: Data, variants: readonly Data[], isWhole: boolean, currency: unknown): unknown {
  const range = isWhole && !needsPlan(product, {}) ? listOf([product.price_min, product.price_max]) : [];
  const unlisted = range.filter((end) => !variants.some(({ price }) => readNumber(price) === readNumber(end)));
  return lowestPrice([
    ...variants.flatMap((variant) => pricesOf(product, variant, currency)),
    ...unlisted.map((price) => priceIn({ price }, {}, currency)),
  ]);
}
