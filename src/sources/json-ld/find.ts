import { type Data, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { listOf, objectsIn } from '../shared/values.js';
import { allOffersOf, type Graph, groupOf, isGroup, offersOf, toLink } from './graph.js';

/** The product that an id names. */
export interface Match {
  readonly node: Data;
  /** The offers that were asked for, where these are not simply the product's and its variants'. */
  readonly offers?: readonly Data[];
  /** Other descriptions of the same product, as review widgets add. */
  readonly copies?: readonly Data[];
}

/**
 * Makes one match of several. Variants of one group are that group. Of a product that a page describes more than once,
 * a copy with no offer only adds to the others, and the offers of the others count together.
 */
export function combine(matches: readonly Match[]): Match | undefined {
  const copies = matches.map(({ node }) => node);
  const offered = matches.filter(({ node }) => offersOf(node).length);
  const [first = matches.find(({ node }) => isGroup(node)) ?? matches[0], second] = offered;
  if (!first || !second) return first && { ...first, copies };
  const offers = offered.flatMap(({ node, offers }) => offers ?? offersOf(node));
  const parent = groupOf(first.node);
  return parent && parent === groupOf(second.node) ? { node: parent, offers } : { node: first.node, offers, copies };
}

/** The product that passes a test, itself or through its offers. A group that passes stands for its variants. */
function select({ products }: Graph, test: (node: Data) => boolean, prefer: 'product' | 'offer'): Match | undefined {
  const matches = products.flatMap((node): Match | [] => {
    const offers = allOffersOf(node).filter((offer) => test(offer) || objectsIn(offer.itemOffered).some(test));
    // An id that several offers share is the product's, which they inherit.
    if (test(node) && (prefer === 'product' || offers.length !== 1)) return { node };
    return offers.length ? { node, offers } : [];
  });
  const group = matches.find(({ node }) => isGroup(node));
  const heirs = matches.filter(({ node }) => group && groupOf(node) === group.node);
  if (group && (prefer === 'product' || heirs.length > 1)) return { ...group, copies: matches.map(({ node }) => node) };
  return combine(matches);
}

const ID_KEYS = ['sku', 'productID', 'productGroupID', 'gtin', 'gtin8', 'gtin12', 'gtin13', 'gtin14', '@id'];

/** Themes often give a product the `sku` of its first variant, so one offer with the same id is the closer match. */
export function findById(graph: Graph, id: string): Match | undefined {
  const isWanted = (own: unknown): boolean => [toId(own)?.trim(), plainText(own)].includes(id.trim());
  return select(graph, (node) => ID_KEYS.some((key) => listOf(node[key]).some(isWanted)), 'offer');
}

/** A link without its fragment or a closing slash. */
export const pageOf = (link: unknown, base?: string): string | undefined =>
  toLink(link, base)?.replace(/\/?(\?[^#]*)?(#.*)?$/s, '$1');

export const findByUrl = (graph: Graph, url: string, base?: string): Match | undefined =>
  select(graph, (node) => listOf(node.url).some((own) => pageOf(own, base) === pageOf(url, base)), 'product');
