import { isBlank, quote, readMoney, refuse } from '../../core/adapting.js';
import { parseHtml } from '../shared/html-tree.js';
import type { Product } from '../shared/shop.js';
import { withoutBlanks } from '../shared/values.js';
import { blocksIn } from './blocks.js';
import { type Graph, readGraph } from './graph.js';
import { type Markup, readMarkup } from './microdata.js';
import { openGraphProducts } from './open-graph.js';
import { readProduct } from './product.js';
import { findOnPage, isSameName } from './subject.js';
import { narrowToVariant } from './variants.js';

/** A fetched page. Its HTML is parsed only if its JSON-LD is not enough. */
export interface Page {
  readonly jsonLd: Graph;
  markup(): Markup;
}

export function readPage(html: string): Page {
  let markup: Markup | undefined;
  return {
    jsonLd: readGraph(blocksIn(html)),
    markup: () => (markup ??= readMarkup(parseHtml(html))),
  };
}

export const noSuchProduct = (id: string, { products, broken }: Graph): never =>
  refuse(
    `No sku, productID, gtin, @id or url is ${quote(id)} (products: ${products.length}, broken blocks: ${broken})`,
    'not-found',
  );

export const noSuchVariant = (url: string): never =>
  refuse(`The page does not describe the variant ${quote(url.replace(/^[^?#]*/, ''))}`, 'not-found');

/** Whether a price was left out, garbled or 0. One that is withheld for its dates, or for its rivals, stays withheld. */
const lacksPrice = ({ specs: { price } }: Product): boolean =>
  isBlank(price) || 'price' in Object(price) || readMoney(price)?.amount === 0;

/** Fills what one description of a product lacks from another. */
function complete(first: Product, second: Product): Product {
  const { reviews, price, ...specs } = first.specs;
  return {
    specs: {
      ...second.specs,
      ...withoutBlanks(specs),
      reviews: isBlank(reviews?.value) ? second.specs.reviews : reviews,
      price: readMoney(second.specs.price) || isBlank(price) ? second.specs.price : price,
    },
    attributes: [...second.attributes, ...first.attributes],
    details: [...second.details!, ...first.details!],
    stock: isBlank(first.stock.availability ?? first.stock.quantity) ? second.stock : first.stock,
  };
}

/** The product of a fetched page: from its JSON-LD, and while that gives no price, its microdata, then its Open Graph. */
export function productOnPage({ jsonLd, markup }: Page, url: string, now: number): Product {
  const graphs = [() => jsonLd, () => readGraph(markup().items), () => readGraph(openGraphProducts(markup()))];
  let product: Product | undefined;
  let lacksVariant = false;
  for (const open of graphs) {
    if (product && !lacksPrice(product)) break;
    const graph = open();
    const whole = findOnPage(graph, url, markup);
    if (!whole) continue;
    const match = narrowToVariant(graph, whole, url);
    lacksVariant ||= !match;
    const next = match && readProduct(graph, match, now, url);
    if (!product || !next) product ??= next;
    else if (!product.specs.name || isSameName(product.specs.name, next.specs.name)) product = complete(product, next);
  }
  return product ?? (lacksVariant ? noSuchVariant(url) : noSuchProduct(url, jsonLd));
}
