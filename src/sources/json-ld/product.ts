import { type Data, isData, readText } from '../../core/adapting.js';
import { lowestPrice } from '../shared/prices.js';
import type { Attribute, Product } from '../shared/shop.js';
import { bestStock } from '../shared/stock.js';
import { toGrams } from '../shared/units.js';
import { common, gather, listOf, objectsIn, pluck, preferring, readFigure } from '../shared/values.js';
import { listVariants, type Match } from './find.js';
import { allOffersOf, groupOf, literal, offersOf, plain, toLink, variantsOf } from './graph.js';
import { isLapsed, offersWith, pricesOf, stockOf, unitOf } from './offers.js';

/** The properties of schema.org that a shopper would compare. */
const COMPARED = ['Brand', 'Model', 'Color', 'Size', 'Material', 'Pattern', 'Width', 'Height', 'Depth', 'Length'];

function weightOf(node: Data): unknown {
  const weights = listOf(node.weight).map((given) =>
    isData(given)
      ? toGrams(literal(given.value) ?? given['@value'], literal(given.unitCode) ?? unitOf(given))
      : toGrams(given),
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
function propertiesOf(products: unknown): Attribute[] {
  const entries = objectsIn(pluck(products, 'additionalProperty').flat()).map((property) => {
    const values = listOf(property.value).map((value) => (isData(value) ? value : { ...property, value }));
    return [literal(property.name) ?? literal(property.propertyID), values] as const;
  });
  return [...gather(entries)].map(([name, values]) => attributeOf(name, values.flat()));
}

const figureOf = (given: unknown): unknown => readFigure(given) ?? given;

/** Microdata gives a count as the page shows it: `(12)`, or `1,204 reviews`. */
function countOf(given: unknown): unknown {
  const digits = /^\(?(\d+|\d{1,3}(?:[.,\s]\d{3})+)[\p{L}\s]*\)?$/u.exec(`${given}`)?.[1];
  return digits ? Number(digits.replace(/\D/g, '')) : figureOf(given);
}

/** Reads an `aggregateRating`. Its value may carry its scale, as `4.5/5` does. */
function reviewsOf({ ratingValue, bestRating, reviewCount, ratingCount }: Data = {}): Product['reviews'] {
  const [, share = literal(ratingValue), scale = literal(bestRating)] =
    /^([\d.,]+) ?(?:\/|out of) ?(\d+)(?: stars)?$/i.exec(`${literal(ratingValue)}`) ?? [];
  const [reviews, ratings] = [reviewCount, ratingCount].map(literal).map(countOf);
  const [value, count] = [figureOf(share), reviews || (ratings ?? reviews)];
  // Shops send 0 stars for a product that nobody has reviewed.
  return count === 0 || (value === 0 && !count) ? undefined : { value, max: figureOf(scale), count };
}

const linkOf = (part: Data = {}): string | undefined => common(listOf(part.url).map(readText));

/** Reads a product. A variant has its group's properties too, and a group has its variants' offers. */
export function readProduct({ node: own, offers: asked, copies = [] }: Match, now: number, base?: string): Product {
  const offer = asked?.length === 1 ? asked[0] : undefined;
  const { name: _, ...item } = objectsIn(offer?.itemOffered)[0] ?? {};
  const node: Data = { ...groupOf(own), ...own, ...item, sku: offer?.sku ?? item.sku ?? own.sku };
  const variants = variantsOf(own).filter((one) => !asked || allOffersOf(one).some((each) => asked.includes(each)));
  // A variant that is only a link to its own page may cost less, and may be in stock.
  const unsaid = !own.offers && variants.some((variant) => !offersOf(variant).length) ? [{}] : [];
  const listed: readonly Data[] = asked ?? [...new Set([own, ...variants].flatMap(offersOf)), ...unsaid];
  const priced = preferring(
    offersWith(listed, 'price', 'lowPrice', 'priceSpecification'),
    (one) => !isLapsed(one, now),
  );

  const weighed = variants.length ? variants : listed.map((each) => objectsIn(each.itemOffered)[0] ?? {});
  const [image] = pluck([node, ...variants, ...copies], 'image').flatMap(listOf);
  const valuesOf = (key: string): unknown[] => {
    const ofVariants = variants.flatMap((variant) => listOf(variant[key] || node[key]));
    return ofVariants.length ? ofVariants : listOf(node[key]);
  };
  return {
    name: literal(node.name),
    image: toLink(isData(image) ? listOf(image.contentUrl ?? image.url)[0] : image, base),
    href: toLink(linkOf(offer) ?? linkOf(own) ?? common(listed.map(linkOf)) ?? linkOf(node) ?? base, base),
    price: lowestPrice(priced.flatMap((each) => pricesOf(each, now, literal(node.priceCurrency)))),
    weightGrams: weighed.length ? common(weighed.map((part) => weightOf(part) ?? weightOf(node))) : weightOf(node),
    reviews: reviewsOf(pluck([node, ...copies], 'aggregateRating').flatMap(objectsIn)[0]),
    variants: listVariants(own, base),
    attributes: [
      ...COMPARED.map((label) => attributeOf(label, valuesOf(label.toLowerCase()))),
      ...[groupOf(own), variants, own].flatMap(propertiesOf),
    ],
    details: Object.keys(node)
      .filter((key) => !/^(@|(offers|hasVariant|additionalProperty|review|weight)$)/.test(key))
      .map((key) => [key, listOf(node[key]).map(plain)]),
    stock: bestStock(offersWith(listed, 'availability').map((each) => stockOf(each, now))),
  };
}
