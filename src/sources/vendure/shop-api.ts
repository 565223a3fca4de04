import { checkLimit, type Data, dig, isData, MAX_VARIANTS, readInteger, refuse, toId } from '../../core/adapting.js';
import { malformed } from '../shared/options.js';
import { objectsIn } from '../shared/values.js';

/** Posts a GraphQL request, and gives the reply's JSON. */
type Send = (query: string, variables: Data) => Promise<unknown>;

type Post = (url: string, signal: AbortSignal, body: Data) => Promise<unknown>;

export const sender =
  (post: Post, url: string, signal: AbortSignal): Send =>
  (query, variables) =>
    post(url, signal, { query, variables }).catch((error: unknown) => {
      const status = dig(error, 'status');
      // Passed on, these would say that a product does not exist.
      if (status === 404 || status === 410) refuse(`HTTP ${status}: the endpoint is not a Shop API`, 'failed');
      throw error;
    });

const VARIANT = `fragment Variant on ProductVariant {
  id name sku price priceWithTax currencyCode stockLevel
  featuredAsset { preview } options { name groupId } facetValues { name facet { name } }
}`;

const PRODUCT = `fragment Product on Product {
  name slug featuredAsset { preview } optionGroups { id name } facetValues { name facet { name } }
  variants { ...Variant } variantList(options: { take: 1 }) { totalItems }
} ${VARIANT}`;

const MORE_VARIANTS = `query Variants($slug: String!, $skip: Int!, $take: Int!) {
  product(slug: $slug) { variantList(options: { skip: $skip, take: $take }) { items { ...Variant } } }
} ${VARIANT}`;

export const CART = `query Cart {
  activeOrder {
    currencyCode
    lines { quantity productVariant { id name stockLevel product { slug } } }
    shippingAddress { postalCode countryCode }
    shippingLines { shippingMethod { code } price: discountedPrice priceWithTax: discountedPriceWithTax }
  }
  eligibleShippingMethods { code name price priceWithTax }
}`;

/** The object in one field of a reply. With an error in that field or in the whole request, `null` is no answer. */
export function fieldOf(reply: unknown, field: string): Data | null {
  const value = dig(reply, 'data', field);
  if (isData(value)) return value;
  const error = objectsIn(dig(reply, 'errors')).find(({ path }) => (dig(path, '0') ?? field) === field);
  const isDenial = /^(FORBIDDEN|UNAUTHORIZED|UNAUTHENTICATED)$/.test(`${dig(error, 'extensions', 'code')}`);
  if (error) refuse(`Vendure says: ${error.message}`, isDenial ? 'denied' : 'failed');
  return value === null ? null : malformed('a product or an order', value ?? reply);
}

/** One unreadable variant spoils the list, as it may be the cheapest one. */
const readVariants = (list: unknown): Data[] =>
  Array.isArray(list) && list.every((variant) => toId(variant?.id)) ? list : malformed('a list of variants', list);

/** `variants` stops at the shop's limit for lists, by default 100. The lowest price may be among the rest. */
async function withAllVariants(send: Send, slug: string, product: Data): Promise<Data> {
  const variants = readVariants(product.variants);
  const total = readInteger(dig(product, 'variantList', 'totalItems')) ?? variants.length;
  checkLimit('variants', total, MAX_VARIANTS);
  const take = variants.length;
  while (variants.length < total) {
    const reply = await send(MORE_VARIANTS, { slug, skip: variants.length, take });
    const more = readVariants(dig(fieldOf(reply, 'product'), 'variantList', 'items'));
    variants.push(...(more.length ? more : malformed(`${total} variants`, variants.length)));
  }
  return product;
}

const MAX_SLUGS_IN_A_REQUEST = 50;

/**
 * Gives for each slug its product, `null` where the shop has none, or a failure. Each product is a field of its own:
 * unlike a filtered `products` list, that finds a slug of any language, and an error in one leaves the others whole.
 */
export async function findProducts(send: Send, slugs: string[]): Promise<(Data | null | Error)[]> {
  // One half after the other, so that a shop that is down is not asked for every product.
  const half = Math.ceil(slugs.length / 2);
  const inHalves = async (): Promise<(Data | null | Error)[]> =>
    (await findProducts(send, slugs.slice(0, half))).concat(await findProducts(send, slugs.slice(half)));
  if (slugs.length > MAX_SLUGS_IN_A_REQUEST) return inHalves();

  const named = slugs.map((slug, index): [string, string] => [`p${index}`, slug]);
  const variables = named.map(([name]) => `$${name}: String!`).join(', ');
  const fields = named.map(([name]) => `${name}: product(slug: $${name}) { ...Product }`).join(' ');
  try {
    const reply = await send(`query Products(${variables}) { ${fields} } ${PRODUCT}`, Object.fromEntries(named));
    const read = async (name: string, slug: string): Promise<Data | null> =>
      fieldOf(reply, name) && withAllVariants(send, slug, fieldOf(reply, name)!);
    return Promise.all(named.map((entry) => read(...entry).catch((error: Error) => error)));
  } catch (error) {
    // This is how Vendure's HardenPlugin refuses a query that asks for too much at once.
    if (dig(error, 'status') === 500 && slugs.length > 1) return inHalves();
    throw error;
  }
}
