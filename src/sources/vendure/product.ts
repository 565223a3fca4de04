import { type Data, dig, readInteger, readText, toId } from '../../core/adapting.js';
import { lowestPrice, toPrice, withTerms } from '../shared/prices.js';
import { type Attribute, notFound, type Product } from '../shared/shop.js';
import { bestStock, type ShopStock, toAvailability } from '../shared/stock.js';
import { common, joinText, objectsIn, term, toUrl } from '../shared/values.js';
import type { Storefront } from './options.js';

export interface ProductId {
  readonly slug: string;
  readonly variantId?: string;
}

/** Vendure works out tax to its own precision, which leaves fractions of a yen. Storefronts and payments round them. */
export function priceOf(variant: Data, { tax, moneyPrecision }: Storefront): unknown {
  const figure = tax === 'included' ? variant.priceWithTax : variant.price;
  return withTerms(toPrice(figure, variant.currencyCode, moneyPrecision, 'rounded'), { tax });
}

/** Vendure has three words for stock. A shop's own `StockDisplayStrategy` may give others, or the count for sale. */
export function stockOf({ stockLevel }: Data): ShopStock {
  const quantity = readInteger(stockLevel);
  if (quantity === undefined) {
    return { availability: toAvailability(stockLevel), low: term(stockLevel) === 'lowstock' || undefined };
  }
  // That count is the largest safe integer for goods whose stock is not tracked, and below 0 for oversold ones.
  if (quantity === Number.MAX_SAFE_INTEGER) return { availability: 'in_stock', unlimited: true };
  return quantity > 0 ? { availability: 'in_stock', quantity } : { availability: 'out_of_stock' };
}

const optionsIn = (group: Data, variant: Data): unknown[] =>
  objectsIn(variant.options)
    .filter(({ groupId }) => toId(groupId) === toId(group.id))
    .map(({ name }) => name);

/** Each facet with its values, from the product and from these variants. */
function facetsOf(product: Data, variants: readonly Data[]): Attribute[] {
  const facets = new Map<unknown, unknown[]>();
  for (const value of [product, ...variants].flatMap(({ facetValues }) => objectsIn(facetValues))) {
    const label = dig(value, 'facet', 'name');
    if (!facets.has(label)) facets.set(label, []);
    facets.get(label)!.push(value.name);
  }
  return [...facets];
}

/** A variant's name is usually the product's with its options added, but may be as little as "Large". */
function nameOf(product: Data, variant: Data | undefined): string | undefined {
  const [general, own] = [readText(product.name), readText(variant?.name)];
  return general && own?.includes(general) ? own : joinText([general, own]);
}

function hrefOf(product: Data, variantId: string | undefined, { productUrl }: Storefront): string | undefined {
  const slug = readText(product.slug);
  if (!productUrl || !slug) return;
  const link = productUrl.replaceAll('{slug}', encodeURIComponent(slug));
  return toUrl(link.replaceAll('{variantId}', encodeURIComponent(variantId ?? '')));
}

/** Reads one variant of a product, or with a bare slug, what its variants offer together. */
export function readProduct(product: Data, { slug, variantId }: ProductId, storefront: Storefront): Product {
  const all = objectsIn(product.variants);
  const chosen =
    variantId === undefined
      ? undefined
      : (all.find(({ id }) => toId(id) === variantId) ?? notFound(`${slug}:${variantId}`));
  const variants = chosen ? [chosen] : all;
  const groups = objectsIn(product.optionGroups);
  const labelOf = (variant: Data): string =>
    groups.flatMap((group) => optionsIn(group, variant)).join(' / ') || joinText([variant.name]);
  const picture = dig(chosen, 'featuredAsset', 'preview') ?? dig(product, 'featuredAsset', 'preview');

  return {
    specs: {
      name: nameOf(product, chosen),
      image: toUrl(picture, toUrl(storefront.url)),
      href: hrefOf(product, variantId, storefront),
      price: lowestPrice(variants.map((variant) => priceOf(variant, storefront))),
      variants: all.map((variant) => ({ id: `${slug}:${toId(variant.id)}`, label: labelOf(variant) })),
    },
    attributes: [
      ...facetsOf(product, variants),
      ...groups.map((group): Attribute => [group.name, variants.flatMap((variant) => optionsIn(group, variant))]),
    ],
    details: [['sku', common(variants.map(({ sku }) => sku))]],
    // The cart takes only variants, and the Shop API leaves out those that are disabled.
    stock: variants.length ? bestStock(variants.map(stockOf)) : { purchasable: false },
  };
}
