import {
  type Data,
  dig,
  identity,
  isData,
  readAvailability,
  readBoolean,
  readDate,
  readInstant,
  readInteger,
  readMoney,
  readNumber,
} from '../../core/adapting.js';
import { type PriceTerms, withTerms } from '../shared/prices.js';
import { orderLimits, type ShopStock, toAvailability } from '../shared/stock.js';
import { unitName } from '../shared/units.js';
import { common, listOf, objectsIn, preferring, term } from '../shared/values.js';
import { literal, plain, typeOf } from './graph.js';
import { readWrittenPrice } from './written-price.js';

/** Counted from its midnight in UTC, when a day first begins somewhere, and when it has ended everywhere. */
const DAY_BEGINS = -14 * 3_600_000;
const DAY_ENDS = 36 * 3_600_000;

const dayOf = (values: unknown): string | undefined => readDate(`${literal(values)}`.split(/[T ]/)[0]);

/** `NaN` for no date. A date that nobody set comes out of PHP as 1970. */
function timeOf(values: unknown, intoDay: number): number {
  const time = readInstant(literal(values)) ?? Date.parse(`${dayOf(values)}`) + intoDay;
  return time > 2 * DAY_ENDS ? time : NaN;
}

/** Whether an offer or a price is outside its dates. */
export const isLapsed = ({ priceValidUntil, validThrough, validFrom }: Data, now: number): boolean =>
  timeOf(priceValidUntil || validThrough, DAY_ENDS) <= now || timeOf(validFrom, DAY_BEGINS) > now;

/** Microdata may give the word twice: as a link, and as text in the shop's language. */
export function availabilityOf(offer: Data): unknown {
  const words = listOf(offer.availability).map((word) => toAvailability(dig(word, '@id') ?? plain(word)));
  const known = words.filter(readAvailability);
  return known.length ? (common(known) ?? known.join(' and ')) : words[0];
}

export function stockOf(offer: Data, now: number): ShopStock {
  const [availability, quantity] = [availabilityOf(offer), literal(offer.inventoryLevel)];
  const { minValue, maxValue } = objectsIn(offer.eligibleQuantity)[0] ?? {};
  const starts = timeOf(offer.availabilityStarts, 0) > now ? literal(offer.availabilityStarts) : undefined;
  const terms = { quantity, ...orderLimits(literal(minValue), literal(maxValue)), availableFrom: dayOf(starts) };
  const isLimited = term(availability) === 'limitedavailability' && readInteger(quantity)! > 0;
  if (isLimited) return { ...terms, availability: 'in_stock', low: true };
  const isEarly = starts && availability === 'in_stock';
  return { ...terms, availability: isEarly ? `in stock, but only from ${starts}` : availability };
}

export const unitOf = (value: unknown): string | undefined =>
  isData(value) ? unitName(literal(value.unitCode), literal(value.unitText)) : undefined;

const kindOf = ({ priceType }: Data): string => term(literal(priceType) ?? objectsIn(priceType)[0]?.['@id']);

/** Not a member's price, a bulk price, an instalment or a delivery charge. */
const isForAnyone = (spec: Data): boolean =>
  !(typeOf(spec).includes('charge') || spec.validForMemberTier || spec.priceComponentType) &&
  objectsIn(spec.eligibleQuantity).every(({ minValue }) => readNumber(literal(minValue))! <= 1);

/**
 * The offers that speak of something. A used or bulk price is not the product's lowest. An `AggregateOffer` leaves it to
 * the offers in it, if they are all there.
 */
export function offersWith(listed: readonly Data[], ...keys: string[]): Data[] {
  const isNew = (offer: Data): boolean => !/used|refurbished|damaged/.test(term(literal(offer.itemCondition)));
  const speaks = (offer: Data): boolean => keys.some((key) => offer[key] != null);
  return preferring(listed, (offer) => isNew(offer) && isForAnyone(offer)).flatMap((offer) => {
    const parts = objectsIn(offer.offers).map((part) => ({ priceCurrency: offer.priceCurrency, ...part }));
    if (speaks(offer)) return [offer, ...parts.filter(speaks)];
    return parts.length >= (readNumber(literal(offer.offerCount)) || 1) ? parts : [offer, ...parts];
  });
}

