import type { Data } from '../../core/adapting.js';
import type { Graph } from './graph.js';

/** The product that an id names. */
export interface Match {
  readonly node: Data;
  /** The offers that were asked for, where these are not simply the product's and its variants'. */
  readonly offers?: readonly Data[];
  /** Other descriptions of the same product, as review widgets add. */
  readonly copies?: readonly Data[];
}

/** A product's offers, and those inside an `AggregateOffer`. */
export const allOffersOf = (graph: Graph, product: Data): Data[] =>
  graph.offersOf(product).flatMap((offer) => [offer, ...graph.nodes(offer, 'offers')]);

/**
 * Makes one match of several. Variants of one group are that group. Of a product that a page describes more than once,
 * a copy with no offer only adds to the others, and the offers of the others count together.
 */
export function combine(graph: Graph, matches: readonly Match[]): Match | undefined {
  const copies = matches.map(({ node }) => node);
  const group = copies.find((node) => graph.variantsOf(node).length);
  const offered = matches.filter(({ node }) => graph.offersOf(node).length);
  const [first = matches.find(({ node }) => node === group) ?? matches[0], second] = offered;
  if (!second) return first && { ...first, copies };
  const offers = offered.flatMap(({ node, offers }) => offers ?? graph.offersOf(node));
  const parent = graph.groupOf(first!.node);
  const areSiblings = parent && parent === graph.groupOf(second.node);
  return areSiblings ? { node: parent, offers } : { node: first!.node, offers, copies };
}
