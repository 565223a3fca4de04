import { type Data, fold, toId } from '../../core/data.js';
import { plainText } from '../shared/html.js';
import { listOf } from '../shared/options.js';
import type { Graph } from './graph.js';
import { allOffersOf, combine, type Match } from './match.js';
import type { Markup } from './microdata.js';
import { literalOf, toLink } from './vocabulary.js';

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

const pageOf = (link: unknown, base?: string): string | undefined =>
  toLink(link, base)?.replace(/\/?(\?[^#]*)?(#.*)?$/s, '$1');

export function findByUrl(graph: Graph, url: string, base?: string): Match | undefined {
  const wanted = pageOf(url, base);
  return select(graph, (node) => listOf(node.url).some((own) => pageOf(own, base) === wanted), 'product');
}

const nameOf = (node: Data): string => fold(literalOf(node, 'name') ?? '');

/** The products at the top of a page, with a group in place of its variants, and those with offers if any has one. */
function candidatesIn(graph: Graph): { all: Data[]; offered: Data[] } {
  const main = graph.main.map((node) => {
    const group = graph.groupOf(node);
    // A variant's page may name its group and no other variant.
    return group && (graph.main.includes(group) || graph.variantsOf(group).length > 1) ? group : node;
  });
  const all = [...new Set(main)];
  const offered = all.filter((node) => graph.offersOf(node).length || graph.variantsOf(node).length);
  return { all, offered: offered.length ? offered : all };
}

/** The product that these all describe, if they have one name. */
function theOnly(graph: Graph, [node, ...others]: readonly Data[], all: readonly Data[]): Match | undefined {
  const isCopy = (other: Data): boolean => other === node || (!!nameOf(other) && nameOf(other) === nameOf(node!));
  if (!node || !others.every(isCopy)) return;
  const copies = all.filter(isCopy);
  const group = copies.find((copy) => graph.variantsOf(copy).length);
  const matches = copies.map((copy) => ({ node: copy }));
  return group ? { node: group, copies } : combine(graph, matches);
}

/**
 * The product that a fetched page is about: the one with the page's URL, else the only one that it offers, else the one
 * with its canonical URL or its heading. `markup` costs a parse, and is asked for last.
 */
export function findOnPage(graph: Graph, url: string, markup: () => Markup): Match | undefined {
  const { all, offered } = candidatesIn(graph);
  const only = theOnly(graph, offered, all);
  const match = findByUrl(graph, url, url);
  const isDescribed = match && (graph.offersOf(match.node).length || !only || nameOf(only.node) !== nameOf(match.node));
  // A URL that several variants share names the whole product.
  if (match && isDescribed && !match.offers?.[1]) return match;
  if (only || match || !all.length) return only ?? match;

  const { meta, headings } = markup();
  const canonical = meta.get('canonical') ?? meta.get('og:url');
  const titles = [...headings, meta.get('og:title')].map((title) => fold(plainText(title)));
  const titled = all.filter((node) => nameOf(node) && titles.includes(nameOf(node)));
  return (canonical && findByUrl(graph, canonical, url)) || theOnly(graph, titled, all);
}

/** Whether a page's only product is a card that leads to another page, under another name than this page's. */
export function isCard({ node }: Match, url: string, { meta, headings }: Markup): boolean {
  const slugOf = (link: unknown): string | undefined => pageOf(link, url)?.replace(/^[^?]*\/|\?.*/g, '');
  const own = [url, meta.get('canonical'), meta.get('og:url')].map(slugOf);
  const links = listOf(node.url).map(slugOf);
  if (!links.length || !headings.length || links.some((slug) => slug && own.includes(slug))) return false;
  return ![...headings, meta.get('og:title')].some((title) => isSameName(title, literalOf(node, 'name')));
}

/** Whether one name holds the other, as a page's title holds its product's. */
export function isSameName(a: unknown, b: unknown): boolean {
  const [first, second] = [a, b].map((name) => fold(plainText(name) ?? '').replace(/\p{P}/gu, '')) as [string, string];
  return !!first && !!second && (first.includes(second) || second.includes(first));
}
