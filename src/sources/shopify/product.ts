import { type Data, dig, isBlank, quote, readBoolean, readInteger, refuse, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { listOf } from '../shared/options.js';
import { type Attribute, notFound, type Product } from '../shared/shop.js';
import { aboveOne, bestStock, type ShopStock } from '../shared/stock.js';
import { common, joinText, objectsIn, toUrl } from '../shared/values.js';
import { toGrams } from '../shared/weights.js';
import { needsPlan, priceOf } from './price.js';

/** What was asked for, and what the reply does not say about itself. */
interface Request {
  readonly handle: string;
  readonly variantId?: string;
  readonly href?: string;
  readonly currency: unknown;
}

/** A reply lists no more variants than this, however many there are. */
const MAX_VARIANTS = 250;

function shelfOf(variant: Data): ShopStock {
  const available = readBoolean(variant.available);
  if (!available) return available === false ? { availability: 'out_of_stock' } : {};
  // `null` says that the stock is not tracked.
  if (!variant.inventory_management)
    return { availability: 'in_stock', unlimited: variant.inventory_management === null || undefined };
  const quantity = readInteger(variant.inventory_quantity);
  const backorders = variant.inventory_policy === 'continue' || undefined;
  if (quantity !== undefined && quantity > 0) return { quantity, availability: 'in_stock', backorders };
  if (!backorders) return { availability: 'in_stock' };
  // It sells below zero, so only a count can tell the shelf from a backorder.
  return quantity === undefined ? {} : { availability: 'backorder' };
}

function variantStock(product: Data, variant: Data): ShopStock {
  const rule = (name: string): number | undefined => readInteger(dig(variant, 'quantity_rule', name));
  return {
    ...shelfOf(variant),
    minOrder: aboveOne(rule('min')),
    maxOrder: rule('max') || undefined,
    orderStep: aboveOne(rule('increment')),
    ships: readBoolean(variant.requires_shipping) === false ? false : undefined,
    buyOnPage: needsPlan(product, variant) || undefined,
  };
}

/** The product's own `available` covers the variants that the reply leaves out. */
function productStock(product: Data, variants: readonly Data[], isCut: boolean): ShopStock {
  const best = bestStock(variants.map((variant) => variantStock(product, variant)));
  if (best.availability !== 'out_of_stock') return best;
  const available = readBoolean(product.available);
  if (available) return { availability: 'in_stock' };
  return isCut && available === undefined ? {} : best;
}

/** A product with no options has one all the same, called "Title". */
const isPlaceholder = ([label, values]: Attribute): boolean => label === 'Title' && `${values}` === 'Default Title';

export function readProduct(product: Data, { handle, variantId, href, currency }: Request): Product {
  const listed = objectsIn(product.variants);
  const chosen = listed.find(({ id }) => variantId !== undefined && toId(id) === variantId);
  const isCut = !chosen && listed.length >= MAX_VARIANTS;
  if (variantId !== undefined && !chosen) {
    if (isCut) refuse(`Shopify lists only ${listed.length} variants, and ${quote(variantId)} is not one`, 'missing');
    notFound(`${handle}:${variantId}`);
  }
  const variants = chosen ? [chosen] : listed;
  const shared = (key: string): unknown => (isCut ? undefined : common(variants.map((variant) => variant[key])));
  const options = listOf(product.options).map((option, index): Attribute => [
    dig(option, 'name') ?? option,
    isCut ? dig(option, 'values') : variants.map((variant) => variant[`option${index + 1}`]),
  ]);
  return {
    specs: {
      name: plainText(chosen?.name ?? product.title),
      image: toUrl(dig(chosen, 'featured_image', 'src') ?? product.featured_image, href),
      href,
      price: priceOf(product, variants, !chosen, currency),
      weightGrams: toGrams(shared('weight'), 'g'),
      variants: listed
        .filter(({ id }) => toId(id))
        .map(({ id, title, option1, option2, option3 }) => ({
          id: `${handle}:${id}`,
          label: joinText(isBlank(title) ? [option1, option2, option3] : [title]) || `${id}`,
        })),
    },
    attributes: options.filter((option) => !isPlaceholder(option)),
    details: [
      ['vendor', product.vendor],
      ['type', product.type],
      ['tags', product.tags],
      ['sku', shared('sku')],
      ['barcode', shared('barcode')],
      ...options,
    ],
    stock: chosen ? variantStock(product, chosen) : productStock(product, variants, isCut),
  };
}
