/** Whether an offer can be had, and from when until when. */
import { type Data, dig, readAvailability, readDate, readInstant, readInteger } from '../../core/adapting.js';
import { orderLimits, type ShopStock, toAvailability } from '../shared/stock.js';
import { common, listOf, objectsIn, term } from '../shared/values.js';
import { literal, plain } from './graph.js';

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
