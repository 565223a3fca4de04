import { type Data, dig, identity, isData, readBoolean, readMoney, readNumber } from '../../core/adapting.js';
import { type PriceTerms, withTerms } from '../shared/prices.js';
import { unitName } from '../shared/units.js';
import { common, term } from '../shared/values.js';
import { isLapsed } from './dates.js';
import type { Graph } from './graph.js';
import { availabilityOf } from './offer-stock.js';
import { literalOf, plain } from './vocabulary.js';
import { readWrittenPrice } from './written-price.js';

/** A node's price under `key`. Where it has several that differ, all are kept for the core to quote. */
function amountIn(graph: Graph, node: Data, key: string, currency: unknown): unknown {
  const prices = graph.values(node, key).flatMap((value) => {
    // Salesforce gives the ends of a range as its own price objects.
    const price = dig(value, 'sales') ?? value;
    const code = dig(price, 'currency') ?? dig(price, 'priceCurrency') ?? literalOf(node, 'priceCurrency') ?? currency;
    return readWrittenPrice(plain(dig(price, 'price') ?? price), plain(code)) ?? [];
  });
  return prices.length > 1 ? (common(prices) ?? { prices: graph.values(node, key).map(plain) }) : prices[0];
}

const kindOf = (spec: Data): string => term(literalOf(spec, 'priceType') ?? dig(spec, 'priceType', '@id'));

/** Not a member's price, a bulk price, an instalment or a delivery charge. */
const isForAnyone = (graph: Graph, spec: Data): boolean =>
  !/charge/.test(term([spec['@type']].flat()[0])) &&
  !spec.validForMemberTier &&
  !spec.priceComponentType &&
  graph.nodes(spec, 'eligibleQuantity').every((range) => readNumber(literalOf(range, 'minValue'))! <= 1);

/** The offers of one new piece to anyone, if there are any: a used or bulk price is not the product's lowest. */
export function usualOffers(graph: Graph, offers: readonly Data[]): readonly Data[] {
  const isNew = (offer: Data): boolean => !/used|refurbished|damaged/.test(term(literalOf(offer, 'itemCondition')));
  const usual = offers.filter((offer) => isNew(offer) && isForAnyone(graph, offer));
  return usual.length ? usual : offers;
}

/** What a price buys. A quantity with a `valueReference` is the pack's own size, and the price that of one pack. */
function basisOf(graph: Graph, spec: Data): string | undefined {
  const [reference = spec] = graph.nodes(spec, 'referenceQuantity');
  const unit = unitName(literalOf(reference, 'unitCode'), literalOf(reference, 'unitText'));
  const count = readNumber(literalOf(reference, 'value')) ?? 1;
  if (reference.valueReference || (!unit && count === 1)) return;
  return count === 1 ? unit : `${count} ${unit ?? ''}`.trim();
}

function taxOf(nodes: readonly Data[]): PriceTerms['tax'] {
  const flags = nodes.map((node) => readBoolean(term(`${literalOf(node, 'valueAddedTaxIncluded')}`)));
  const included = common(flags.filter((flag) => flag !== undefined));
  return included === undefined ? undefined : included ? 'included' : 'excluded';
}

/** Both ends of a node's range, or its one price. */
function rangeIn(graph: Graph, node: Data, currency: unknown): unknown[] {
  const [price, low, high] = ['price', 'lowPrice', 'highPrice'].map((key) => amountIn(graph, node, key, currency));
  if (low === undefined) return price === undefined ? [] : [price];
  // With no highest price, or 0 for one, nothing says that the lowest is the only one.
  return high === undefined || readMoney(high)?.amount === 0
    ? [isData(low) ? { ...low, from: true } : low]
    : [low, high];
}

/** The prices at which an offer sells, each with its terms. One that the offer does not give is `undefined`. */
export function pricesOf(graph: Graph, offer: Data, now: number, productCurrency: unknown): unknown[] {
  if (isLapsed(offer, now)) {
    const validUntil = literalOf(offer, 'priceValidUntil') ?? literalOf(offer, 'validThrough');
    return [{ validFrom: literalOf(offer, 'validFrom'), validUntil }];
  }
  const specs = graph
    .nodes(offer, 'priceSpecification')
    .filter((spec) => isForAnyone(graph, spec) && !isLapsed(spec, now));
  const selling = specs.filter((spec) => /^(saleprice)?$/.test(kindOf(spec)));
  const currency = [offer, ...selling].map((node) => literalOf(node, 'priceCurrency')).find(Boolean) ?? productCurrency;
  const read = (node: Data): unknown[] => rangeIn(graph, node, currency);

  // A price for each 100 g is there for comparing. One for each kilogram counts if nothing else is on offer.
  const priced = selling.filter((spec) => read(spec).length && !/^\d/.test(basisOf(graph, spec) ?? ''));
  const preferred = [
    (spec: Data) => !basisOf(graph, spec),
    (spec: Data) => kindOf(spec) === 'saleprice',
    (spec: Data) => taxOf([spec]) !== 'excluded',
  ].reduce((rest, test) => (rest.some(test) ? rest.filter(test) : rest), priced);
  const prices = read(offer).length ? read(offer) : preferred.flatMap(read);
  const listPrices = specs.filter((spec) => /^(list|strikethrough|regular)price$/.test(kindOf(spec)));

  const termsOf = (price: unknown): PriceTerms => {
    const isAbout = (spec: Data): boolean => read(spec).every((own) => prices.map(identity).includes(identity(own)));
    const about = selling.filter(isAbout);
    const [tax, per] = [
      taxOf([offer, ...about]) ?? readMoney(price)?.tax,
      common(about.map((spec) => basisOf(graph, spec))),
    ];
    const comparable = listPrices.filter((spec) => basisOf(graph, spec) === per && (taxOf([spec]) ?? tax) === tax);
    return { tax, per, was: readMoney(price)?.from ? undefined : common(comparable.flatMap(read)) };
  };
  // Shops write 0 where they show no price for sold-out goods.
  const isPlaceholder = (price: unknown): boolean =>
    readMoney(price)?.amount === 0 && availabilityOf(graph, offer) === 'out_of_stock';
  return prices.length
    ? prices.map((price) => (isPlaceholder(price) ? undefined : withTerms(price, termsOf(price))))
    : [undefined];
}
