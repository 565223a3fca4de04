import { type Data, readBoolean, readText, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import type { Attribute, Product } from '../shared/shop.js';
import { joinText, objectsIn } from '../shared/values.js';
import type { Family } from './catalogue.js';

export const namesOf = (terms: unknown): unknown[] => objectsIn(terms).map(({ name }) => plainText(name));

/** The terms of an attribute that an entry of `variations` stands for. It has none where any value will do. */
function chosenIn(entry: Data, attribute: Data): unknown[] | undefined {
  const slug = readText(objectsIn(entry.attributes).find(({ name }) => name === attribute.name)?.value);
  return slug
    ? namesOf(objectsIn(attribute.terms).filter((term) => plainText(term.slug) === plainText(slug)))
    : undefined;
}

/** The same from a variation's text, "Size: L, Colour: Red", for one that its parent hides as sold out. */
function chosenInText(variation: Data, attribute: Data): unknown[] | undefined {
  const rest = `, ${plainText(variation.variation)}, `.split(`, ${plainText(attribute.name)}: `)[1];
  if (rest === undefined) return;
  const fitting = namesOf(attribute.terms).filter((name) => rest.startsWith(`${name}, `));
  return fitting.length === 1 ? fitting : [];
}

/** All that a variation says without its parent. */
const pairsInText = ({ variation }: Data): Attribute[] =>
  (plainText(variation) ?? '').split(/, (?=[^,:]+: )/).map((pair) => pair.split(/: (.*)/, 2) as [string, string]);

/** A variation's entry in its parent's `variations`. */
export const entryOf = ({ product, parent }: Family): Data | undefined =>
  objectsIn(parent?.variations).find(({ id }) => toId(id) === toId(product.id));

/** A variation has no attributes of its own: it has its parent's, narrowed to the values that it stands for. */
export function attributesOf({ product, parent }: Family): Attribute[] {
  if (!parent && product.variation && !objectsIn(product.attributes).length) return pairsInText(product);
  const entry = entryOf({ product, parent });
  const chosen = (attribute: Data): unknown[] | undefined => {
    if (!parent || readBoolean(attribute.has_variations) === false) return;
    return entry ? chosenIn(entry, attribute) : chosenInText(product, attribute);
  };
  return objectsIn((parent ?? product).attributes).map((attribute) => [
    plainText(attribute.name),
    chosen(attribute) ?? namesOf(attribute.terms),
  ]);
}

export const variantsOf = ({ variations, attributes }: Data): Product['specs']['variants'] =>
  objectsIn(variations).flatMap((entry) => {
    const id = toId(entry.id);
    const label = joinText(objectsIn(attributes).flatMap((attribute) => chosenIn(entry, attribute) ?? []));
    return id ? { id, label: label || id } : [];
  });
