import { type Data, fold, toId } from '../../core/adapting.js';
import type { Product } from '../shared/shop.js';
import { gather, joinText, listOf, objectsIn, pluck } from '../shared/values.js';
import { combine, type Match } from './find.js';
import { allOffersOf, groupOf, literal, toLink, variantsOf } from './graph.js';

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
