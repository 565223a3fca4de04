import { type Data, dig, identity, isData, readBoolean, readInteger, readNumber, toId } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { lowestPrice, withTerms } from '../shared/prices.js';
import { type Attribute, notFound, type Product } from '../shared/shop.js';
import { aboveOne, bestStock, type ShopStock, toAvailability } from '../shared/stock.js';
import { measureName, unitName } from '../shared/units.js';
import { common, joinText, listOf, objectsIn, pluck, term } from '../shared/values.js';

/** The list of statuses is open. One that says that the goods are not simply there to send is no word for "in stock". */
const NOT_ON_THE_SHELF = /request|order|out|soon|store|pickup|wait|^(un|no)/;

/** The fewest whole units that are a multiple of the `increment`, which counts steps of `10 ** -scale` units. */
function orderStepOf(unit: unknown): unknown {
  const given = dig(unit, 'increment');
  const increment = readInteger(given);
  if (!increment || increment < 0) return given;
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);
  return aboveOne(increment / divisor(increment, 10 ** (readInteger(dig(unit, 'scale')) ?? 0)));
}

function stockOf({ availability, quantity_unit }: Data): ShopStock {
  const available = readBoolean(dig(availability, 'available'));
  if (available === false) return { availability: 'out_of_stock' };
  const status = toAvailability(dig(availability, 'status'));
  const isOnlyANote = !NOT_ON_THE_SHELF.test(term(status));
  return { availability: available && isOnlyANote ? 'in_stock' : status, orderStep: orderStepOf(quantity_unit) };
}

function unitPriceOf({ unit_price: given }: Data): unknown {
  if (!isData(given)) return given;
  const { value, scale, unit, display_text } = objectsIn(given.reference)[0] ?? {};
  const name = unitName(unit, display_text) ?? (joinText([display_text]) || undefined);
  const per = measureName(Number(value) / 10 ** Number(scale ?? 0), name);
  return { amount: given.amount, currency: given.currency, per };
}

/** What a variant's price buys, unless that is one piece. */
const basisOf = ({ quantity_unit: given }: Data): string | undefined =>
  isData(given) ? unitName(given.unit, given.display_text) : unitName(given);

const priceOf = (variant: Data): unknown =>
  withTerms(variant.price, { was: variant.list_price, per: basisOf(variant), unitPrice: unitPriceOf(variant) });

/** Reads the product or variant that an id names. Each product has the `warnings` about it. */
export function readProduct(products: Data[], id: string): Product {
  const inputOf = (variant: Data): Data | undefined => objectsIn(variant.inputs).find((input) => toId(input.id) === id);
  const product = products.find(({ variants }) => objectsIn(variants).some(inputOf)) ?? notFound(id);
  const variants = pluck(products, 'variants').flatMap(objectsIn).filter(inputOf);
  // For a product's id the server picks one variant to stand for it. That one's price and options are not the product's.
  const chosen = variants.length === 1 && inputOf(variants[0]!)!.match !== 'featured' ? variants[0] : undefined;
  // The product's range also covers the variants that the reply leaves out.
  const range = chosen ? [] : listOf([dig(product, 'price_range', 'min'), dig(product, 'price_range', 'max')]);
  const unlisted = range.filter((end) => !variants.some(({ price }) => identity(price) === identity(end)));
  const ends = unlisted.map((price) => ({ price, quantity_unit: variants[0]!.quantity_unit }));
  const price = lowestPrice([...variants, ...ends].map(priceOf));
  const options = objectsIn(product.options);
  const hasOthers = !chosen && (dig(price, 'from') || options.some(({ values }) => listOf(values).length > 1));
  const both = (key: string): unknown[] => pluck([product, chosen], key);
  const { value, scale_max: max, count } = objectsIn(chosen?.rating ?? product.rating)[0] ?? {};
  const rating = readNumber(count) === 0 ? undefined : value;
  const metadata = both('metadata')
    .filter(isData)
    .flatMap(Object.entries<unknown>);
  const sku = hasOthers ? undefined : common(pluck(variants, 'sku'));
  const warnings = objectsIn(product.warnings).filter(
    ({ variant }) => !chosen || variant === undefined || dig(product, 'variants', `${variant}`) === chosen,
  );
  return {
    name: joinText(both('title').map(plainText)),
    image: objectsIn(both('media').reverse().flat()).find(({ type }) => type === 'image')?.url,
    href: chosen?.url ?? product.url,
    price,
    notices: warnings[0] && pluck(warnings, 'notice'),
    reviews: { value: rating, max, count },
    variants: objectsIn(product.variants).flatMap(({ id, title }) =>
      toId(id) ? { id: `${id}`, label: joinText([title]) || `${id}` } : [],
    ),
    attributes: [
      // A field reaches a nested object by its path, but it would not fit in a cell.
      ...metadata.filter(([, value]) => !objectsIn(value).length),
      ...(chosen
        ? objectsIn(chosen.options).map(({ name, label }): Attribute => [name, label])
        : options.map(({ name, values }): Attribute => [name, pluck(values, 'label')])),
    ],
    details: [...Object.entries({ sku, rating, tags: both('tags').flat() }), ...metadata],
    // The variants that the reply leaves out may be in stock.
    stock: bestStock([...variants.map(stockOf), ...(hasOthers ? [{}] : [])]),
  };
}
