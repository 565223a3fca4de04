import { type Data, dig, readInteger, readText, toId } from '../../core/adapting.js';
import { lowestPrice, toPrice, withTerms } from '../shared/prices.js';
import { type Attribute, notFound, type Product, readItems } from '../shared/shop.js';
import { bestStock, type ShopStock, toAvailability } from '../shared/stock.js';
import { common, gather, joinText, objectsIn, pluck, term, toUrl } from '../shared/values.js';
import { fieldOf } from './shop-api.js';

/** What the options say, and the Shop API's replies do not. */
export interface Storefront {
  readonly url: string;
  readonly productUrl?: string;
  readonly tax: 'included' | 'excluded';
  readonly moneyPrecision: number;
}

/** Vendure works out tax to its own precision, which leaves fractions of a yen. Storefronts and payments round them. */
const priceOf = ({ price, priceWithTax, currencyCode }: Data, { tax, moneyPrecision }: Storefront): unknown =>
  withTerms(toPrice(tax === 'included' ? priceWithTax : price, currencyCode, moneyPrecision, 'rounded'), { tax });

/** Vendure has three words for stock. A shop's own `StockDisplayStrategy` may give others, or the count for sale. */
function stockOf(level: unknown): ShopStock {
  const quantity = readInteger(level);
  if (quantity === undefined)
    return { availability: toAvailability(level), low: term(level) === 'lowstock' || undefined };
  // That count is the largest safe integer for goods whose stock is not tracked, and below 0 for oversold ones.
  if (quantity === Number.MAX_SAFE_INTEGER) return { availability: 'in_stock', unlimited: true };
  return quantity > 0 ? { availability: 'in_stock', quantity } : { availability: 'out_of_stock' };
}

const optionsIn = (group: Data, variant: Data): unknown[] =>
  objectsIn(variant.options).flatMap(({ groupId, name }) => (toId(groupId) === toId(group.id) ? name : []));

/** Reads one variant of a product, or with no `variantId`, what its variants offer together. */
export function readProduct(product: Data, storefront: Storefront, slug: string, variantId?: string): Product {
  const all = objectsIn(product.variants);
  const chosen = variantId && (all.find(({ id }) => toId(id) === variantId) ?? notFound(`${slug}:${variantId}`));
  const variants = chosen ? [chosen] : all;
  const groups = objectsIn(product.optionGroups);
  const facets = pluck([product, ...variants], 'facetValues').flatMap(objectsIn);
  const labelOf = (variant: Data): string =>
    groups.flatMap((group) => optionsIn(group, variant)).join(' / ') || joinText([variant.name]);
  const [name, own] = [readText(product.name), readText(dig(chosen, 'name'))];
  const picture = dig(chosen, 'featuredAsset', 'preview') ?? dig(product, 'featuredAsset', 'preview');
  const link = storefront.productUrl
    ?.replaceAll('{slug}', encodeURIComponent(`${readText(product.slug)}`))
    .replaceAll('{variantId}', encodeURIComponent(variantId ?? ''));
  return {
    // A variant's name is usually the product's with its options added, but may be as little as "Large".
    name: name && own?.includes(name) ? own : joinText([name, own]),
    image: toUrl(picture, toUrl(storefront.url)),
    href: readText(product.slug) && toUrl(link),
    price: lowestPrice(variants.map((variant) => priceOf(variant, storefront))),
    variants: all.map((variant) => ({ id: `${slug}:${variant.id}`, label: labelOf(variant) })),
    attributes: [
      ...gather(facets.map((value) => [dig(value, 'facet', 'name'), value.name])),
      ...groups.map((group): Attribute => [group.name, variants.flatMap((variant) => optionsIn(group, variant))]),
    ],
    details: [['sku', common(pluck(variants, 'sku'))]],
    // The cart takes only variants, and the Shop API leaves out those that are disabled.
    stock: variants.length ? bestStock(pluck(variants, 'stockLevel').map(stockOf)) : { purchasable: false },
  };
}

/** The most that `LOW_STOCK` stands for, unless the shop has its own `StockDisplayStrategy`. */
const LOW_STOCK = 2;

/**
 * Vendure takes into a cart only what it has for sale, and looks again only at checkout. So a line counts as confirmed
 * unless its stock level may since have fallen below it. The line's own stock then decides.
 */
function isConfirmed({ quantity, productVariant }: Data): boolean {
  const { availability, low, quantity: count } = stockOf(dig(productVariant, 'stockLevel'));
  return availability === 'in_stock' && Number(quantity) <= Number(count ?? (low ? LOW_STOCK : Infinity));
}

/** Reads the session's active order. */
export function readCart(reply: unknown, storefront: Storefront): Data {
  const order = fieldOf(reply, 'activeOrder');
  if (!order) return { items: [] };
  const { lines, currencyCode, shippingAddress } = order;
  const items = readItems(lines, order, ({ productVariant: variant }) => {
    const [slug, id] = [readText(dig(variant, 'product', 'slug')), toId(dig(variant, 'id'))];
    return { productId: slug && id && `${slug}:${id}`, name: dig(variant, 'name') };
  });
  const [chosen, second] = objectsIn(order.shippingLines);
  const method = second ? undefined : dig(chosen, 'shippingMethod', 'code');
  const rates = objectsIn(dig(reply, 'data', 'eligibleShippingMethods')).map((quote) => {
    // Only the chosen method's price has a promotion taken off.
    const price = priceOf({ ...quote, ...(quote.code === method && chosen), currencyCode }, storefront);
    return { id: quote.code, label: quote.name, price };
  });
  const [region, country] = [readText(dig(shippingAddress, 'postalCode')), dig(shippingAddress, 'countryCode')];
  const accepted = objectsIn(lines).every(isConfirmed) || undefined;
  return { items, accepted, region, country, method, rates: rates.length || region ? rates : undefined };
}
