import { type Data, dig, readBoolean, readNumber, readText, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import type { Attribute, Product } from '../shared/shop.js';
import { toGrams } from '../shared/units.js';
import { common, joinText, objectsIn, pluck } from '../shared/values.js';
import type { Family } from './catalogue.js';
import { priceOf } from './price.js';

export { writeSpecs } from '../shared/shop.js';

const namesOf = (terms: unknown): unknown[] => pluck(terms, 'name').map(plainText);

/** The terms of an attribute that an entry of `variations` stands for. It has none where any value will do. */
function chosenIn(entry: Data, { name, terms }: Data): unknown[] | undefined {
  const slug = readText(objectsIn(entry.attributes).find((own) => own.name === name)?.value);
  if (slug) return namesOf(objectsIn(terms).filter((term) => plainText(term.slug) === plainText(slug)));
}

/** The same from a variation's text, "Size: L, Colour: Red", for one that its parent hides as sold out. */
function chosenInText({ variation }: Data, { name, terms }: Data): unknown[] | undefined {
  const rest = `, ${plainText(variation)}, `.split(`, ${plainText(name)}: `)[1];
  const fitting = namesOf(terms).filter((term) => rest?.startsWith(`${term}, `));
  if (rest !== undefined) return fitting.length === 1 ? fitting : [];
}

/** A variation has no attributes of its own: it has its parent's, narrowed to the values that it stands for. */
function attributesOf({ product, parent, entry }: Family): Attribute[] {
  const attributes = objectsIn((parent ?? product).attributes);
  if (!parent && !attributes.length) {
    const pairs = plainText(product.variation)?.split(/, (?=[^,:]+: )/) ?? [];
    return pairs.map((pair) => pair.split(/: (.*)/, 2) as [string, string]);
  }
  const chosen = (attribute: Data): unknown[] | undefined => {
    if (!parent || readBoolean(attribute.has_variations) === false) return;
    return entry ? chosenIn(entry, attribute) : chosenInText(product, attribute);
  };
  return attributes.map((attribute) => [plainText(attribute.name), chosen(attribute) ?? namesOf(attribute.terms)]);
}

function weightOf({ weight, formatted_weight }: Data): unknown {
  // The figure is exact in `weight`. Only the formatted text, which is "N/A" for none, has the shop's unit.
  const [text, unit] = /^[\d.,\s]+(.*)/.exec(plainText(formatted_weight) ?? '') ?? [];
  return text && toGrams(readNumber(weight) ?? text, unit);
}

export function specsOf(family: Family): Omit<Product, 'stock'> {
  const { product, parent, children = [] } = family;
  // Reviews and terms belong to a product, and not to its variations.
  const main = parent ?? product;
  // The average of no reviews is sent as "0".
  const rating = readNumber(main.average_rating) || undefined;
  // A variable product's own weight is only the default for its variations.
  const isVariable = product.type === 'variable' || dig(product, 'variations', '0');
  const dimensions = /\d/.test(`${product.formatted_dimensions}`) ? plainText(product.formatted_dimensions) : undefined;
  const [brands, categories, tags] = [main.brands, main.categories, main.tags].map(namesOf);
  return {
    name: joinText([product.name, product.variation].map(plainText)),
    image: dig(product, 'images', '0', 'src') ?? dig(parent, 'images', '0', 'src'),
    href: product.permalink,
    price: priceOf(product),
    weightGrams: isVariable ? common(children.map(weightOf)) : weightOf(product),
    reviews: { value: rating, max: 5, count: main.review_count },
    variants: objectsIn(main.variations).flatMap((entry) => {
      const id = toId(entry.id);
      const label = joinText(objectsIn(main.attributes).flatMap((attribute) => chosenIn(entry, attribute) ?? []));
      return id ? { id, label: label || id } : [];
    }),
    attributes: attributesOf(family),
    details: Object.entries({ sku: plainText(product.sku), rating, dimensions, brands, categories, tags }),
  };
}
