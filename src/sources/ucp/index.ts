import {
  type Data,
  dig,
  identity,
  isData,
  quote,
  readBoolean,
  readInteger,
  readNumber,
  readText,
  refuse,
  toId,
} from '../../core/adapting.js';
import type { ClientSettings, ToolClient, ToolError } from '../../core/index.js';
import { connect, type McpConnection } from '../mcp/client.js';
import { plainText } from '../shared/html.js';
import { malformed, OBJECT, readOptions, reject } from '../shared/options.js';
import { lowestPrice, withTerms } from '../shared/prices.js';
import { together } from '../shared/requests.js';
import { type Attribute, createShopClient, notFound, type Product, writeSpecs } from '../shared/shop.js';
import { aboveOne, bestStock, type ShopStock, toAvailability } from '../shared/stock.js';
import { measureName, unitName } from '../shared/units.js';
import { common, joinText, listOf, objectsIn, pluck, term, withoutBlanks } from '../shared/values.js';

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
function readProduct(products: Data[], id: string): Product {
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

export type { McpConnection };

export interface UcpOptions extends ClientSettings {
  /** The URL of the agent's UCP profile, which is sent with every lookup. */
  profile: string;
  /** What the catalogue may know of the shopper, such as `{ address_country: 'DE', currency: 'EUR' }`. */
  context?: Record<string, unknown>;
}

/** The size of batch that the specification asks every server to accept. */
const SAFE_BATCH = 10;

/** In UCP these two codes are the server's refusals. The older SDK gives them to its own two failures as well. */
function withoutUcpCodes(error: unknown): unknown {
  if (!isData(error) || (error.code !== -32000 && error.code !== -32001)) return error;
  return /(Request timed out|Connection closed)$/.test(`${error.message}`) ? error : error.message;
}

/** A warning as plain text, with its link and its symbol, and the places in its reply that its JSONPath names. */
function readWarning({ path, content, content_type, url, image_url }: Data): Data {
  const [product, variant] = [/products\W+(\d+)/, /variants\W+(\d+)/].map((at) => readInteger(at.exec(`${path}`)?.[1]));
  const text = readText(content) ?? '';
  const plain = content_type === 'markdown' ? text.replace(/\*\*|__|\[([^[\]]*)\]\([^()]*\)/g, '$1') : text;
  return { product, variant, notice: withoutBlanks({ text: plain, href: url, image: image_url }) };
}

/** A reply's products, each with the `warnings` that must be shown with it. One that names no product is about all. */
function readReply(reply: unknown): Data[] {
  const products = dig(reply, 'products');
  const messages = objectsIn(dig(reply, 'messages'));
  const problem = messages.find(({ type, code }) => type === 'error' && code !== 'not_found');
  if (problem && !objectsIn(products).length) {
    const isDenial = /^(unauthorized|forbidden)$/.test(`${problem.code}`);
    refuse(`${quote(problem.code)}: ${quote(problem.content)}`, isDenial ? 'denied' : 'failed');
  }
  if (!products && !messages.length) malformed('a list of products', reply);
  const all = messages.filter((one) => one.type === 'warning' || one.presentation === 'disclosure').map(readWarning);
  return [products].flat().flatMap((product, index) => {
    const warnings = all.filter((warning) => (warning.product ?? index) === index);
    return isData(product) ? { ...product, warnings } : [];
  });
}

/** Reads a Universal Commerce Protocol catalogue over MCP. A product id is the id of a product or of a variant. */
export function createUcpClient(client: McpConnection, options: UcpOptions): ToolClient {
  const { settings, profile, context } = readOptions(options ?? {}, { profile: [readText, 'a URL'], context: OBJECT });
  if (!profile) reject('profile', 'the URL of a UCP profile', profile);
  const { key, call } = connect(client, ['ucp', options], withoutUcpCodes);

  async function lookUp(ids: string[], signal: AbortSignal): Promise<Data[]> {
    const args = { meta: { 'ucp-agent': { profile } }, catalog: { ids, ...(context && { context }) } };
    try {
      return readReply(await call('lookup_catalog', args, { signal, queryId: '' }));
    } catch (error) {
      // This is how a server says that the batch is over its limit.
      if (ids.length <= SAFE_BATCH || (error as ToolError).reason !== 'invalid-arguments') throw error;
      const parts = [];
      for (let at = 0; at < ids.length; at += SAFE_BATCH) parts.push(lookUp(ids.slice(at, at + SAFE_BATCH), signal));
      return (await Promise.all(parts)).flat();
    }
  }

  const load = together<Data[]>(async (ids, signal) => ({ value: Array(ids.length).fill(await lookUp(ids, signal)) }));
  const product = async (id: string, get: (id: string) => Promise<Data[]>): Promise<Product> =>
    readProduct(await get(id), id);
  return createShopClient({ key, ...settings }, { batched: true, load, writeSpecs, product });
}
