import { type Data, isBlank, isData } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { term, toUrl } from '../shared/values.js';

const PROPERTIES =
  `name image url sku productID brand weight offers price lowPrice highPrice priceCurrency priceValidUntil
  priceSpecification availability aggregateRating ratingValue bestRating reviewCount ratingCount`.split(/\s+/);

const NAMES = new Map([
  ...PROPERTIES.map((name): [string, string] => [name.toLowerCase(), name]),
  // BigCommerce's words for a range, and those of data-vocabulary.org, which came before schema.org.
  ...Object.entries({
    minprice: 'lowPrice',
    maxprice: 'highPrice',
    offer: 'offers',
    offerdetails: 'offers',
    currency: 'priceCurrency',
  }),
]);

/** schema.org's name for a property that a page spells `lowprice`, `Offers` or `schema:name`. */
export const propertyName = (key: string): string => NAMES.get(term(key)) ?? key;

/** What a value comes to in a cell: a literal is itself, a quantity its figure, a brand its name. */
export function plain(value: unknown): unknown {
  const [literal] = [
    isData(value) ? (value['@value'] ?? value.value ?? value.ratingValue ?? value.name) : value,
  ].flat();
  return typeof literal === 'string' ? plainText(literal) : typeof literal === 'object' ? undefined : literal;
}

/** A link as an absolute URL. Templates escape `&` in JSON as if it were HTML. */
export const toLink = (value: unknown, base?: string): string | undefined =>
  toUrl(typeof value === 'string' ? value.replace(/&(amp;|#0*38;)+/g, '&') : value, base) || undefined;

/** The first of these values that is not blank, as a literal. */
export const firstLiteral = (values: readonly unknown[]): unknown => values.map(plain).find((value) => !isBlank(value));

export const literalOf = (node: Data, key: string): unknown => firstLiteral([node[key]].flat());
