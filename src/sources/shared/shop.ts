import {
  type Data,
  type Fetched,
  isBlank,
  isData,
  onClock,
  quote,
  readNumber,
  readText,
  refuse,
  toId,
  toIso,
} from '../../core/adapting.js';
import { type ClientSettings, createToolClient, type ToolClient, type ToolHandler } from '../../core/index.js';
import { malformed, need } from './options.js';
import { type Load, shareRequests } from './requests.js';
import type { ShopStock } from './stock.js';
import { withoutBlanks } from './values.js';

/** How a source reads its shop's cart, and how it tells that a page has changed it. */
interface CartSource {
  /** Gives the result of `get_cart`. What a shop says unclearly is passed on, for the delivery check to quote. */
  load(signal: AbortSignal): Promise<Fetched<Data>>;
  /** Whether a request that the page has made may have changed it. */
  isWrite(url: string): boolean;
  /** The events that say so, in the DOM or in jQuery, with spaces between. */
  readonly events?: string;
}

/** The `items` of a cart. One line that is unreadable spoils them all, as the rest would pass for the whole order. */
export const readItems = (lines: unknown, reply: unknown, read: (line: Data) => Data): Data[] =>
  Array.isArray(lines) && lines.every(isData)
    ? lines.map((line) => withoutBlanks({ quantity: readNumber(line.quantity) ?? line.quantity, ...read(line) }))
    : malformed('a cart', reply);

type JQuery = (target: unknown) => Record<'on' | 'off', (events: string, listener: () => void) => void>;

/**
 * A client's `subscribe`, which tells of a changed cart beside whatever the host's `own` tells. Themes share no event
 * for that, but the browser reports every request of the page when it has ended.
 */
const followCart =
  ({ isWrite, events = '' }: CartSource, own: ToolClient['subscribe']): ToolClient['subscribe'] =>
  (listener) => {
    const stopOwn = own?.(listener) ?? (() => {});
    if (!globalThis.document) return stopOwn;
    const changed = (): void => listener({ name: 'get_cart' });
    const requests = new PerformanceObserver(
      (list) => list.getEntries().some(({ name }) => isWrite(name)) && changed(),
    );
    requests.observe({ type: 'resource' });
    for (const type of events.split(' ')) addEventListener(type, changed, true);
    const body = (globalThis as { jQuery?: JQuery }).jQuery?.(document.body);
    body?.on(events, changed);
    return () => {
      stopOwn();
      requests.disconnect();
      for (const type of events.split(' ')) removeEventListener(type, changed, true);
      body?.off(events, changed);
    };
  };

/** One of a shop's own facts about a product. The value may be a list. */
export type Attribute = readonly [label: unknown, value: unknown, unit?: unknown];

/** What a shop says about a product. A value that cannot be read is passed on as it is, for the core to name. */
export interface Product extends Partial<Record<'name' | 'image' | 'href' | 'price' | 'weightGrams', unknown>> {
  readonly stock: ShopStock;
  readonly reviews?: { value: unknown; max?: unknown; count?: unknown };
  /** The product's variants, this one included, each by an id that this source takes. */
  readonly variants?: readonly { id: string; label: string }[];
  /** What must be shown with the product, such as an allergy warning. */
  readonly notices?: readonly unknown[];
  /** What a shopper would compare: `*` lists these, and a field can name them. A later one replaces an earlier one. */
  readonly attributes?: readonly Attribute[];
  /** What only a field can name, such as `sku`. */
  readonly details?: readonly Attribute[];
  readonly checkedAt?: string;
}

/** Keys of a result that have a meaning of their own. An attribute with such a label is only in `attributes`. */
const RESERVED =
  /^(ok|success|error|status|productId|sourceId|checkedAt|notApplicable|name|image|href|price|weightGrams|reviews|variants|attributes|notices|buyOnPage)$/;

/** The attributes that have a label and a value, each label once. A list of one is its item, so that a number is read. */
function readAttributes(attributes: readonly Attribute[]): Data[] {
  const found = new Map<string, Data>();
  for (const [name, given, unit] of attributes) {
    const label = readText(name);
    const values = [...new Set([given].flat())].filter((value) => !isBlank(value));
    const value = values.length > 1 ? values : values[0];
    if (label && values.length) found.set(label, withoutBlanks({ label, value, unit }));
  }
  return [...found.values()];
}

/** The result of `get_product_specs`. */
export function writeSpecs({ stock, reviews, variants, attributes = [], details = [], ...specs }: Product): Data {
  const named = readAttributes([...details, ...attributes]).filter(({ label }) => !RESERVED.test(`${label}`));
  const listed = readAttributes(attributes);
  return {
    ...Object.fromEntries(named.map(({ label, value }) => [label, value])),
    ...specs,
    reviews: isBlank(reviews?.value) ? undefined : withoutBlanks(reviews!),
    variants: variants?.[1] && variants,
    attributes: listed[0] && listed,
    buyOnPage: stock.buyOnPage,
  };
}

/** How a source reads its shop. */
interface Shop<Reply> {
  readonly load: Load<Reply>;
  /** `load` fetches what is asked for together as one, so those calls need only one place in the queue. */
  readonly batched?: true;
  /** Reads a product. `get` loads a resource, once for both tools. */
  product(id: string, get: (resource: string) => Promise<Reply>, wantsSpecs: boolean): Promise<Product>;
  /** Given by the source, so that a page that asks only for stock need not load it. */
  readonly writeSpecs: typeof writeSpecs;
  readonly cart?: CartSource;
}

/** Makes a shop's tools. A result is as old as the oldest reply that it rests on. */
export function createShopClient<Reply>(settings: ClientSettings, shop: Shop<Reply>): ToolClient {
  const { load, batched, cart } = shop;
  const share = shareRequests(load);
  const dated = (result: object, time = Infinity, clock = settings.clock ?? Date.now): Data =>
    withoutBlanks({ ...result, ...(time < Infinity && { checkedAt: toIso(onClock(clock, time)) }) });

  function toolFor(wantsSpecs: boolean): ToolHandler {
    const tool: ToolHandler = async ({ productId }, context) => {
      const id = need('productId', productId, toId, 'an id');
      let oldest = Infinity;
      const get = async (resource: string): Promise<Reply> => {
        const { value, storedAt = Infinity } = await share(resource, `${wantsSpecs} ${id}`, context);
        oldest = Math.min(oldest, storedAt);
        return value;
      };
      const product = await shop.product(id, get, wantsSpecs);
      const result = wantsSpecs ? shop.writeSpecs(product) : { ...product.stock, checkedAt: product.checkedAt };
      return dated(result, oldest, context.clock);
    };
    return Object.assign(tool, batched && { batched });
  }

  const tools = { get_product_specs: toolFor(true), get_stock: toolFor(false) };
  if (!cart) return createToolClient(tools, settings);
  const get_cart: ToolHandler = (_, { signal, clock }) =>
    cart.load(signal).then(({ value, storedAt }) => dated(value, storedAt, clock));
  return createToolClient({ ...tools, get_cart }, { ...settings, subscribe: followCart(cart, settings.subscribe) });
}

export const notFound = (id: string): never => refuse(`There is no product ${quote(id)}`, 'not-found');
