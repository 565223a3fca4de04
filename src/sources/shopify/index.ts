import { type Data, dig, isData, toId } from '../../core/data.js';
import { createHttp, urlPart } from '../../core/tools/http.js';
import type { ClientSettings, ToolClient } from '../../core/tools/types.js';
import { readCurrency } from '../../core/values/money.js';
import { readBoolean, readInteger } from '../../core/values/scalars.js';
import { listOf, optional, readSettings } from '../shared/options.js';
import { shareRequests } from '../shared/requests.js';
import { createShopClient, notAProduct, notFound, readBaseUrl } from '../shared/shop.js';
import { lowestPrice, toPrice } from '../shared/prices.js';
import { bestStock, type ShopStock } from '../shared/stock.js';
import { common, joinValues, objectsIn, toUrl } from '../shared/values.js';
import { toGrams } from '../shared/weights.js';

export interface ShopifyOptions extends ClientSettings {
  /** The storefront, with its locale if it has one. Defaults to the page's `Shopify.routes.root`, else `/`. */
  baseUrl?: string;
  /** The currency of the storefront's prices. Defaults to the shopper's, from the page or from `/cart.js`. */
  currency?: string;
}

/** Shopify counts 100 to the unit in every currency, yen included. */
const PRICE_DIGITS = 2;

function stockOf(variant: Data): ShopStock {
  const available = readBoolean(variant.available);
  if (!available) return available === false ? { availability: 'out_of_stock' } : {};
  if (!variant.inventory_management) return { availability: 'in_stock' };
  const quantity = readInteger(variant.inventory_quantity);
  if (quantity !== undefined && quantity > 0) return { quantity, availability: 'in_stock' };
  if (variant.inventory_policy !== 'continue') return { availability: 'in_stock' };
  // It sells below zero, so only a count can tell the shelf from a backorder.
  return quantity === undefined ? {} : { availability: 'backorder' };
}

/** Reads a storefront's `/products/{handle}.js`. A product id is `handle` or `handle:variantId`. */
export function createShopifyClient(options: ShopifyOptions = {}): ToolClient {
  const settings = readSettings(options, 'baseUrl', 'currency');
  const baseUrl = readBaseUrl(options.baseUrl);
  const currency = optional('currency', options.currency, readCurrency, 'an ISO 4217 code');
  const http = createHttp(settings, { about: ['shopify', options], urlOf: () => baseUrl });
  const get = shareRequests(http.settings, (url, signal) => http.ask(({ json }) => json(url, signal)));

  return createShopClient(http.settings, async (id, caller, wantsSpecs) => {
    // The page's own `Shopify` object says nothing about a storefront somewhere else.
    const page = baseUrl === undefined ? dig(globalThis, 'Shopify') : undefined;
    const root = baseUrl ?? readBaseUrl(dig(page, 'routes', 'root')) ?? '';
    const [handle, variantId] = id.split(/:(.*)/).map((part) => part.trim());
    const path = `${root}/products/${urlPart('The handle', handle)}`;
    const [{ reply: product, checkedAt }, code] = await Promise.all([
      get(`${path}.js`, caller),
      wantsSpecs &&
        (currency ??
          dig(page, 'currency', 'active') ??
          get(`${root}/cart.js`, caller).then(
            ({ reply }) => dig(reply, 'currency'),
            // Only the price is lost, and the call's message says that it has no currency.
            () => undefined,
          )),
    ]);
    if (!isData(product) || !Array.isArray(product.variants)) return notAProduct(product);

    const isBare = variantId === undefined;
    const variants = objectsIn(product.variants).filter((variant) => isBare || toId(variant.id) === variantId);
    const chosen = isBare ? undefined : (variants[0] ?? notFound(id));
    const all = (...keys: string[]): unknown[] => variants.map((variant) => dig(variant, ...keys));
    // A reply holds only so many variants, while the product's range covers them all.
    const prices = [...all('price'), ...(isBare ? listOf([product.price_min, product.price_max]) : [])];
    const href = toUrl(chosen ? `${path}?variant=${urlPart('The variant', variantId)}` : path);
    return {
      specs: {
        name: chosen?.name ?? product.title,
        image: toUrl(dig(chosen, 'featured_image', 'src') ?? product.featured_image, href),
        href,
        price: lowestPrice(prices.map((price) => toPrice(price, code, PRICE_DIGITS))),
        weightGrams: toGrams(common(all('weight')), 'g'),
      },
      attributes: [
        ['vendor', product.vendor],
        ['type', product.type],
        ['tags', joinValues(listOf(product.tags))],
        ['sku', common(all('sku'))],
        ['barcode', common(all('barcode'))],
        ...listOf(product.options).map(
          (option, index) =>
            [dig(option, 'name') ?? option, joinValues([...new Set(all(`option${index + 1}`))])] as const,
        ),
      ],
      stock: bestStock(variants.map(stockOf)),
      checkedAt,
    };
  });
}
