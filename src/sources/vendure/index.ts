import { createHttp, type Data } from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { CURRENCY, matching, OBJECT, readOptions, reject } from '../shared/options.js';
import { together } from '../shared/requests.js';
import { createShopClient, notFound, writeSpecs } from '../shared/shop.js';
import { toUrl, withoutBlanks } from '../shared/values.js';
import { readCart, readProduct, type Storefront } from './replies.js';
import { CART, findProducts, sender } from './shop-api.js';

export interface VendureOptions extends ClientSettings {
  /** The Shop API. Defaults to `/shop-api`. */
  endpoint?: string;
  /** The language of names, such as `de` or `zh_Hans`. Defaults to the channel's. */
  languageCode?: string;
  /** The token of a channel other than the default one. */
  channelToken?: string;
  /** One of the channel's currencies. Defaults to the channel's own. */
  currencyCode?: string;
  /** Which of Vendure's two prices to give. Defaults to `included`. */
  tax?: 'included' | 'excluded';
  /** The `precision` of the shop's `MoneyStrategy`, which the Shop API does not tell. Defaults to Vendure's 2. */
  moneyPrecision?: number;
  /** The storefront's product page, such as `/products/{slug}`. It may also hold `{variantId}`. */
  productUrl?: string;
  /** `include` sends the session's cookie to a Shop API on another origin. */
  credentials?: RequestCredentials;
  /** For a shop whose sessions are bearer tokens: `{ authorization: 'Bearer …' }`. */
  headers?: Record<string, string>;
}

const OPTIONS = {
  endpoint: matching(/^(https?:\/\/[^\s#]+|\/[^\s#]*)$/i, 'a URL or a path from "/"'),
  languageCode: matching(/^[a-z]{2,}([_-][a-z\d]+)*$/i, 'a code such as "de" or "zh_Hans"'),
  channelToken: matching(/^[ -~]+$/, 'a token in ASCII'),
  currencyCode: CURRENCY,
  tax: matching(/^(in|ex)cluded$/i, '"included" or "excluded"'),
  moneyPrecision: matching(/^\d$/, 'a number of digits from 0 to 9'),
  productUrl: matching(/^(https?:\/\/|\/)\S*\{slug\}\S*$/, 'a URL or a path from "/", with {slug} in it'),
  credentials: matching<RequestCredentials>(/^(include|same-origin|omit)$/, '"include", "same-origin" or "omit"'),
  headers: OBJECT,
};

/** The width of Vendure's column. A far longer slug would make the shop refuse the whole batch. */
const MAX_SLUG_LENGTH = 255;
/** A parameter that tells the source's own requests from the page's. A fragment would not do, as Safari reports none. */
const OWN_MARK = 'grounded-elements';

const withQuery = (url: string, query: string): string => (query ? url + (url.includes('?') ? '&' : '?') + query : url);

/** Reads a Vendure shop through its Shop API. A product id is `slug` or `slug:variantId`. */
export function createVendureClient(options: VendureOptions = {}): ToolClient {
  const { settings, currencyCode, channelToken, credentials, productUrl, ...own } = readOptions(options, OPTIONS);
  // Vendure spells the page's `pt-BR` as `pt_BR`.
  const languageCode = own.languageCode?.replace(/^[a-z]+/i, (code) => code.toLowerCase()).replaceAll('-', '_');
  const query = new URLSearchParams(withoutBlanks({ languageCode, currencyCode }) as Record<string, string>);
  const url = withQuery(own.endpoint ?? '/shop-api', `${query}`);
  const tax = own.tax?.toLowerCase() === 'excluded' ? 'excluded' : 'included';
  const storefront: Storefront = { url, productUrl, tax, moneyPrecision: Number(own.moneyPrecision ?? 2) };
  const headers = (channelToken ? { ...own.headers, 'vendure-token': channelToken } : own.headers) as HeadersInit;
  // The client's key may be shown, so it has only a digest of the headers.
  const about = ['vendure', { ...options, headers: undefined }];
  const http = createHttp({ ...settings, headers, credentials }, { about, urlOf: () => url });
  // Requests are marked only once the cart is followed.
  let address = url;

  return createShopClient<Data | null>(http.settings, {
    batched: true,
    load: together((slugs, signal) => http.ask(({ json }) => findProducts(sender(json, address, signal), slugs))),
    writeSpecs,
    async product(id, get) {
      const [slug, variantId] = id.split(/:(.*)/s).map((part) => part.trim());
      const isId = slug && slug.length <= MAX_SLUG_LENGTH && variantId !== '';
      if (!isId) return reject('productId', 'a slug, or slug:variantId', id);
      return readProduct((await get(slug)) ?? notFound(id), storefront, slug, variantId);
    },
    cart: {
      load(signal) {
        if (globalThis.document) address = withQuery(url, OWN_MARK);
        return http.ask(async ({ json }) => readCart(await sender(json, address, signal)(CART, {}), storefront));
      },
      // Queries and mutations have one address, so any request of the page's may have changed the cart.
      isWrite: (other) => !other.endsWith(OWN_MARK) && other.split('?')[0] === toUrl(url)!.split('?')[0],
    },
  });
}
