import { type Data, fold } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { listOf } from '../shared/options.js';
import { findByUrl, pageOf } from './find.js';
import type { Graph } from './graph.js';
import { combine, type Match } from './match.js';
import type { Markup } from './microdata.js';
import { literalOf } from './vocabulary.js';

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

/** A name's words, with a space on each side of each. */
function wordsOf(name: unknown): string {
  const words = plainText(name)?.match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words.map((word) => fold(word)).join(' ')} `;
}

/** Whether one name holds the other, as a page's title holds its product's. */
export function isSameName(a: unknown, b: unknown): boolean {
  const [first, second] = [a, b].map((name) => wordsOf(name).replaceAll(' ', '')) as [string, string];
  return !!first && !!second && (first.includes(second) || second.includes(first));
}

const titlesOf = ({ headings, meta }: Markup): string[] =>
  [...headings, meta.get('og:title') ?? '', meta.get('title') ?? ''].filter((title) => title.trim());

/** Whether a product links to another page than this one. `markup` is asked for only if the page's URL is not its own. */
function leadsAway(node: Data, url: string, markup: () => Markup): boolean {
  const slugOf = (link: unknown): string | undefined => pageOf(link, url)?.replace(/^[^?]*\/|\?.*/g, '');
  const links = listOf(node.url).map(slugOf);
  const isLinked = (own: unknown): boolean => !!own && links.includes(slugOf(own));
  return links.length > 0 && !isLinked(url) && !['canonical', 'og:url'].some((key) => isLinked(markup().meta.get(key)));
}

/** The products that a title of the page names: as a whole, or else with a brand or the shop's name beside it. */
function titledIn(products: readonly Data[], url: string, markup: () => Markup): Data[] {
  const titles = titlesOf(markup()).map(wordsOf);
  const named = products.filter(nameOf);
  const whole = named.filter((node) => titles.includes(wordsOf(literalOf(node, 'name'))));
  const isPart = (node: Data): boolean => titles.some((title) => title.includes(wordsOf(literalOf(node, 'name'))));
  return whole.length ? whole : named.filter((node) => isPart(node) && !leadsAway(node, url, markup));
}

/**
 * The only product that a page offers, unless no title names it and it is a card for another page, or an accessory of a
 * product that a title does name.
 */
function onlyOffered(graph: Graph, url: string, markup: () => Markup): Match | undefined {
  const { all, offered } = candidatesIn(graph);
  const only = theOnly(graph, offered, all);
  if (!only) return;
  const name = nameOf(only.node);
  const others = all.filter((node) => !isSameName(nameOf(node), name));
  const isCard = leadsAway(only.node, url, markup) && markup().headings.length > 0;
  const isAccessory = !!name && others.length > 0 && titledIn(others, url, markup).length > 0;
  return (isCard || isAccessory) && !titlesOf(markup()).some((title) => isSameName(title, name)) ? undefined : only;
}

/**
 * The product that a fetched page is about: the one with the page's URL, else the only one that it offers, else the one
 * with its canonical URL or its title. `markup` costs a parse, and is asked for last.
 */
export function findOnPage(graph: Graph, url: string, markup: () => Markup): Match | undefined {
  const only = onlyOffered(graph, url, markup);
  const match = findByUrl(graph, url, url);
  const isDescribed = match && (graph.offersOf(match.node).length || !only || nameOf(only.node) !== nameOf(match.node));
  // A URL that several variants share names the whole product.
  if (match && isDescribed && !match.offers?.[1]) return match;
  if (only || match || !graph.products.length) return only ?? match;

  const { meta } = markup();
  const canonical = meta.get('canonical') ?? meta.get('og:url');
  const { all } = candidatesIn(graph);
  // With none at the top, the product may be what a review or an action is about.
  const pool = all.length ? all : graph.products;
  return (canonical && findByUrl(graph, canonical, url)) || theOnly(graph, titledIn(pool, url, markup), pool);
}
