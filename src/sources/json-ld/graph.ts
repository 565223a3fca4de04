/** Reads schema.org data into nodes whose references are followed: a property holds a literal, or a list of values. */
import { type Data, isBlank, isData, readText } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { gather, listOf, objectsIn, tableOf, term, toUrl } from '../shared/values.js';
import { parseBlock } from './blocks.js';

export interface Graph {
  /** Those nearest the top of a block come first. */
  readonly products: readonly Data[];
  /** The products that the page is about, as against variants and the ones it merely mentions. */
  readonly main: readonly Data[];
  /** How many blocks were not JSON. */
  readonly broken: number;
}

const PROPERTIES = `name image url sku productID brand weight offers price lowPrice highPrice priceCurrency availability
  priceValidUntil priceSpecification aggregateRating ratingValue bestRating reviewCount ratingCount`.split(/\s+/);
/** BigCommerce's words for a range, and those of data-vocabulary.org, which came before schema.org. */
const NAMES = tableOf('minprice lowPrice,maxprice highPrice,offer offers,offerdetails offers,currency priceCurrency');
for (const name of PROPERTIES) NAMES.set(name.toLowerCase(), name);

/** schema.org's name for a property that a page spells `lowprice`, `Offers` or `schema:name`. */
export const propertyName = (key: string): string => NAMES.get(term(key)) ?? key;

/** What one value comes to in a cell: a literal is itself, a quantity its figure, a brand its name. */
export function plain(value: unknown): unknown {
  const [inner] = listOf(isData(value) ? (value['@value'] ?? value.value ?? value.ratingValue ?? value.name) : value);
  return typeof inner === 'string' ? plainText(inner) : typeof inner === 'object' ? undefined : inner;
}

/** The first of a property's values that is not blank. */
export function literal(values: unknown): unknown {
  for (const value of listOf(values).map(plain)) if (!isBlank(value)) return value;
}

