import { type Data, dig, identity, isData, toId } from '../../core/data.js';
import type { ClientSettings, ToolClient } from '../../core/tools/types.js';
import { readBoolean, readText } from '../../core/values/scalars.js';
import { connectionKey, type McpConnection } from '../shared/mcp.js';
import { listOf, need, readSettings } from '../shared/options.js';
import { shareRequests } from '../shared/requests.js';
import { createShopClient, notFound, type Product } from '../shared/shop.js';
import { lowestPrice } from '../shared/prices.js';
import { bestStock, toAvailability, type ShopStock } from '../shared/stock.js';
import { common, joinValues, objectsIn } from '../shared/values.js';
import { createLookup } from './lookup.js';

export type { McpConnection };

export interface UcpOptions extends ClientSettings {
  /** The URL of the agent's UCP profile, which is sent with every lookup. */
  profile: string;
}

function stockOf({ availability }: Data): ShopStock {
  const available = readBoolean(dig(availability, 'available'));
  if (available === false) return { availability: 'out_of_stock' };
  return { availability: toAvailability(dig(availability, 'status')) || (available && 'in_stock') };
}

function readProduct(products: Data[], id: string): Product {
  const inputOf = (variant: Data): Data | undefined => objectsIn(variant.inputs).find((input) => toId(input.id) === id);
  const product = products.find(({ variants }) => objectsIn(variants).some(inputOf)) ?? notFound(id);
  const variants = products.flatMap((each) => objectsIn(each.variants)).filter(inputOf);
  // For a product's id the server picks one variant to stand for it. That one's price and options are not the product's.
  const chosen = variants.length === 1 && inputOf(variants[0]!)!.match !== 'featured' ? variants[0] : undefined;
  const range = chosen ? [] : listOf([dig(product, 'price_range', 'min'), dig(product, 'price_range', 'max')]);
  const price = lowestPrice([...variants.map((variant) => variant.price), ...range]);
  const options = objectsIn(product.options);
  const hasOthers = !chosen && (dig(price, 'from') || options.some(({ values }) => listOf(values).length > 1));
  const both = (key: string): unknown[] => [product[key], chosen?.[key]];
  return {
    specs: {
      name: joinValues([...new Set(both('title'))]),
      image: objectsIn(both('media').reverse().flat()).find(({ type }) => type === 'image')?.url,
      href: chosen?.url ?? product.url,
      price,
    },
    attributes: [
      ['sku', hasOthers ? undefined : common(variants.map(({ sku }) => sku))],
      ['rating', dig(chosen?.rating ?? product.rating, 'value')],
      ['tags', joinValues([...new Set(both('tags').flat())])],
      ...both('metadata')
        .filter(isData)
        .flatMap(Object.entries<unknown>),
      ...(chosen
        ? objectsIn(chosen.options).map(({ name, label }) => [name, label] as const)
        : options.map(({ name, values }) => [name, joinValues(objectsIn(values).map(({ label }) => label))] as const)),
    ],
    // The variants that the reply leaves out may be in stock.
    stock: bestStock([...variants.map(stockOf), ...(hasOthers ? [{}] : [])]),
  };
}

/** Reads a Universal Commerce Protocol catalogue over MCP. A product id is the id of a product or of a variant. */
export function createUcpClient(client: McpConnection, options: UcpOptions): ToolClient {
  // Calls that waited in the queue would miss the batch.
  const settings = { concurrency: Infinity, ...readSettings(options ?? {}, 'profile') };
  const profile = need('profile', options?.profile, (url) => readText(url) || undefined, 'the URL of a UCP profile');
  const key = identity(['ucp', connectionKey(client), options]);
  const lookUp = createLookup(client, profile);
  const get = shareRequests(settings, async (id, signal) => ({ value: await lookUp(id, signal) }));
  return createShopClient({ key, ...settings }, async (id, caller) => {
    const { reply, checkedAt } = await get(id, caller);
    return { ...readProduct(reply, id), checkedAt };
  });
}
