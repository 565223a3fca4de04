import {
  checkLimit,
  type Data,
  dig,
  type HttpRequests,
  isData,
  MAX_VARIANTS,
  quote,
  readInteger,
  readText,
  refuse,
  toId,
} from '../../core/adapting.js';
import { ToolError } from '../../core/index.js';
import { objectsIn } from '../shared/values.js';

/** Posts a GraphQL request, and gives the reply's JSON. */
export type Send = (request: { query: string; variables: Data }) => Promise<unknown>;

export const sender =
  (json: HttpRequests['json'], url: string, signal: AbortSignal): Send =>
  (request) =>
    json(url, signal, request).catch((error: unknown) => {
      const status = dig(error, 'status');
      // Passed on, these would say that a product does not exist.
      if (status === 404 || status === 410) refuse(`HTTP ${status}: the endpoint is not a Shop API`, 'failed');
      throw error;
    });

/** A product with all its variants, `null` where the shop has none, or why it could not be had. */
export type Found = Data | null | Error;

const MAX_SLUGS_IN_A_REQUEST = 50;

const VARIANT = `fragment Variant on ProductVariant {
  id name sku price priceWithTax currencyCode stockLevel
  featuredAsset { preview }
  options { name groupId }
  facetValues { name facet { name } }
}`;

const PRODUCT = `fragment Product on Product {
  name slug
  featuredAsset { preview }
  optionGroups { id name }
  facetValues { name facet { name } }
  variants { ...Variant }
  variantList(options: { take: 1 }) { totalItems }
}`;

const MORE_VARIANTS = `query Variants($slug: String!, $skip: Int!, $take: Int!) {
  product(slug: $slug) { variantList(options: { skip: $skip, take: $take }) { items { ...Variant } } }
} ${VARIANT}`;

/**
 * Each product is a field of its own, with its slug in the variable of the same name. Unlike a filtered `products`
 * list, that finds a slug of any language, and an error in one product leaves the others whole.
 */
function productsQuery(names: string[]): string {
  const variables = names.map((name) => `$${name}: String!`).join(', ');
  const fields = names.map((name) => `${name}: product(slug: $${name}) { ...Product }`).join(' ');
  return `query Products(${variables}) { ${fields} } ${PRODUCT} ${VARIANT}`;
}

function toError({ message, extensions }: Data): ToolError {
  const isDenial = /^(FORBIDDEN|UNAUTHORIZED|UNAUTHENTICATED)$/.test(`${dig(extensions, 'code')}`);
  return new ToolError(isDenial ? 'denied' : 'failed', `Vendure says: ${readText(message)?.slice(0, 300)}`);
}

/** The object in one field of a reply. With an error in that field or in the whole request, `null` is no answer. */
export function fieldOf(reply: unknown, field: string): Data | null {
  const value = dig(reply, 'data', field);
  if (isData(value)) return value;
  const error = objectsIn(dig(reply, 'errors')).find(({ path }) => (dig(path, '0') ?? field) === field);
  if (error) throw toError(error);
  return value === null
    ? null
    : refuse(`Expected a product or an order, got ${quote(value ?? reply)}`, 'invalid-result');
}

const isVariant = (value: unknown): value is Data => toId(dig(value, 'id')) !== undefined;

/** One unreadable variant spoils the list, as it may be the cheapest one. */
const readVariants = (list: unknown): Data[] =>
  Array.isArray(list) && list.every(isVariant)
    ? [...list]
    : refuse(`Expected a list of variants, got ${quote(list)}`, 'invalid-result');

/** `variants` stops at the shop's limit for lists, by default 100. The lowest price may be among the rest. */
async function withAllVariants(send: Send, slug: string, product: Data): Promise<Data> {
  const variants = readVariants(product.variants);
  const total = readInteger(dig(product, 'variantList', 'totalItems')) ?? variants.length;
  checkLimit(`The variants of ${quote(slug)}`, total, MAX_VARIANTS);
  const take = variants.length;
  while (variants.length < total) {
    const reply = await send({ query: MORE_VARIANTS, variables: { slug, skip: variants.length, take } });
    const more = readVariants(dig(fieldOf(reply, 'product'), 'variantList', 'items'));
    if (!more.length) refuse(`Vendure counts ${total} variants, but lists ${variants.length}`, 'invalid-result');
    variants.push(...more);
  }
  return { ...product, variants };
}

async function findTogether(send: Send, slugs: string[]): Promise<Found[]> {
  const variables = Object.fromEntries(slugs.map((slug, index) => [`p${index}`, slug]));
  const reply = await send({ query: productsQuery(Object.keys(variables)), variables });
  const read = async ([field, slug]: [string, string]): Promise<Found> => {
    const product = fieldOf(reply, field);
    return product && withAllVariants(send, slug, product);
  };
  return Promise.all(Object.entries(variables).map((entry) => read(entry).catch((error: Error) => error)));
}

/** One half after the other, so that a shop that is down is not asked for every product. */
async function findInHalves(send: Send, slugs: string[]): Promise<Found[]> {
  const half = Math.ceil(slugs.length / 2);
  return [...(await findProducts(send, slugs.slice(0, half))), ...(await findProducts(send, slugs.slice(half)))];
}

/** Gives one result for each slug, in as few requests as the shop accepts. */
export async function findProducts(send: Send, slugs: string[]): Promise<Found[]> {
  if (slugs.length > MAX_SLUGS_IN_A_REQUEST) return findInHalves(send, slugs);
  return findTogether(send, slugs).catch((error: unknown) => {
    // This is how Vendure's HardenPlugin refuses a query that asks for too much at once.
    if (dig(error, 'status') === 500 && slugs.length > 1) return findInHalves(send, slugs);
    throw error;
  });
}
