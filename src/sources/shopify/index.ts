import { createHttp, dig, isData, urlPart } from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { BASE_URL, CURRENCY, readOptions } from '../shared/options.js';
import { type Caller, shareRequests } from '../shared/requests.js';
import { createShopClient, notAProduct, type Product } from '../shared/shop.js';
import { toUrl } from '../shared/values.js';
import { CART_SIGNS, readCart } from './cart.js';
import { readProduct } from './product.js';

export interface ShopifyOptions extends ClientSettings {
  /** The storefront, with its locale if it has one. Defaults to the page's `Shopify.routes.root`, else `/`. */
  baseUrl?: string;
  /** The currency of the storefront's prices. Defaults to the shopper's, from the page or from `/cart.js`. */
  currency?: string;
}

/** Reads a storefront's `/products/{handle}.js`. A product id is `handle` or `handle:variantId`. */
export function createShopifyClient(options: ShopifyOptions = {}): ToolClient {
  const { settings, baseUrl, currency } = readOptions(options, { baseUrl: BASE_URL, currency: CURRENCY });
  const http = createHttp(settings, { about: ['shopify', options], urlOf: () => baseUrl });
  const get = shareRequests(http.settings, (url, signal) => http.ask(({ json }) => json(url, signal)));

  // The page's own `Shopify` object says nothing about a storefront somewhere else.
  const onPage = (...keys: string[]): unknown =>
    baseUrl === undefined ? dig(globalThis, 'Shopify', ...keys) : undefined;
  const root = (): string => baseUrl ?? BASE_URL[0](onPage('routes', 'root')) ?? '';

  async function read(id: string, caller: Caller, wantsSpecs: boolean): Promise<Product> {
    const [handle, variantId] = id.split(/:(.*)/).map((part) => part.trim());
    const path = `${root()}/products/${urlPart('The handle', handle)}`;
    const [{ reply: product, checkedAt }, code] = await Promise.all([
      get(`${path}.js`, caller),
      wantsSpecs &&
        (currency ??
          onPage('currency', 'active') ??
          get(`${root()}/cart.js`, caller).then(
            ({ reply }) => dig(reply, 'currency'),
            // Only the price is lost, and the call's message says that it has no currency.
            () => undefined,
          )),
    ]);
    if (!isData(product) || !Array.isArray(product.variants)) return notAProduct(product);

    const href = toUrl(variantId ? `${path}?variant=${encodeURIComponent(variantId)}` : path);
    return { ...readProduct(product, { handle: handle!, variantId, href, currency: code }), checkedAt };
  }

  return createShopClient(http.settings, {
    product: read,
    cart: {
      ...CART_SIGNS,
      read: (signal) => http.ask(async ({ json }) => readCart(await json(`${root()}/cart.js`, signal))),
    },
  });
}