/** What a price buys. A quantity with a `valueReference` is the pack's own size, and the price that of one pack. */
function basisOf(spec: Data): string | undefined {
  const [reference = spec] = objectsIn(spec.referenceQuantity);
  const count = readNumber(literal(reference.value)) ?? 1;
  if (!reference.valueReference) return count === 1 ? unitOf(reference) : [count, unitOf(reference)].join(' ').trim();
}

function taxOf(...nodes: Data[]): PriceTerms['tax'] {
  const included = common(nodes.flatMap((node) => readBoolean(term(`${literal(node.valueAddedTaxIncluded)}`)) ?? []));
  if (included !== undefined) return included ? 'included' : 'excluded';
}

/** A property's price. Where it has several that differ, all are kept for the core to quote. */
function amountIn(values: unknown, currency: unknown): unknown {
  const prices = listOf(values).flatMap((value) => {
    // Salesforce gives the ends of a range as its own price objects.
    const price = listOf(dig(value, 'sales'))[0] ?? value;
    const code = dig(price, 'currency') ?? dig(price, 'priceCurrency') ?? currency;
    return readWrittenPrice(literal(dig(price, 'price') ?? price), literal(code)) ?? [];
  });
  return prices.length > 1 ? (common(prices) ?? { prices: listOf(values).map(plain) }) : prices[0];
}

/** Both ends of a node's range, or its one price. */
function rangeIn(node: Data, currency: unknown): unknown[] {
  const code = literal(node.priceCurrency) ?? currency;
  const [price, low, high] = [node.price, node.lowPrice, node.highPrice].map((values) => amountIn(values, code));
  if (!low) return listOf(price);
  // With no highest price, or 0 for one, nothing says that the lowest is the only one.
  return !high || readMoney(high)?.amount === 0 ? [{ ...low, from: true }] : [low, high];
}

/** The prices at which an offer sells, each with its terms. One that the offer does not give is `undefined`. */
export function pricesOf(offer: Data, now: number, productCurrency: unknown): unknown[] {
  const validUntil = literal(offer.priceValidUntil) ?? literal(offer.validThrough);
  if (isLapsed(offer, now)) return [{ validFrom: literal(offer.validFrom), validUntil }];
  const specs = objectsIn(offer.priceSpecification).filter((spec) => isForAnyone(spec) && !isLapsed(spec, now));
  const selling = specs.filter((spec) => /^(saleprice)?$/.test(kindOf(spec)));
  const earlier = specs.filter((spec) => /^(list|strikethrough|regular)price$/.test(kindOf(spec)));
  const currency = [offer, ...selling].map((node) => literal(node.priceCurrency)).find(Boolean) ?? productCurrency;
  const read = (node: Data): unknown[] => rangeIn(node, currency);

  // A price for each 100 g is there for comparing. One for each kilogram counts if nothing else is on offer.
  const priced = selling.filter((spec) => read(spec).length && !/^\d/.test(basisOf(spec) ?? ''));
  const perPiece = preferring(priced, (spec) => !basisOf(spec));
  const onSale = preferring(perPiece, (spec) => kindOf(spec) === 'saleprice');
  const prices = read(offer).length
    ? read(offer)
    : preferring(onSale, (spec) => taxOf(spec) !== 'excluded').flatMap(read);
  if (!prices.length) return [undefined];

  const about = selling.filter((spec) => read(spec).every((own) => prices.map(identity).includes(identity(own))));
  const per = common(about.map(basisOf));
  return prices.map((price) => {
    const money = readMoney(price);
    // Shops write 0 where they show no price for sold-out goods.
    if (money?.amount === 0 && availabilityOf(offer) === 'out_of_stock') return;
    const tax = taxOf(offer, ...about) ?? money?.tax;
    const comparable = earlier.filter((spec) => basisOf(spec) === per && (taxOf(spec) ?? tax) === tax);
    return withTerms(price, { tax, per, was: money?.from ? undefined : common(comparable.flatMap(read)) });
  });
}
