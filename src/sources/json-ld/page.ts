/** Finds the product that a fetched page is about. */
import { type Data, fold, isBlank, quote, readMoney, refuse } from '../../core/adapting.js';
import { parseHtml, plainText } from '../shared/html.js';
import type { Product } from '../shared/shop.js';
import { listOf, preferring, withoutBlanks } from '../shared/values.js';
import { blocksIn } from './blocks.js';
import { combine, findByUrl, type Match, narrowToVariant, pageOf } from './find.js';
import { type Graph, groupOf, isGroup, isOffered, literal, offersOf, readGraph, variantsOf } from './graph.js';
import { type Markup, openGraphProducts, readMarkup } from './microdata.js';
import { readProduct } from './product.js';

export interface Page {
  readonly url: string;
  readonly jsonLd: Graph;
  /** It costs a parse, and so is asked for only where the JSON-LD is not enough. */
  markup(): Markup;
}

export function readPage(url: string, html: string): Page {
  let markup: Markup | undefined;
  return { url, jsonLd: readGraph(blocksIn(html)), markup: () => (markup ??= readMarkup(parseHtml(html))) };
}

const nameOf = (node: Data): string => fold(literal(node.name) ?? '');

/** A name's words, with a space on each side of each. */
const wordsOf = (name: unknown): string => ` ${(plainText(name)?.match(/[\p{L}\p{N}]+/gu) ?? []).map(fold).join(' ')} `;

/** Whether one name holds the other, as a page's title holds its product's. */
function isSameName(a: unknown, b: unknown): boolean {
  const [first, second] = [fold(wordsOf(a)), fold(wordsOf(b))];
  return !!first && !!second && (first.includes(second) || second.includes(first));
}

const titlesOf = ({ headings, meta }: Markup): unknown[] =>
  [...headings, meta.get('og:title'), meta.get('title')].filter((title) => !isBlank(title));

/** The product that these all describe, if they have one name. */
function theOnly([node, ...others]: readonly Data[], all: readonly Data[]): Match | undefined {
  const isCopy = (other: Data): boolean => other === node || (!!nameOf(other) && nameOf(other) === nameOf(node!));
  if (!node || !others.every(isCopy)) return;
  const copies = all.filter(isCopy);
  const group = copies.find(isGroup);
  return group ? { node: group, copies } : combine(copies.map((copy) => ({ node: copy })));
}

/** Whether a product links to another page than this one. */
function leadsAway(node: Data, { url, markup }: Page): boolean {
  const slugOf = (link: unknown): string | undefined => pageOf(link, url)?.replace(/^[^?]*\/|\?.*/g, '');
  const links = listOf(node.url).map(slugOf);
  const isLinked = (own: unknown): boolean => !!own && links.includes(slugOf(own));
  return links.length > 0 && !isLinked(url) && !['canonical', 'og:url'].some((key) => isLinked(markup().meta.get(key)));
}

/** The products that a title of the page names: as a whole, or else with a brand or the shop's name beside it. */
function titledIn(products: readonly Data[], page: Page): Data[] {
  const titles = titlesOf(page.markup()).map(wordsOf);
  const named = products.filter(nameOf);
  const whole = named.filter((node) => titles.includes(wordsOf(literal(node.name))));
  const isPart = (node: Data): boolean => titles.some((title) => title.includes(wordsOf(literal(node.name))));
  return whole.length ? whole : named.filter((node) => isPart(node) && !leadsAway(node, page));
}

/** The only product on offer, unless no title names it and it is a card for another page, or another's accessory. */
function onlyOffered(all: readonly Data[], page: Page): Match | undefined {
  const only = theOnly(preferring(all, isOffered), all);
  if (!only) return;
  const name = nameOf(only.node);
  const others = all.filter((node) => !isSameName(nameOf(node), name));
  const isCard = leadsAway(only.node, page) && page.markup().headings.length > 0;
  const isAccessory = !!name && others.length > 0 && titledIn(others, page).length > 0;
  if (!(isCard || isAccessory) || titlesOf(page.markup()).some((title) => isSameName(title, name))) return only;
}

/** The product with the page's URL, else the only one that it offers, else the one with its canonical URL or title. */
function findOnPage(graph: Graph, page: Page): Match | undefined {
  const { url, markup } = page;
  // A group stands for its variants, but a variant's page may name its group and no other variant.
  const isWhole = (group?: Data): boolean => !!group && (graph.main.includes(group) || variantsOf(group).length > 1);
  const all = [...new Set(graph.main.map((node) => (isWhole(groupOf(node)) ? groupOf(node)! : node)))];
  const only = onlyOffered(all, page);
  const match = findByUrl(graph, url, url);
  const isDescribed = match && (offersOf(match.node).length || !only || nameOf(only.node) !== nameOf(match.node));
  // A URL that several variants share names the whole product.
  if (isDescribed && !match.offers?.[1]) return match;
  if (only || match || !graph.products.length) return only ?? match;

  const canonical = markup().meta.get('canonical') ?? markup().meta.get('og:url');
  // With none at the top, the product may be what a review or an action is about.
  const pool = all.length ? all : graph.products;
  return (canonical && findByUrl(graph, canonical, url)) || theOnly(titledIn(pool, page), pool);
}

export function noSuchProduct(id: string, { products, broken }: Graph): never {
  const counts = `products: ${products.length}, broken blocks: ${broken}`;
  refuse(`No sku, productID, gtin, @id or url is ${quote(id)} (${counts})`, 'not-found');
}

export const noSuchVariant = (url: string): never =>
  refuse(`The page does not describe the variant ${quote(url.replace(/^[^?#]*/, ''))}`, 'not-found');

/** Whether a price was left out, garbled or 0. One that is withheld for its dates, or for its rivals, stays withheld. */
const lacksPrice = ({ price }: Product): boolean =>
  isBlank(price) || 'price' in Object(price) || readMoney(price)?.amount === 0;

/** Fills what one description of a product lacks from another. */
const complete = (first: Product, second: Product): Product => ({
  ...second,
  ...withoutBlanks(first),
  reviews: isBlank(first.reviews?.value) ? second.reviews : first.reviews,
  price: readMoney(second.price) || isBlank(first.price) ? second.price : first.price,
  attributes: [...second.attributes!, ...first.attributes!],
  details: [...second.details!, ...first.details!],
  stock: isBlank(first.stock.availability ?? first.stock.quantity) ? second.stock : first.stock,
});

/** Reads a page's JSON-LD, and while that gives no price, its microdata, then its Open Graph tags. */
export function productOnPage(page: Page, now: number): Product {
  const { url, jsonLd, markup } = page;
  let product: Product | undefined;
  let isOnPage = false;
  for (const open of [() => jsonLd, () => readGraph(markup().items), () => readGraph(openGraphProducts(markup()))]) {
    const whole = (!product || lacksPrice(product)) && findOnPage(open(), page);
    isOnPage ||= !!whole;
    const match = whole && narrowToVariant(whole, url);
    if (!match) continue;
    const next = readProduct(match, now, url);
    if (!product) product = next;
    else if (!product.name || isSameName(product.name, next.name)) product = complete(product, next);
  }
  return product ?? (isOnPage ? noSuchVariant(url) : noSuchProduct(url, jsonLd));
}
