import { type Data, isData } from '../../core/data.js';
import { readNumber, readText } from '../../core/values/scalars.js';
import { DAY_MS, readDate, readInstant } from '../../core/values/time.js';
import type { Product } from '../shared/shop.js';
import { plainText } from '../shared/html.js';
import { lowestPrice, toPrice } from '../shared/prices.js';
import { bestStock, toAvailability } from '../shared/stock.js';
import { common, joinValues, term, toUrl } from '../shared/values.js';
import { toGrams } from '../shared/weights.js';
import type { Match } from './find.js';
import type { Graph } from './graph.js';

/** What a value comes to in a cell: a literal is itself, a quantity its figure, a brand its name. */
function plain(value: unknown): unknown {
  const literal = isData(value) ? (value['@value'] ?? value.value ?? value.ratingValue ?? value.name) : value;
  return typeof literal === 'string' ? plainText(literal) : typeof literal === 'object' ? undefined : literal;
}

/** Whether an offer or a price is outside its dates. A day with no zone is taken in UTC, and includes its end. */
function isLapsed(node: Data, now: number): boolean {
  const time = (value: unknown, intoDay: number): number =>
    readInstant(value) ?? Date.parse(`${readDate(readText(value)?.split(/[T ]/)[0])}`) + intoDay;
  return time(node.priceValidUntil ?? node.validThrough, DAY_MS) <= now || time(node.validFrom, 0) > now;
}

/** Not a list price, a member's price, a bulk price, a price for each kilogram, or a delivery charge. */
const isSellingPrice = (spec: Data): boolean =>
  /^(saleprice)?$/.test(term(spec.priceType)) &&
  !/charge/.test(term(spec['@type'])) &&
  !(spec.validForMemberTier || spec.eligibleQuantity || spec.referenceQuantity);

function pricesOf(graph: Graph, offer: Data, now: number): unknown[] {
  if (isLapsed(offer, now)) {
    return [
      { validFrom: readText(offer.validFrom), validUntil: readText(offer.priceValidUntil ?? offer.validThrough) },
    ];
  }
  const specs = graph.nodes(offer, 'priceSpecification').filter((spec) => isSellingPrice(spec) && !isLapsed(spec, now));
  const currency = offer.priceCurrency ?? specs[0]?.priceCurrency;
  const read = (price: unknown, code = currency): unknown => toPrice(plain(price), plain(code));
  if (offer.lowPrice != null) {
    const low = read(offer.lowPrice);
    // With no highest price, nothing says that the lowest is the only one.
    return offer.highPrice == null ? [isData(low) ? { ...low, from: true } : low] : [low, read(offer.highPrice)];
  }
  return offer.price == null && specs.length
    ? specs.map((spec) => read(spec.price, spec.priceCurrency))
    : [read(offer.price)];
}

function weightOf(graph: Graph, node: Data): unknown {
  const weights = graph
    .values(node, 'weight')
    .map((weight) =>
      isData(weight) ? toGrams(weight.value ?? weight['@value'], weight.unitCode ?? weight.unitText) : toGrams(weight),
    );
  // A net and a gross weight, say: nothing tells which one the other products give.
  return common(weights) ?? (weights.length > 1 ? { weights } : undefined);
}

/** Reads a product. A variant has its group's properties too, and a group has its variants' offers. */
export function readProduct(graph: Graph, match: Match, now: number, base?: string): Product {
  const { products, nodes, values } = graph;
  const own = match.node;
  const group = nodes(own, 'isVariantOf')[0] ?? products.find((other) => nodes(other, 'hasVariant').includes(own));
  const node = { ...group, ...own, sku: match.offers?.[0]?.sku ?? own.sku } as Data;
  const variants = [
    ...new Set([...nodes(own, 'hasVariant'), ...products.filter((other) => nodes(other, 'isVariantOf').includes(own))]),
  ];
  // A variant that is only a link to its own page may cost less, and may be in stock.
  const unsaid = !own.offers && variants.some(({ offers }) => !offers) ? [{}] : [];
  const listed: readonly Data[] = match.offers ?? [
    ...new Set([own, ...variants].flatMap((product) => nodes(product, 'offers'))),
    ...unsaid,
  ];
  const parts = [...new Set(listed.flatMap((offer) => nodes(offer, 'offers')))];
  // An `AggregateOffer` leaves to the offers in it whatever it does not say itself, if they are all there.
  const isComplete = (offer: Data): boolean => nodes(offer, 'offers').length >= (readNumber(offer.offerCount) || 1);
  const offersWith = (...keys: string[]): Data[] => [
    ...listed.filter((offer) => !isComplete(offer) || keys.some((key) => offer[key] != null)),
    ...parts,
  ];
  const priced = offersWith('price', 'lowPrice');
  const current = priced.filter((offer) => !isLapsed(offer, now));
  const [image] = [node, ...variants].flatMap((product) => values(product, 'image'));
  return {
    specs: {
      name: plain(values(node, 'name')[0]),
      image: toUrl(isData(image) ? (image.contentUrl ?? image.url) : image, base),
      href: toUrl(
        match.offers?.[0]?.url ?? own.url ?? common(listed.map(({ url }) => readText(url))) ?? node.url ?? base,
        base,
      ),
      price: lowestPrice((current.length ? current : priced).flatMap((offer) => pricesOf(graph, offer, now))),
      weightGrams: weightOf(graph, node) ?? common(variants.map((variant) => weightOf(graph, variant))),
    },
    attributes: [
      ...Object.keys(node)
        .filter((key) => !/^(@|(offers|hasVariant|additionalProperty|review|weight)$)/.test(key))
        .map((key) => [key, joinValues(values(node, key).map(plain))] as const),
      ...[group ?? {}, own]
        .flatMap((product) => nodes(product, 'additionalProperty'))
        .map(
          (property) =>
            [plain(property.name ?? property.propertyID), joinValues(values(property, 'value').map(plain))] as const,
        ),
    ],
    stock: bestStock(
      offersWith('availability').map((offer) => {
        const [word] = values(offer, 'availability');
        return {
          quantity: plain(values(offer, 'inventoryLevel')[0]),
          availability: toAvailability(isData(word) ? word['@id'] : word),
        };
      }),
    ),
  };
}
