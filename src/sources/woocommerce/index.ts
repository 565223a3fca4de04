import { createHttp, type Fetched, type HttpRequests, onUse, readThrown } from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { BASE_URL, readOptions } from '../shared/options.js';
import { together } from '../shared/requests.js';
import { createShopClient } from '../shared/shop.js';
import { type Family, loadFamilies, type StoreApi } from './catalogue.js';
import { stockOf } from './stock.js';

export interface WooCommerceOptions extends ClientSettings {
  /** The address of the WordPress site. Defaults to the page's own site. */
  baseUrl?: string;
}

/** Blocks change the cart through the Store API, and classic themes through `wc-ajax`. */
const CART_WRITE = /wc\/store\/v1\/(batch|cart\/\w)|wc-ajax=\w*(cart|coupon|shipping|order_review)/i;
/** The classic cart posts its form to its own page, so only jQuery's events tell of that. */
const CART_EVENTS =
  'wc-blocks_added_to_cart wc-blocks_removed_from_cart added_to_cart removed_from_cart ' +
  'updated_wc_div updated_cart_totals updated_shipping_method updated_checkout wc_cart_emptied';

/** The folder that WordPress is installed in, from the link to its API that it puts in every page. */
function sitePath(): string {
  const link = globalThis.document?.querySelector<HTMLLinkElement>('link[rel="https://api.w.org/"]')?.href;
  return link?.startsWith(`${location.origin}/`) ? new URL(link).pathname.replace(/\/([^/]+\/|index\.php)?$/, '') : '';
}

/** How an address fails when something other than the API answers there. Where both do, the first of these counts. */
const rankOf = (error: unknown): number => ['network', 'not-found', 'invalid-result'].indexOf(readThrown(error).reason);

/**
 * WordPress has two addresses for its API. `/wp-json/` needs pretty permalinks. `?rest_route=` works on every shop, but
 * not through a proxy that passes only the first. Either stands in for the other, until one of them has answered.
 */
function createStoreApi(baseUrl: string): (requests: HttpRequests, signal: AbortSignal) => StoreApi {
  let working: 'path' | 'query' | undefined;
  return (requests, signal) => (route, query) => {
    const urls = {
      path: `${baseUrl}/wp-json/wc/store/v1/${route}${query ? `?${query}` : ''}`,
      query: `${baseUrl}/?rest_route=/wc/store/v1/${route.replaceAll('%', '%25')}${query ? `&${query}` : ''}`,
    };
    const ask = async (address: keyof typeof urls): Promise<unknown> => {
      const reply = await requests.json(urls[address], signal);
      working = address;
      return reply;
    };
    if (working) return ask(working);
    const [usual, other] = query ? (['query', 'path'] as const) : (['path', 'query'] as const);
    return ask(usual).catch((first: unknown) => {
      if (rankOf(first) < 0) throw first;
      return ask(other).catch((second: unknown) => Promise.reject(rankOf(first) > rankOf(second) ? second : first));
    });
  };
}

/** A product page asks only for stock. The other readers are fetched beside the first request that needs them. */
const specsCode = onUse(() => import('./specs.js'));
const cartCode = onUse(() => import('./cart-reply.js'));

/** Reads WooCommerce's public Store API. A product id is the id of a product or of a variation. */
export function createWooCommerceClient(options: WooCommerceOptions = {}): ToolClient {
  const { settings, baseUrl = sitePath() } = readOptions(options, { baseUrl: BASE_URL });
  const http = createHttp(settings, { about: ['woocommerce', options], urlOf: () => baseUrl });
  const openApi = createStoreApi(baseUrl);
  const ask = <T>(signal: AbortSignal, work: (api: StoreApi) => Promise<T>): Promise<Fetched<T>> =>
    http.ask((requests) => work(openApi(requests, signal)));
  const loadListed = together<Family | undefined>((ids, signal) => ask(signal, (api) => loadFamilies(api, ids)));

  return createShopClient(http.settings, {
    batched: true,
    async load(id, signal) {
      const { value, storedAt } = await loadListed(id, signal);
      // Only a request of its own tells a product that the lists hide from one that does not exist.
      return value ? { value, storedAt } : ask(signal, async (api) => (await loadFamilies(api, [id]))[0] as Family);
    },
    writeSpecs: (product) => specsCode.module!.writeSpecs(product),
    async product(id, get, wantsSpecs) {
      const [family, specs] = await Promise.all([get(id.trim()), wantsSpecs && specsCode.load()]);
      return { stock: stockOf(family), ...(specs && specs.specsOf(family)) };
    },
    cart: {
      async load(signal) {
        const reader = cartCode.load();
        const [reply, { readCart }] = await Promise.all([ask(signal, (api) => api('cart')), reader]);
        return { ...reply, value: readCart(reply.value) };
      },
      isWrite: (url) => CART_WRITE.test(url.replace(/%2F/gi, '/')),
      events: CART_EVENTS,
    },
  });
}