/** A link as an absolute URL. Templates escape `&` in JSON as if it were HTML. */
export const toLink = (value: unknown, base?: string): string | undefined =>
  toUrl(readText(value)?.replace(/&(amp;|#0*38;)+/g, '&'), base) || undefined;

export const typeOf = (node: Data): string => term(listOf(node['@type'])[0]);

const PRODUCT_TYPE = /^((individual)?product(group|model)?|someproducts|vehicle|car|book)$/;
export const isProduct = (node: Data): boolean => listOf(node['@type']).some((type) => PRODUCT_TYPE.test(term(type)));

const groups = new WeakMap<Data, Data>();
const variants = new WeakMap<Data, Data[]>();

export const groupOf = (product: Data): Data | undefined => groups.get(product);
export const variantsOf = (product: Data): Data[] => variants.get(product) ?? [];
export const isGroup = (product: Data): boolean => variants.has(product);

/** A product's own offers. An `AggregateOffer` is one. Some pages put the price on the product itself. */
export const offersOf = (product: Data): Data[] =>
  !product.offers && product.price != null ? [product] : objectsIn(product.offers);

/** The same, with those inside an `AggregateOffer`. */
export const allOffersOf = (product: Data): Data[] =>
  offersOf(product).flatMap((offer) => [offer, ...objectsIn(offer.offers)]);

export const isOffered = (product: Data): boolean => isGroup(product) || offersOf(product).length > 0;

/** Pages nest a dozen levels at most. */
const MAX_DEPTH = 50;
/** The keys that lead from the top of a block to what the page is about. */
const TO_SUBJECT = /^(\d+|@graph|mainEntity|mainContentOfPage|itemOffered)$/;
/** Where a node is due, some pages give its id as a plain string. */
const TO_NODE =
  /^(offers|itemOffered|hasVariant|isVariantOf|additionalProperty|priceSpecification|aggregateRating|\w+Quantity)$/;

/** JSON-LD's `@list` and `@set`, and a list with gaps, which PHP writes as `{ "0": …, "2": … }`. */
const membersOf = (value: unknown): unknown[] =>
  isData(value) && Object.keys(value).every((key) => /^(\d+|@list|@set)$/.test(key))
    ? Object.values(value).flat()
    : [value];

/** Every node, and whether it is at the top. Objects with one `@id` are one node, whose first value for a key stands. */
function collect(blocks: readonly unknown[]): Map<Data, boolean> {
  const nodes = new Map<Data, boolean>();
  const byId = new Map<unknown, Data>();
  /** Every object that was read, and the node that it became part of. */
  const seen = new Map<unknown, Data | undefined>();
  // A list that grows as it is read: recursion would let a deep block overflow the stack.
  const queue = blocks.map((value) => ({ value, isTop: true, depth: 0 }));
  for (const { value, isTop, depth } of queue) {
    if (typeof value !== 'object' || !value || seen.has(value) || depth > MAX_DEPTH) continue;
    for (const [key, item] of Object.entries(value)) {
      if (key !== '@context') queue.push({ value: item, isTop: isTop && TO_SUBJECT.test(key), depth: depth + 1 });
    }
    seen.set(value, undefined);
    if (!isData(value)) continue;
    const id = readText(value['@id']);
    // Themes give a page, its product and its offer one id: the page's URL.
    const isOther = byId.get(id)?.['@type'] && value['@type'] && isProduct(byId.get(id)!) !== isProduct(value);
    const node = (!isOther && byId.get(id)) || (Object.create(null) as Data);
    if (id && (!isOther || isProduct(value))) byId.set(id, node);
    for (const key of Object.keys(value)) for (const name of [key, propertyName(key)]) node[name] ??= value[key];
    // schema.org's context has `type` for `@type`.
    if (value.type) node['@type'] ??= value.type;
    nodes.set(node, nodes.get(node) || isTop);
    seen.set(value, node);
  }

  // Only now is every id known, so that references can be followed.
  for (const node of nodes.keys()) {
    for (const [key, value] of Object.entries(node)) {
      const follow = (item: unknown): unknown => seen.get(item) ?? ((TO_NODE.test(key) && byId.get(item)) || item);
      if (value instanceof Date) node[key] = value.toJSON();
      else if (typeof value !== 'object' || !value) node[key] = follow(value);
      else node[key] = listOf(value).flat().flatMap(membersOf).map(follow);
    }
  }
  return nodes;
}

/** Reads blocks, as text or parsed. */
export function readGraph(input: readonly unknown[]): Graph {
  const blocks = input.map(parseBlock);
  const nodes = collect(blocks);
  const products = [...nodes.keys()].filter(isProduct);
  const top = [...nodes.keys()].filter((node) => nodes.get(node));

  const byGroupId = new Map(products.map((product) => [readText(product.productGroupID), product]));
  const joined = new Map<Data, Data>();
  for (const product of products) {
    const groupId = readText(product.inProductGroupWithID);
    const group = objectsIn(product.isVariantOf)[0] ?? (groupId && byGroupId.get(groupId));
    if (group && group !== product) joined.set(product, group);
    for (const variant of objectsIn(product.hasVariant)) if (variant !== product) joined.set(variant, product);
  }
  for (const [variant, group] of joined) groups.set(variant, group);
  for (const [group, own] of gather([...joined].map(([variant, group]) => [group, variant]))) variants.set(group, own);

  // An offer at the top may name its product. One that names none is for the only product, if it is the only offer.
  for (const offer of top) for (const product of objectsIn(offer.itemOffered)) product.offers ??= offer;
  const [offer, rival] = top.filter((node) => /^(aggregate)?offer$/.test(typeOf(node)));
  const isLoose = offer && !rival && !offer.itemOffered && !offer.name;
  if (isLoose && products.length === 1 && products[0]!.price == null) products[0]!.offers ??= offer;

  return { products, main: top.filter(isProduct), broken: blocks.filter((block) => typeof block === 'string').length };
}
