import { type Data, fold, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import type { Product } from '../shared/shop.js';
import { gather, joinText, listOf, objectsIn, pluck } from '../shared/values.js';
import { allOffersOf, type Graph, groupOf, isGroup, literal, offersOf, toLink, variantsOf } from './graph.js';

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

function membersOf(product: Data, copies: readonly Data[] = []): Member[] {
  const root = groupOf(product) ?? product;
  return [...new Set([root, ...variantsOf(root), ...copies])].flatMap((node) => {
    const partsOf = (offer: Data): Data[] => [offer, ...objectsIn(offer.itemOffered), ...(groupOf(node) ? [node] : [])];
    return allOffersOf(node).flatMap((offer) => (offer.offers ? [] : { node, offer, parts: partsOf(offer) }));
  });
}

const linkOf = (parts: readonly Data[]): unknown => pluck(parts, 'url').flatMap(listOf)[0];

/** A URL's parameters that have a value, with its fragment as `#`. */
function parametersOf(link: unknown): Map<string, string> {
  const [, query, fragment = ''] = /^[^?#]*([^#]*)(#.+)?/s.exec(toLink(link) ?? '')!;
  const all = [...new URLSearchParams(query), ['#', fragment] as const];
  return new Map(all.filter(([, value]) => value).map(([name, value]) => [name, fold(value)]));
}

/** Whether a node has a parameter's value: in its URLs, as a property of that name, or as its id. */
const hasChoice = (part: Data, name: string, value: string): boolean =>
  [...listOf(part.url), name !== '#' && part['@id']].some((link) => parametersOf(link).get(name) === value) ||
  [name, 'sku', 'productID'].some((key) => fold(toId(literal(part[key])) ?? '') === value);

/**
 * Narrows a match to the variant that a URL names, by a well-known parameter or by one that tells the page's own
 * variants apart. Where the page does not describe that variant there is no match: the product must not stand in for it.
 */
export function narrowToVariant(match: Match, url: string): Match | undefined {
  const members = membersOf(match.node, match.copies);
  const linked = members.map(({ parts }) => parametersOf(linkOf(parts)));
  const tellsApart = (name: string): boolean =>
    !/^(utm_|_)/.test(name) && new Set(linked.map((parameters) => parameters.get(name))).size > 1;
  const choices = [...parametersOf(url)].filter(
    ([name, value]) => CHOOSES_VARIANT.test(name) || VARIANT_FRAGMENT.test(value) || tellsApart(name),
  );
  if (!choices.length) return match;

  const chosen = members.filter(({ node, offer, parts }) => {
    const own = members.length === 1 ? [...parts, node] : parts;
    return offer.lowPrice == null && choices.every((choice) => own.some((part) => hasChoice(part, ...choice)));
  });
  const byNode = gather(chosen.map(({ node, offer }) => [node, offer]));
  // A theme that repeats the requested URL in every offer has chosen none of them.
  if (chosen.length === members.length && chosen.length > byNode.size) return;
  const found = combine([...byNode].map(([node, offers]) => ({ node, offers })));
  return found && { ...found, copies: match.copies };
}

/** The product's variants, if the page gives each a label and an id of its own: a URL on a fetched page, else a sku. */
export function listVariants(product: Data, base?: string): Product['variants'] {
  const members = membersOf(product);
  const distinct = (read: (parts: readonly Data[]) => string | undefined): string[] | undefined => {
    const all = members.map(({ parts }) => read(parts));
    return all.every(Boolean) && new Set(all).size === all.length ? (all as string[]) : undefined;
  };
  const first = (parts: readonly Data[], key: string): string | undefined => toId(literal(pluck(parts, key).flat()));
  // A path, as a page's data names the shop's main host, and the visitor may be on another.
  const ids = base
    ? distinct((parts) => toLink(linkOf(parts), base)?.replace(/^https?:\/\/[^/]+/, ''))
    : ['sku', 'productID', 'gtin', 'gtin13', '@id'].map((key) => distinct((parts) => first(parts, key))).find(Boolean);
  const labels =
    distinct((parts) => joinText(['color', 'size', 'material', 'pattern'].map((key) => first(parts, key)))) ??
    distinct((parts) => first(parts, 'name'));
  return labels && ids?.map((id, index) => ({ id, label: labels[index]! }));
}
