import type { Data } from '../../core/adapting.js';
import type { Markup } from './microdata.js';

/** The product in a page's Open Graph tags, as schema.org would have it. There is one only where they give a price above 0. */
export function openGraphProducts({ meta }: Markup): Data[] {
  const tag = (name: string): string | undefined => meta.get(`product:${name}`) || meta.get(`og:${name}`) || undefined;
  const price = tag('price:amount');
  // With a sale price, the tags do not say which of the two is due today.
  if (!price || Number(price) === 0 || (tag('sale_price:amount') ?? price) !== price) return [];
  const offers = { price, priceCurrency: tag('price:currency'), availability: tag('availability') };
  return [{ '@type': 'Product', name: tag('title'), image: tag('image'), offers }];
}
