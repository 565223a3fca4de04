import { type Data, dig, readAvailability, readInteger } from '../../core/adapting.js';
import { aboveOne, type ShopStock, toAvailability } from '../shared/stock.js';
import { common, term } from '../shared/values.js';
import { dayOf, timeOf } from './dates.js';
import type { Graph } from './graph.js';
import { firstLiteral, literalOf, plain } from './vocabulary.js';

/** Microdata may give the word twice: as a link, and as text in the shop's language. */
export function availabilityOf(graph: Graph, offer: Data): unknown {
  const words = graph.values(offer, 'availability').map((word) => toAvailability(dig(word, '@id') ?? plain(word)));
  const known = words.filter((word) => readAvailability(word));
  return known.length ? (common(known) ?? known.join(' and ')) : words[0];
}

export function stockOf(graph: Graph, offer: Data, now: number): ShopStock {
  const given = availabilityOf(graph, offer);
  const quantity = firstLiteral(graph.values(offer, 'inventoryLevel'));
  const limit = (key: string): number | undefined =>
    readInteger(literalOf(graph.nodes(offer, 'eligibleQuantity')[0] ?? {}, key));
  const isEarly = timeOf(offer, 'availabilityStarts', 0) > now;
  const starts = literalOf(offer, 'availabilityStarts');
  const isLimited = term(given) === 'limitedavailability' && readInteger(quantity)! > 0;
  return {
    quantity,
    availability: isLimited
      ? 'in_stock'
      : isEarly && given === 'in_stock'
        ? `in stock, but only from ${starts}`
        : given,
    low: isLimited || undefined,
    minOrder: aboveOne(limit('minValue')),
    maxOrder: limit('maxValue') || undefined,
    availableFrom: isEarly ? dayOf(starts) : undefined,
  };
}
