import { type Data, dig } from '../../core/adapting.js';
import { childrenOf, type HtmlNode, isStruck, MAX_NESTING, tagOf, textOf } from '../shared/html.js';
import { common, objectsIn } from '../shared/values.js';
import { isProduct, plain, propertyName, typeOf } from './graph.js';

/** An element with `itemscope`, in the shape of a JSON-LD node. Every property is a list. */
type Item = Record<string, unknown[]>;

/** What a page's markup says, apart from its JSON-LD. */
export interface Markup {
  /** The microdata items that are no property of another. */
  readonly items: Data[];
  /** The content of each `<meta>` and the address of each `<link>`, by its `property`, `name` or `rel`; and the `title`. */
  readonly meta: Map<string, string>;
  readonly headings: string[];
}

/** The product's property that an item of each type stands for, where the page forgot its `itemprop`. */
const ROLES = { offer: 'offers', aggregateoffer: 'offers', aggregaterating: 'aggregateRating' };

/** The values of those of these attributes that an element has. */
const attributesOf = (node: HtmlNode, ...names: string[]): string[] =>
  names.flatMap((name) => node.attribs?.[name] ?? node.getAttribute?.(name) ?? []);

const wordsIn = (node: HtmlNode, name: string): string[] => attributesOf(node, name)[0]?.match(/\S+/g) ?? [];

/** Shops put `content` on any element, and a name on a link. A lazy image has a placeholder in `src`. */
function valueOf(node: HtmlNode, name = ''): string {
  const isAddress = tagOf(node) === 'link' || /^(url|image|contentUrl|availability|itemCondition)$/.test(name);
  const given = attributesOf(node, 'content', ...(isAddress ? ['href', 'data-src', 'src'] : []), 'datetime', 'value');
  return (given.find((value) => value.trim()) ?? textOf(node)).trim();
}

function add(item: Item, name: string, value: unknown): void {
  if (value && !item[name]?.includes(value)) (item[name] ??= []).push(value);
}

/** The products that had one name when they got their offer. */
const singles = new WeakSet<Item>();

/** Themes put `itemprop` on breadcrumbs and on the cards of other products, inside the product and with no scope. */
function addToProduct(product: Item, name: string, value: unknown, isInHeading: boolean): void {
  const { name: names = [], offers } = product;
  if (name === 'name' && isInHeading && !offers) delete product.name;
  if (name === 'offers' && !offers && names.length === 1) singles.add(product);
  // Once it has its price, and the name of something else has come, the offers that follow are not its own.
  const isClosed = name === 'offers' && singles.has(product) && dig(offers, '0', 'price');
  if (!isClosed || names.every((one) => `${plain(one)}`.includes(`${plain(names[0])}`))) add(product, name, value);
}

/** Magento 1 and others open one offer around the price, and another around the availability. */
function joinHalves(product: Item): void {
  const offers = objectsIn(product.offers);
  const keys = offers.flatMap(Object.keys).filter((key) => key !== '@type');
  if (!offers.length) delete product.offers;
  // The price may stand on the product, outside the offer.
  else if (new Set(keys).size === keys.length) product.offers = [Object.assign({ price: product.price }, ...offers)];
}

/** Reads microdata and `<meta>` tags from a page, live or parsed. */
export function readMarkup(root: HtmlNode): Markup {
  const { items, meta, headings }: Markup = { items: [], meta: new Map(), headings: [] };
  const byId = new Map<string, HtmlNode>();
  const itemsByNode = new Map<HtmlNode, Item>();
  /** The properties that stand in no item. */
  const loose: Item = Object.create(null);

  function visit(node: HtmlNode, owner: Item | undefined, depth: number, isInHeading = false): void {
    const tag = tagOf(node);
    const key = /^(meta|link)$/.test(tag) ? attributesOf(node, 'property', 'name', 'rel')[0] : tag === 'title' && tag;
    if (key && !meta.has(key)) meta.set(key, valueOf(node));
    if (tag === 'h1') headings.push(textOf(node));
    for (const id of attributesOf(node, 'id')) byId.set(id, node);

    const isKnown = itemsByNode.has(node);
    if (!isKnown && attributesOf(node, 'itemscope', 'itemtype').length) {
      itemsByNode.set(node, Object.assign(Object.create(null), { '@type': wordsIn(node, 'itemtype') }));
    }
    const item = itemsByNode.get(node);
    const names = wordsIn(node, 'itemprop').map(propertyName);
    const role = item && owner && isProduct(owner) && !names.length && dig(ROLES, typeOf(item));
    if (role) names.push(role as string);
    isInHeading ||= tag === 'h1';
    for (const name of names) {
      if (owner && isProduct(owner)) addToProduct(owner, name, item ?? valueOf(node, name), isInHeading);
      else add(owner ?? loose, name, item ?? valueOf(node, name));
    }
    // A product in a `WebPage` is that page's subject, whatever property it is given.
    if (item && !isKnown && (!owner || !names.length || typeOf(owner).endsWith('page'))) items.push(item);
    if (isKnown || depth > MAX_NESTING || isStruck(node)) return;
    for (const child of childrenOf(node)) visit(child, item ?? owner, depth + 1, isInHeading);
  }

  visit(root, undefined, 0);
  const references = [...itemsByNode].flatMap(([node, item]) => wordsIn(node, 'itemref').map((id) => ({ id, item })));
  for (const { id, item } of references.slice(0, MAX_NESTING)) if (byId.has(id)) visit(byId.get(id)!, item, 0);
  // A currency that the page states once, outside any item or in Open Graph, holds for products that state none.
  const currency = common(loose.priceCurrency ?? [tagIn(meta, 'price:currency')]);
  for (const product of [...itemsByNode.values()].filter(isProduct)) {
    joinHalves(product);
    if (!product.priceCurrency) add(product, 'priceCurrency', currency);
  }
  return { items, meta, headings };
}

const tagIn = (meta: Markup['meta'], name: string): string | undefined =>
  meta.get(`product:${name}`) || meta.get(`og:${name}`) || undefined;

/** The product in a page's Open Graph tags, as schema.org would have it. There is one only where they give a price. */
export function openGraphProducts({ meta }: Markup): Data[] {
  const price = tagIn(meta, 'price:amount');
  // With a sale price, the tags do not say which of the two is due today.
  if (!price || Number(price) === 0 || (tagIn(meta, 'sale_price:amount') ?? price) !== price) return [];
  const offers = { price, priceCurrency: tagIn(meta, 'price:currency'), availability: tagIn(meta, 'availability') };
  return [{ '@type': 'Product', name: tagIn(meta, 'title'), image: tagIn(meta, 'image'), offers }];
}
