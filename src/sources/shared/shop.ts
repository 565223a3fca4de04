import { type Data, type Fetched, identity, isBlank, quote, readText, refuse, toId } from '../../core/adapting.js';
import { type ClientSettings, createToolClient, type ToolClient, type ToolHandler } from '../../core/index.js';
import { type Cart, type CartSigns, followCart } from './cart.js';
import { need } from './options.js';
import { type Caller, dateOf } from './requests.js';
import type { ShopStock } from './stock.js';
import { withoutBlanks } from './values.js';

/** One of a shop's own facts about a product. The value may be a list. */
export type Attribute = readonly [label: unknown, value: unknown, unit?: unknown];

/** What a shop says about a product. A value that cannot be read is passed on as it is, for the core to name. */
export interface Product {
  readonly specs: {
    name: unknown;
    image: unknown;
    href: unknown;
    price: unknown;
    weightGrams?: unknown;
    reviews?: { value: unknown; max?: unknown; count?: unknown };
    /** The product's variants, this one included, each by an id that this source takes. */
    variants?: readonly { id: string; label: string }[];
    /** What must be shown with the product, such as an allergy warning. */
    notices?: readonly Data[];
  };
  /** What a shopper would compare: `*` lists these, and a field can name them. A later one replaces an earlier one. */
  readonly attributes: readonly Attribute[];
  /** What only a field can name, such as `sku`. */
  readonly details?: readonly Attribute[];
  readonly stock: ShopStock;
  readonly checkedAt?: string;
}

/** Keys of a result that have a meaning of their own. An attribute with such a label is only in `attributes`. */
const RESERVED =
  /^(ok|success|error|status|productId|sourceId|checkedAt|notApplicable|name|image|href|price|weightGrams|reviews|variants|attributes|notices|buyOnPage)$/;

/** Several values are a list, and one is itself, so that a number field can read it. */
function oneOrList(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const values = [...new Set(value.filter((item) => !isBlank(item)))];
  return values.length > 1 ? values : values[0];
}

/** The attributes that have a label and a value, each label once. */
function readAttributes(attributes: readonly Attribute[]): Data[] {
  const given = attributes
    .map(([label, value, unit]) => withoutBlanks({ label: readText(label), value: oneOrList(value), unit }))
    .filter((attribute) => 'label' in attribute && 'value' in attribute);
  return [...new Map(given.map((attribute) => [attribute.label, attribute])).values()];
}

function specsOf({ specs, attributes, details = [], stock }: Product): Data {
  const named = readAttributes([...details, ...attributes]).filter(({ label }) => !RESERVED.test(`${label}`));
  const listed = readAttributes(attributes);
  return {
    ...Object.fromEntries(named.map(({ label, value }) => [label, value])),
    ...specs,
    reviews: isBlank(specs.reviews?.value) ? undefined : withoutBlanks(specs.reviews!),
    variants: specs.variants?.[1] && specs.variants,
    attributes: listed[0] && listed,
    buyOnPage: stock.buyOnPage,
  };
}

/** How a source reads its shop. */
interface Shop {
  product(id: string, caller: Caller, wantsSpecs: boolean): Promise<Product>;
  /** Products that are asked for together share a request, and so need only one place in the queue. */
  readonly batched?: true;
  readonly cart?: CartSigns & { read(signal: AbortSignal): Promise<Fetched<Cart>> };
}

export function createShopClient(settings: ClientSettings, { product: read, batched, cart }: Shop): ToolClient {
  const tool = (wantsSpecs: boolean): ToolHandler => {
    const handler: ToolHandler = async ({ productId }, context) => {
      const id = need('productId', productId, toId, 'an id');
      const product = await read(id, { ...context, call: identity([wantsSpecs, id]) }, wantsSpecs);
      return withoutBlanks({ ...(wantsSpecs ? specsOf(product) : product.stock), checkedAt: product.checkedAt });
    };
    return Object.assign(handler, batched && { batched });
  };
  const tools = { get_product_specs: tool(true), get_stock: tool(false) };
  if (!cart) return createToolClient(tools, settings);
  const get_cart: ToolHandler = async (_, { signal, clock = settings.clock }) => {
    const { value, storedAt } = await cart.read(signal);
    return withoutBlanks({ ...value, checkedAt: dateOf(storedAt, clock) });
  };
  return createToolClient({ ...tools, get_cart }, { ...settings, subscribe: followCart(cart, settings.subscribe) });
}

export const notFound = (id: string): never => refuse(`There is no product ${quote(id)}`, 'not-found');

export const notAProduct = (reply: unknown): never =>
  refuse(`Expected a product, got ${quote(reply)}`, 'invalid-result');
