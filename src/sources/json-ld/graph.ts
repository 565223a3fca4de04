import { type Data, isData, readText } from '../../core/adapting.js';
import { listOf } from '../shared/options.js';
import { term } from '../shared/values.js';
import { parseBlock } from './blocks.js';
import { propertyName } from './vocabulary.js';

/** The products in a page's schema.org data, and a way to follow their references. */
export interface Graph {
  /** Those nearest the top of a block come first. */
  readonly products: readonly Data[];
  /** The products that the page is about, as against variants and the ones it merely mentions. */
  readonly main: readonly Data[];
  /** The values of a property, with references followed one step. */
  values(node: Data, key: string): unknown[];
  nodes(node: Data, key: string): Data[];
  groupOf(product: Data): Data | undefined;
  variantsOf(product: Data): Data[];
  /** A product's own offers. An `AggregateOffer` is one. */
  offersOf(product: Data): Data[];
  /** How many blocks were not JSON. */
  readonly broken: number;
}

/** Pages nest a dozen levels at most. */
const MAX_DEPTH = 50;
/** The keys that lead from the top of a block to what the page is about. */
const TO_SUBJECT = /^(\d+|@graph|mainEntity|mainContentOfPage|itemOffered)$/;

export const isProduct = (node: Data): boolean =>
  listOf(node['@type']).some((type) =>
    /^((individual)?product(group|model)?|someproducts|vehicle|car|book)$/.test(term(type)),
  );

/** JSON-LD's `@list` and `@set`, and a list with gaps, which PHP writes as `{ "0": …, "2": … }`. */
const membersOf = (value: unknown): unknown[] =>
  isData(value) && Object.keys(value).every((key) => /^(\d+|@list|@set)$/.test(key))
    ? Object.values(value).flat()
    : [value];

/** Every node, and whether it is at the top. Nodes with the same `@id` are one node, whose first value for a key stands. */
function collect(blocks: readonly unknown[]): Pick<Graph, 'values' | 'nodes'> & { found: Map<Data, boolean> } {
  const byId = new Map<unknown, Data>();
  /** Every object that was read, and the node that it became part of. */
  const seen = new Map<unknown, Data | undefined>();
  const found = new Map<Data, boolean>();
  // A list that grows as it is read: recursion would let a deep block overflow the stack.
  const queue = blocks.map((value) => ({ value, isTop: true, depth: 0 }));
  for (const { value, isTop, depth } of queue) {
    if (typeof value !== 'object' || !value || seen.has(value) || depth > MAX_DEPTH) continue;
    let node;
    if (isData(value)) {
      const id = readText(value['@id']);
      // Themes give a page, its product and its offer one id: the page's URL.
      const isOther = byId.get(id)?.['@type'] && value['@type'] && isProduct(byId.get(id)!) !== isProduct(value);
      node = (!isOther && byId.get(id)) || (Object.create(null) as Data);
      if (id && (!isOther || isProduct(value))) byId.set(id, node);
      for (const key of Object.keys(value)) {
        node[key] ??= value[key];
        node[propertyName(key)] ??= value[key];
      }
      // schema.org's context has `type` for `@type`.
      if (value.type) node['@type'] ??= value.type;
      found.set(node, found.get(node) || isTop);
    }
    seen.set(value, node);
    for (const [key, item] of Object.entries(value)) {
      if (key !== '@context') queue.push({ value: item, isTop: isTop && TO_SUBJECT.test(key), depth: depth + 1 });
    }
  }

  const values = (node: Data, key: string): unknown[] =>
    listOf(node[key])
      .flat()
      .flatMap(membersOf)
      .map((item) => seen.get(item) ?? item);
  // Where a node is due, some pages give its id as a plain string.
  const nodes = (node: Data, key: string): Data[] =>
    values(node, key)
      .map((item) => byId.get(item) ?? item)
      .filter(isData);
  return { found, values, nodes };
}

/** An offer at the top may name its product. One that names none is for the only product, if it is the only offer. */
function attachOffers(top: readonly Data[], products: readonly Data[], nodes: Graph['nodes']): void {
  for (const offer of top) for (const product of nodes(offer, 'itemOffered')) product.offers ??= offer;
  const [offer, rival] = top.filter((node) => /^(aggregate)?offer$/.test(term(listOf(node['@type'])[0])));
  if (!offer || rival || offer.itemOffered || offer.name || products.length !== 1) return;
  if (products[0]!.price == null) products[0]!.offers ??= offer;
}

/** Reads blocks, as text or parsed. */
export function readGraph(input: readonly unknown[]): Graph {
  const blocks = input.map(parseBlock);
  const { found, values, nodes } = collect(blocks);
  const products = [...found.keys()].filter(isProduct);

  const groups = new Map<Data, Data>();
  const byGroupId = new Map(products.map((product) => [readText(product.productGroupID), product]));
  for (const product of products) {
    const groupId = readText(product.inProductGroupWithID);
    const group = nodes(product, 'isVariantOf')[0] ?? (groupId && byGroupId.get(groupId));
    if (group && group !== product) groups.set(product, group);
    for (const variant of nodes(product, 'hasVariant')) if (variant !== product) groups.set(variant, product);
  }

  attachOffers(
    [...found.keys()].filter((node) => found.get(node)),
    products,
    nodes,
  );

  return {
    products,
    main: products.filter((node) => found.get(node)),
    values,
    nodes,
    groupOf: (product) => groups.get(product),
    variantsOf: (product) => [...groups.keys()].filter((variant) => groups.get(variant) === product),
    // Some pages put the price on the product itself.
    offersOf: (product) => (!product.offers && product.price != null ? [product] : nodes(product, 'offers')),
    broken: blocks.filter((block) => typeof block === 'string').length,
  };
}
