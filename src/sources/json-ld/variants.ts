import { type Data, fold, toId } from '../../core/adapting.js';
import { listOf } from '../shared/options.js';
import type { Product } from '../shared/shop.js';
import { joinText } from '../shared/values.js';
import type { Graph } from './graph.js';
import { allOffersOf, combine, type Match } from './match.js';
import { literalOf, toLink } from './vocabulary.js';

/** An offer with the product or variant that it is for. */
interface Member {
  readonly node: Data;
  readonly offer: Data;
  /** What speaks of this member alone: the offer, its `itemOffered`, and its variant if it has one. */
  readonly parts: readonly Data[];
}

/** The parameters by which Shopify, WooCommerce, Salesforce, PrestaShop and others choose a variant. */
const CHOOSES_VARIANT = /^(variant|variation|attribute_|dwvar_|id_product_attribute$|sku$|colou?r$|size$)/i;
/** PrestaShop's `#/1-size-s`, and Magento's `#93=50`. */
const VARIANT_FRAGMENT = /^#(\/\d|\d+=)/;

function membersOf(graph: Graph, { node, copies = [] }: Match): Member[] {
  const root = graph.groupOf(node) ?? node;
  return [...new Set([root, ...graph.variantsOf(root), ...copies])].flatMap((product) =>
    allOffersOf(graph, product)
      .filter((offer) => !offer.offers)
      .map((offer) => ({
        node: product,
        offer,
        parts: [offer, ...graph.nodes(offer, 'itemOffered'), ...(graph.groupOf(product) ? [product] : [])],
      })),
  );
}

/** A URL's parameters that have a value, with its fragment as `#`. */
function parametersOf(link: unknown): Map<string, string> {
  const [, query, fragment = ''] = /^[^?#]*([^#]*)(#.+)?/s.exec(toLink(link) ?? '')!;
  const all = [...new URLSearchParams(query), ['#', fragment] as const];
  return new Map(all.filter(([, value]) => value).map(([name, value]) => [name, fold(value)]));
}

/** What a member has for a parameter: in its URLs, as a property of that name, or as its id. */
function valuesFor({ parts }: Member, name: string): unknown[] {
  return parts.flatMap((part) => [
    ...listOf(part.url).map((link) => parametersOf(link).get(name)),
    ...(name === '#' ? [] : [parametersOf(part['@id']).get(name)]),
    ...[name, 'sku', 'productID'].map((key) => toId(literalOf(part, key)) && fold(literalOf(part, key))),
  ]);
}

/**
 * Narrows a match to the variant that a URL names, by a well-known parameter or by one that tells the page's own
 * variants apart. Where the page does not describe that variant there is no match: the product must not stand in for it.
 */
export function narrowToVariant(graph: Graph, match: Match, url: string): Match | undefined {
  const members = membersOf(graph, match);
  const linked = members.map(({ parts }) => parametersOf(parts.flatMap((part) => listOf(part.url))[0]));
  const choices = [...parametersOf(url)].filter(
    ([name, value]) =>
      CHOOSES_VARIANT.test(name) ||
      VARIANT_FRAGMENT.test(value) ||
      (!/^(utm_|_)/.test(name) && new Set(linked.map((parameters) => parameters.get(name))).size > 1),
  );
  if (!choices.length) return match;

  const isSingle = members.length === 1 && members[0]!.offer.lowPrice == null;
  const chosen = members
    .map((member) => (isSingle ? { ...member, parts: [...member.parts, member.node] } : member))
    .filter(({ offer }) => offer.lowPrice == null)
    .filter((member) => choices.every(([name, value]) => valuesFor(member, name).includes(value)));
  const nodes = [...new Set(chosen.map(({ node }) => node))];
  // A theme that repeats the requested URL in every offer has chosen none of them.
  if (chosen.length === members.length && chosen.length > nodes.length) return;
  const offersIn = (node: Data): Data[] => chosen.filter((member) => member.node === node).map(({ offer }) => offer);
  const found = combine(
    graph,
    nodes.map((node) => ({ node, offers: offersIn(node) })),
  );
  return found && { ...found, copies: match.copies };
}

/** The product's variants, if the page gives each a label and an id of its own: a URL on a fetched page, else a sku. */
export function listVariants(graph: Graph, match: Match, base?: string): Product['specs']['variants'] {
  const members = membersOf(graph, { node: match.node });
  const distinct = (read: (parts: readonly Data[]) => string | undefined): string[] | undefined => {
    const all = members.map(({ parts }) => read(parts));
    return all.every(Boolean) && new Set(all).size === all.length ? (all as string[]) : undefined;
  };
  const first = (parts: readonly Data[], key: string): string | undefined =>
    toId(parts.map((part) => literalOf(part, key)).find((value) => value !== undefined));
  // A path, as a page's data names the shop's main host, and the visitor may be on another.
  const pathOf = (parts: readonly Data[]): string | undefined =>
    toLink(parts.flatMap((part) => listOf(part.url))[0], base)?.replace(/^https?:\/\/[^/]+/, '');

  const ids = base
    ? distinct(pathOf)
    : ['sku', 'productID', 'gtin', 'gtin13', '@id'].map((key) => distinct((parts) => first(parts, key))).find(Boolean);
  const labels =
    distinct((parts) => joinText(['color', 'size', 'material', 'pattern'].map((key) => first(parts, key)))) ??
    distinct((parts) => first(parts, 'name'));
  return labels && ids?.map((id, index) => ({ id, label: labels[index]! }));
}
