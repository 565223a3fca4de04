import { type Data, isData, readNumber, readText } from '../../core/adapting.js';
import { listOf } from '../shared/options.js';
import { lowestPrice } from '../shared/prices.js';
import type { Attribute, Product } from '../shared/shop.js';
import { bestStock } from '../shared/stock.js';
import { unitName } from '../shared/units.js';
import { common } from '../shared/values.js';
import { toGrams } from '../shared/weights.js';
import { isLapsed } from './dates.js';
import type { Graph } from './graph.js';
import { allOffersOf, type Match } from './match.js';
import { pricesOf, usualOffers } from './offer-price.js';
import { stockOf } from './offer-stock.js';
import { reviewsOf } from './reviews.js';
import { listVariants } from './variants.js';
import { firstLiteral, literalOf, plain, toLink } from './vocabulary.js';

/** The properties of schema.org that a shopper would compare. */
const COMPARED = ['brand', 'model', 'color', 'size', 'material', 'pattern', 'width', 'height', 'depth', 'length'];

const unitOf = (value: unknown): string | undefined =>
  isData(value) ? unitName(literalOf(value, 'unitCode'), literalOf(value, 'unitText')) : undefined;

function weightOf(graph: Graph, node: Data): unknown {
  const weights = graph
    .values(node, 'weight')
    .map((weight) =>
      isData(weight)
        ? toGrams(literalOf(weight, 'value') ?? weight['@value'], literalOf(weight, 'unitCode') ?? unitOf(weight))
        : toGrams(weight),
    );
  // A net and a gross weight, say: nothing tells which one the other products give.
  return common(weights) ?? (weights.length > 1 ? { weights } : undefined);
}

/** One attribute from the values of several variants. Figures in different units each keep their own. */
function attributeOf(label: unknown, values: readonly unknown[]): Attribute {
  const units = values.map(unitOf);
  if (new Set(units).size < 2) return [label, values.map(plain), units[0]];
  return [label, values.map((value, index) => [plain(value), units[index]].join(' ').trim())];
}

/** The `additionalProperty` entries of some products, with all values of one name together. */
function propertiesOf(graph: Graph, products: readonly Data[]): Attribute[] {
  const byName = new Map<unknown, unknown[]>();
  for (const property of products.flatMap((product) => graph.nodes(product, 'additionalProperty'))) {
    const name = literalOf(property, 'name') ?? literalOf(property, 'propertyID');
    const values = graph.values(property, 'value').map((value) => (isData(value) ? value : { ...property, value }));
    byName.set(name, [...(byName.get(name) ?? []), ...values]);
  }
  return [...byName].map(([name, values]) => attributeOf(name, values));
}

/** The offers that speak of something. An `AggregateOffer` leaves it to the offers in it, if they are all there. */
function offersWith(graph: Graph, listed: readonly Data[], ...keys: string[]): Data[] {
  const partsOf = (offer: Data): Data[] => graph.nodes(offer, 'offers');
  const isComplete = (offer: Data): boolean =>
    partsOf(offer).length >= (readNumber(literalOf(offer, 'offerCount')) || 1);
  const speaks = (offer: Data): boolean => keys.some((key) => offer[key] != null);
  return usualOffers(graph, listed).flatMap((offer) => {
    const parts = speaks(offer) ? partsOf(offer).filter(speaks) : partsOf(offer);
    const own = !isComplete(offer) || speaks(offer) ? [offer] : [];
    return [...own, ...parts.map((part) => ({ priceCurrency: offer.priceCurrency, ...part }))];
  });
}

/** Reads a product. A variant has its group's properties too, and a group has its variants' offers. */
export function readProduct(graph: Graph, match: Match, now: number, base?: string): Product {
  const { nodes, values } = graph;
  const { node: own, offers: asked, copies = [] } = match;
  const group = graph.groupOf(own);
  const offer = asked?.length === 1 ? asked[0] : undefined;
  const { name: _, ...item } = (offer && nodes(offer, 'itemOffered')[0]) ?? {};
  const node: Data = { ...group, ...own, ...item, sku: offer?.sku ?? item.sku ?? own.sku };
  const variants = graph
    .variantsOf(own)
    .filter((variant) => !asked || allOffersOf(graph, variant).some((each) => asked.includes(each)));

  // A variant that is only a link to its own page may cost less, and may be in stock.
  const unsaid = !own.offers && variants.some((variant) => !graph.offersOf(variant).length) ? [{}] : [];
  const listed: readonly Data[] = asked ?? [...new Set([own, ...variants].flatMap(graph.offersOf)), ...unsaid];
  const priced = offersWith(graph, listed, 'price', 'lowPrice', 'priceSpecification');
  const current = priced.filter((each) => !isLapsed(each, now));
  const currency = literalOf(node, 'priceCurrency');

  const items = listed.map((each) => nodes(each, 'itemOffered')[0] ?? {});
  const weights = (variants.length ? variants : items).map((part) => weightOf(graph, part) ?? weightOf(graph, node));
  const [image] = [node, ...variants, ...copies].flatMap((product) => values(product, 'image'));
  const linkOf = (part: Data): string | undefined => common(listOf(part.url).map(readText));
  const valuesOf = (key: string): unknown[] => {
    const ofVariants = variants.flatMap((variant) => values(variant[key] ? variant : node, key));
    return ofVariants.length ? ofVariants : values(node, key);
  };
  return {
    specs: {
      name: firstLiteral(values(node, 'name')),
      image: toLink(isData(image) ? listOf(image.contentUrl ?? image.url)[0] : image, base),
      href: toLink((offer && linkOf(offer)) ?? linkOf(own) ?? common(listed.map(linkOf)) ?? linkOf(node) ?? base, base),
      price: lowestPrice((current.length ? current : priced).flatMap((each) => pricesOf(graph, each, now, currency))),
      weightGrams: weights.length ? common(weights) : weightOf(graph, node),
      reviews: reviewsOf([node, ...copies].flatMap((product) => nodes(product, 'aggregateRating'))[0]),
      variants: listVariants(graph, match, base),
    },
    attributes: [
      ...COMPARED.map((key) => attributeOf(key[0]!.toUpperCase() + key.slice(1), valuesOf(key))),
      ...[[group ?? {}], variants, [own]].flatMap((products) => propertiesOf(graph, products)),
    ],
    details: Object.keys(node)
      .filter((key) => !/^(@|(offers|hasVariant|additionalProperty|review|weight)$)/.test(key))
      .map((key) => [key, values(node, key).map(plain)]),
    stock: bestStock(offersWith(graph, listed, 'availability').map((each) => stockOf(graph, each, now))),
  };
}
