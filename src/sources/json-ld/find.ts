import { type Data, toId } from '../../core/data.js';
import { listOf } from '../shared/options.js';
import { toUrl } from '../shared/values.js';
import type { Graph } from './graph.js';

/** A product, with the offers that were asked for where an id names only some of them. */
export interface Match {
  readonly node: Data;
  readonly offers?: readonly Data[];
}

const ID_KEYS = ['@id', 'sku', 'productID', 'productGroupID', 'gtin', 'gtin8', 'gtin12', 'gtin13', 'gtin14'];

/**
 * The product that passes a test, itself or through an offer. A page may describe it more than once: a review widget's
 * copy with no offer is passed over, and the offers of the other copies count together.
 */
function select(graph: Graph, test: (node: Data) => boolean, prefer: 'product' | 'offer'): Match | undefined {
  const matches = graph.products.flatMap((node): Match | [] => {
    const offers = graph
      .nodes(node, 'offers')
      .flatMap((offer) => [offer, ...graph.nodes(offer, 'offers')])
      .filter(test);
    if (test(node) && (prefer === 'product' || !offers.length)) return { node };
    return offers.length ? { node, offers } : [];
  });
  const group = matches.find(({ node }) => node.hasVariant);
  if (group && prefer === 'product') return group;
  const offered = matches.filter(({ node }) => node.offers);
  if (offered.length < 2) return offered[0] ?? group ?? matches[0];
  return {
    node: offered[0]!.node,
    offers: offered.flatMap(({ node, offers }) => offers ?? graph.nodes(node, 'offers')),
  };
}

/** Themes often give a product the `sku` of its first variant, so an offer with the same id is the closer match. */
export const findById = (graph: Graph, id: string): Match | undefined =>
  select(
    graph,
    (node) => ID_KEYS.some((key) => listOf(node[key]).some((own) => toId(own)?.trim() === id.trim())),
    'offer',
  );

export function findByUrl(graph: Graph, url: string, base?: string): Match | undefined {
  const page = (link: unknown): string | undefined => toUrl(link, base)?.replace(/\/?(#.*)?$/s, '');
  const wanted = page(url);
  return select(graph, (node) => page(node.url) === wanted, 'product');
}

/** The product that a fetched page is about: the one with the page's URL, or else the only one that it offers. */
export function findOnPage(graph: Graph, url: string): Match | undefined {
  const main = graph.main.filter((node) => !node.isVariantOf);
  const offered = main.filter((node) => node.offers || node.hasVariant);
  const [node, other] = offered.length ? offered : main;
  const only = node && !other ? { node } : undefined;
  const match = findByUrl(graph, url, url);
  // A URL that several variants share names the whole product.
  return match && !match.offers?.[1] ? match : (only ?? match);
}
