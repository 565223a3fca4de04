import { createHttp, type Data, dig, isData, readText, toId, urlPart } from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { readItems } from '../shared/cart.js';
import { BASE_URL, CURRENCY, malformed, readOptions } from '../shared/options.js';
import { createShopClient, writeSpecs } from '../shared/shop.js';
import { onlyIfFalse, toUrl } from '../shared/values.js';
import { readProduct } from './product.js';

export interface ShopifyOptions extends ClientSettings {
  /** The storefront, with its locale if it has one. Defaults to the page's `Shopify.routes.root`, else `/`. */
  baseUrl?: string;
  /** The currency of the storefront's prices. Defaults to the shopper's, from the page or from `/cart.js`. */
  currency?: string;
}

/** Reads `/cart.js`. Shopify checks a cart's quantities and knows its address only at checkout, so it gives neither. */
const readCart = (reply: unknown): Data => ({
  items: readItems(dig(reply, 'items'), reply, ({ handle, variant_id, id, title, requires_shipping }) => ({
    productId: readText(handle) && toId(variant_id ?? id) && `${handle}:${variant_id ?? id}`,
    name: title,
    ships: onlyIfFalse(requires_shipping),
  })),
});

/** Reads a storefront's `/products/{handle}.js`. A product id is `handle` or `handle:variantId`. */
export function createShopifyClient(options: ShopifyOptions = {}): ToolClient {
  const { settings, baseUrl, currency } = readOptions(options, { baseUrl: BASE_URL, currency: CURRENCY });
  const http = createHttp(settings, { about: ['shopify', options], urlOf: () => baseUrl });
  // The page's own `Shopify` object says nothing about a storefront somewhere else.
  const onPage = (...keys: string[]): unknown => dig(baseUrl === undefined && globalThis, 'Shopify', ...keys);
  const root = (): string => baseUrl ?? BASE_URL[0](onPage('routes', 'root')) ?? '';

  return createShopClient(http.settings, {
    load: (url, signal) => http.ask(({ json }) => json(url, signal)),
    writeSpecs,
    async product(id, get, wantsSpecs) {
      const [handle, variantId] = id.split(/:(.*)/).map((part) => part.trim());
      const path = `${root()}/products/${urlPart('The handle', handle)}`;
      const known = currency ?? onPage('currency', 'active');
      // Without the cart only the price is lost, and the call's message says that it has no currency.
      const asking = wantsSpecs && known == null && get(`${root()}/cart.js`).catch(() => undefined);
      const [product, cart] = await Promise.all([get(`${path}.js`), asking]);
      if (!isData(product) || !Array.isArray(product.variants)) return malformed('a product', product);
      const href = toUrl(variantId ? `${path}?variant=${encodeURIComponent(variantId)}` : path);
      const found = readProduct(product, known ?? dig(cart, 'currency'), handle!, variantId);
      return { ...found, href, image: toUrl(found.image, href) };
    },
    cart: {
      load: (signal) => http.ask(({ json }) => json(`${root()}/cart.js`, signal).then(readCart)),
      isWrite: (url) => /\/cart\/(add|change|update|clear)\b/.test(url),
    },
  });
}
