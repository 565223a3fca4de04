import { type Data, dig } from '../../core/adapting.js';
import { attributeOf, childrenOf, type HtmlNode, MAX_NESTING, tagOf, textOf } from '../shared/html-tree.js';
import { common, term } from '../shared/values.js';
import { isProduct } from './graph.js';
import { propertyName } from './vocabulary.js';

/** An element with `itemscope`, in the shape of a JSON-LD node. Every property is a list. */
type Item = Record<string, unknown[]>;

/** What a page's markup says, apart from its JSON-LD. */
export interface Markup {
  /** The microdata items that are no property of another. */
  readonly items: readonly Data[];
  /** The content of each `<meta>` and the address of each `<link>`, by its `property`, `name` or `rel`; and the `title`. */
  readonly meta: ReadonlyMap<string, string>;
  readonly headings: readonly string[];
}

const wordsIn = (node: HtmlNode, attribute: string): string[] => attributeOf(node, attribute)?.match(/\S+/g) ?? [];

/** Shops put `content` on any element, and a name on a link. A lazy image has a placeholder in `src`. */
function valueOf(node: HtmlNode, name: string): string {
  const isAddress = tagOf(node) === 'link' || /^(url|image|contentUrl|availability|itemCondition)$/.test(name);
  const attributes = ['content', ...(isAddress ? ['href', 'data-src', 'src'] : []), 'datetime', 'value'];
  const given = attributes.map((attribute) => attributeOf(node, attribute)).find((value) => value?.trim());
  return (given ?? textOf(node)).trim();
}

function add(item: Item, name: string, value: unknown): void {
  if (value && !item[name]?.includes(value)) (item[name] ??= []).push(value);
}

/** The property of a product that an item stands for, where the page forgot its `itemprop`. */
const roleOf = (item: Item): string | undefined =>
  /^(aggregate)?offer$/.test(term(item['@type']![0]))
    ? 'offers'
    : term(item['@type']![0]) === 'aggregaterating'
      ? 'aggregateRating'
      : undefined;

/** Magento 1 and others open one offer around the price, and another around the availability. */
function joinHalves(product: Item): void {
  const offers = (product.offers ?? []).filter((offer): offer is Item => typeof offer === 'object');
  const keys = offers.flatMap(Object.keys).filter((key) => key !== '@type');
  if (new Set(keys).size < keys.length) return;
  // The price may stand on the product, outside the offer.
  if (offers.length)
    product.offers = [Object.assign(Object.create(null), product.price && { price: product.price }, ...offers)];
  else delete product.offers;
}

/** Whether a product has its price, and the name of something else has come since. */
const hasMovedOn = ({ name: names = [], offers }: Item): boolean =>
  !!dig(offers, '0', 'price') && names.some((name) => !`${name}`.includes(`${names[0]}`));

/** A currency that the page states once, outside any item or in Open Graph, holds for products that state none. */
function lendCurrency(products: readonly Item[], loose: Item, meta: Markup['meta']): void {
  const tagged = meta.get('product:price:currency') ?? meta.get('og:price:currency');
  const currency = common(loose.priceCurrency ?? [tagged]);
  for (const product of products) if (!product.priceCurrency) add(product, 'priceCurrency', currency);
}

/** Reads microdata and `<meta>` tags from a page, live or parsed. */
export function readMarkup(root: HtmlNode): Markup {
  const items: Item[] = [];
  const products: Item[] = [];
  const meta = new Map<string, string>();
  const headings: string[] = [];
  const byId = new Map<string | undefined, HtmlNode>();
  const references: [Item, string][] = [];
  const itemsByNode = new Map<HtmlNode, Item>();

  /** The properties that stand in no item. */
  const loose: Item = Object.create(null);
  /** The products that had one name when they got their offer. */
  const singles = new Set<Item>();

  /** Themes put `itemprop` on breadcrumbs and on the cards of other products, inside the product and with no scope. */
  function addToProduct(product: Item, name: string, value: unknown, isInHeading: boolean): void {
    if (name === 'name' && isInHeading && !product.offers) delete product.name;
    if (name === 'offers' && !product.offers && product.name?.length === 1) singles.add(product);
    if (name !== 'offers' || !singles.has(product) || !hasMovedOn(product)) add(product, name, value);
  }

  function openItem(node: HtmlNode): Item {
    const item: Item = Object.assign(Object.create(null), { '@type': wordsIn(node, 'itemtype') });
    itemsByNode.set(node, item);
    if (isProduct(item)) products.push(item);
    for (const id of wordsIn(node, 'itemref')) references.push([item, id]);
    return item;
  }

  function note(node: HtmlNode): void {
    const tag = tagOf(node);
    if (tag === 'h1') headings.push(textOf(node));
    if (tag === 'title' && !meta.has(tag)) meta.set(tag, textOf(node));
    if (attributeOf(node, 'id')) byId.set(attributeOf(node, 'id'), node);
    if (tag !== 'meta' && tag !== 'link') return;
    const key = `${attributeOf(node, 'property') ?? attributeOf(node, 'name') ?? attributeOf(node, 'rel')}`;
    if (!meta.has(key)) meta.set(key, valueOf(node, ''));
  }

  function visit(node: HtmlNode, owner: Item | undefined, depth: number, isInHeading = false): void {
    note(node);
    isInHeading ||= tagOf(node) === 'h1';
    const known = itemsByNode.get(node);
    const isScope = (attributeOf(node, 'itemscope') ?? attributeOf(node, 'itemtype')) !== undefined;
    const item = known ?? (isScope ? openItem(node) : undefined);
    const names = wordsIn(node, 'itemprop').map(propertyName);
    const role = item && owner && isProduct(owner) && !names.length && roleOf(item);
    if (role) names.push(role);
    for (const name of names) {
      const value = item ?? valueOf(node, name);
      if (owner && isProduct(owner)) addToProduct(owner, name, value, isInHeading);
      else add(owner ?? loose, name, value);
    }
    if (known) return;
    // A product in a `WebPage` is that page's subject, whatever property it is given.
    if (item && (!owner || !names.length || /page$/.test(term(owner['@type']![0])))) items.push(item);
    if (depth > MAX_NESTING || /^(del|s|strike)$/.test(tagOf(node))) return;
    for (const child of childrenOf(node)) visit(child, item ?? owner, depth + 1, isInHeading);
  }

  visit(root, undefined, 0);
  for (const [item, id] of references.slice(0, MAX_NESTING)) if (byId.has(id)) visit(byId.get(id)!, item, 0);
  products.forEach(joinHalves);
  lendCurrency(products, loose, meta);
  return { items, meta, headings };
}
