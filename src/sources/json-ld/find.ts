import { type Data, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { listOf } from '../shared/options.js';
import type { Graph } from './graph.js';
import { allOffersOf, combine, type Match } from './match.js';
import { toLink } from './vocabulary.js';

const ID_KEYS = ['sku', 'productID', 'productGroupID', 'gtin', 'gtin8', 'gtin12', 'gtin13', 'gtin14', '@id'];

/** The product that passes a test, itself or through its offers. A group that passes stands for its variants. */
function select(graph: Graph, test: (node: Data) => boolean, prefer: 'product' | 'offer'): Match | undefined {
  const matches = graph.products.flatMap((node): Match | [] => {
    const offers = allOffersOf(graph, node).filter(
      (offer) => test(offer) || graph.nodes(offer, 'itemOffered').some(test),
    );
    // An id that several offers share is the product's, which they inherit.
    if (test(node) && (prefer === 'product' || offers.length !== 1)) return { node };
    return offers.length ? { node, offers } : [];
  });
  const group = matches.find(({ node }) => graph.variantsOf(node).length);
  const heirs = matches.filter(({ node }) => group && graph.groupOf(node) === group.node);
  if (group && (prefer === 'product' || heirs.length > 1)) return { ...group, copies: matches.map(({ node }) => node) };
  return combine(graph, matches);
}

/** Themes often give a product the `sku` of its first variant, so one offer with the same id is the closer match. */
export function findById(graph: Graph, id: string): Match | undefined {
  const isWanted = (own: unknown): boolean => [toId(own)?.trim(), plainText(own)].includes(id.trim());
  return select(graph, (node) => ID_KEYS.some((key) => listOf(node[key]).some(isWanted)), 'offer');
}

/** A link without its fragment or a closing slash. */
export const pageOf = (link: unknown, base?: string): string | undefined =>
  toLink(link, base)?.replace(/\/?(\?[^#]*)?(#.*)?$/s, '$1');

export function findByUrl(graph: Graph, url: string, base?: string): Match | undefined {
  const wanted = pageOf(url, base);
  return select(graph, (node) => listOf(node.url).some((own) => pageOf(own, base) === wanted), 'product');
}
